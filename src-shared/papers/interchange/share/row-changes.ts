import { formatMoney } from '../../../basics/money/money'
import { isSame } from '../../../basics/same'
import { capitalised, figure, spelledOut } from '../../../basics/text/words'

type Fields = Record<string, unknown>

const LABELS: Record<string, string> = { ac: 'AC', hp: 'HP', dc: 'DC', lb: 'weight in lb.', text: 'description' }
const MONEY = ['price', 'highestPrice', 'paid']
/** Longer text is not quoted. */
const MOST_LETTERS = 40

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null

function valueWords(key: string, value: unknown): string | null {
  if (value == null || value === '') return 'none'
  if (typeof value === 'number') return MONEY.includes(key) ? formatMoney(value) : figure(value)
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'string' && value.length <= MOST_LETTERS ? value : null
}

/** The name of a component or a trait. Other entries in a list go by their number. */
function entryName(entry: unknown, place: number, list: string): string {
  return isFields(entry) && typeof entry['name'] === 'string' ? entry['name'] : `${list} ${place + 1}`
}

function changes(before: unknown, after: unknown, path: string[], key: string): string[] {
  if (isSame(before, after)) return []
  const label = capitalised(path.join(', '))
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) return [`${label}: from ${before.length} to ${after.length}`]
    return after.flatMap((entry, place) =>
      changes(before[place], entry, [...path.slice(0, -1), entryName(before[place], place, path.at(-1)!)], key),
    )
  }
  if (isFields(before) && isFields(after)) {
    return Object.keys({ ...before, ...after }).flatMap((field) => {
      const words = LABELS[field] ?? spelledOut(field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`))
      return changes(before[field], after[field], [...path, words], field)
    })
  }
  const [from, to] = [valueWords(key, before), valueWords(key, after)]
  return [from === null || to === null ? `${label}: changed` : `${label}: from ${from} to ${to}`]
}

/** What differs between two versions of a pack's row: "Price: from 50 gp to 70 gp". */
export const rowChanges = (before: unknown, after: unknown): string[] => changes(before, after, [], '')
