import type { Ref } from 'vue'
import { useCampaign } from './campaign'
import { preference } from './preferences'

export interface Draft<Form> {
  form: Ref<Form>
  clear(): void
}

/** A half-filled form in this campaign, which survives a click elsewhere and a restart. */
export function useDraft<Form extends object>(name: string, blank: () => Form): Draft<Form> {
  const form = preference(`draft:${useCampaign().id}:${name}`, blank())
  form.value = { ...blank(), ...form.value }
  return { form, clear: () => void (form.value = blank()) }
}
