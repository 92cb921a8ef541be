import { faultWords, withoutKeys } from '@shared/basics/field-words'
import type { FieldFault } from '@shared/basics/refusal'
import { readFigure } from '@shared/basics/text/words'

/** The label of the field on screen that holds a value. If several hold it, only the one being typed in counts. */
function labelHolding(given: FieldFault['given']): string | undefined {
  if (given === undefined) return undefined
  const form = [...document.querySelectorAll('main, [role=dialog]')].at(-1)
  const holding = [...(form?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [])].filter(({ value }) =>
    typeof given === 'number' ? readFigure(value) === given : value.trim() === given.trim(),
  )
  const field = holding.length === 1 ? holding[0] : holding.find((one) => one === document.activeElement)
  return field?.labels?.[0]?.textContent.trim()
}

/** A refusal as the window shows it: a field is named by its label, and never by its script key. */
export function refusalWords({ message, field }: { message: string; field?: FieldFault }): string {
  return field ? faultWords(field, labelHolding(field.given)) : withoutKeys(message)
}
