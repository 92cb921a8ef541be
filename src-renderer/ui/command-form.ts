import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Decided } from '@shared/campaign/decide'
import type { Change } from '@shared/records/change'
import { previewOf, type Preview } from '../stores/preview'
import { trySend } from '../stores/send'

export interface CommandForm {
  /** What the command would do, by the rule that will do it. */
  outcome: ComputedRef<Decided | undefined>
  refusal: ComputedRef<string | undefined>
  isSending: Ref<boolean>
  canSubmit: ComputedRef<boolean>
  submit(): Promise<Change | undefined>
}

/** The state of a form that makes one command. The command is null until enough is filled in. */
export function useCommandForm(command: () => Command | null): CommandForm {
  const isSending = ref(false)
  const sentRefusal = ref<string>()
  // The preview is frozen while sending. Otherwise the new name would briefly be refused as taken.
  const preview = computed<Preview>((held) => (isSending.value && held ? held : previewOf(command())))
  const canSubmit = computed(() => preview.value.outcome !== undefined && !isSending.value)
  watch(
    () => JSON.stringify(command()),
    () => (sentRefusal.value = undefined),
  )

  async function submit(): Promise<Change | undefined> {
    if (!canSubmit.value) return undefined
    isSending.value = true
    const { change, refusal } = await trySend(command()!).finally(() => setTimeout(() => (isSending.value = false)))
    sentRefusal.value = refusal
    return change
  }

  return {
    outcome: computed(() => preview.value.outcome),
    refusal: computed(() => preview.value.refusal ?? sentRefusal.value),
    isSending,
    canSubmit,
    submit,
  }
}
