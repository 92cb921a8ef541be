import { nextTick } from 'vue'

/** The words of a finding that differ from those of the field's label. */
const LABELS: Record<string, string> = {
  'ability scores': 'str',
  'bonus to hit': 'to hit',
  '': 'its own rules',
  attack: 'to hit',
  dimensions: 'length',
  hold: 'cargo',
  'minimum range': 'not within',
}

/** Puts the cursor in the field of the design's form that holds a stat, opening its component if need be. */
export async function focusStat(form: HTMLElement, { part, stat }: { part?: string; stat: string }): Promise<void> {
  const box = [...form.querySelectorAll<HTMLElement>('fieldset[aria-label]')].find(
    ({ ariaLabel }) => ariaLabel === part,
  )
  box?.querySelector<HTMLElement>('.head > [aria-expanded=false]')?.click()
  await nextTick()
  const wanted = LABELS[stat.toLowerCase()] ?? stat.toLowerCase()
  const fields = [...(box ?? form).querySelectorAll<HTMLInputElement>('input, select, textarea')]
  const field =
    fields.find(({ labels }) => labels?.[0]?.textContent.trim().toLowerCase().startsWith(wanted)) ??
    fields.find(({ value }) => value === stat) ??
    fields[0]
  field?.focus()
  field?.scrollIntoView({ block: 'center' })
}
