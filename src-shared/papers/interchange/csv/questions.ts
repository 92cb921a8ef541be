import { formatMoney, type Copper } from '../../../basics/money/money'
import { figure, listed, quoted } from '../../../basics/text/words'
import type { Way } from './columns'
import { doubt } from './doubt'

export const ROW_KINDS = ['sum', 'entry', 'skip'] as const
export type RowKind = (typeof ROW_KINDS)[number]

/** Among the GM's answers, the one for every question that has none of its own. */
export const THE_REST = ''

/** A row that could be an entry or a sum of other rows. */
export interface RowQuestion {
  number: number
  label: string
  amount: Copper
  answer: RowKind | undefined
}

/** A value such as "Supplies", in the column that says which way the money went. */
export interface WayQuestion {
  value: string
  answer: Way | undefined
}

/** Both lists keep the questions that have been answered, so that an answer can be changed. */
export interface Questions {
  rows: RowQuestion[]
  ways: WayQuestion[]
}

const MOST_NAMED = 20

const some = (words: string[]): string =>
  listed(words.length > MOST_NAMED ? [...words.slice(0, MOST_NAMED), 'more'] : words)

function askWays(sheetName: string, ways: WayQuestion[]): never {
  const valuesGoing = (way: Way | undefined): string =>
    some(ways.filter(({ answer }) => answer === way).map(({ value }) => quoted(value)))
  const known = (['in', 'out'] as const).filter(valuesGoing).map((way) => ` Read as money ${way}: ${valuesGoing(way)}.`)
  return doubt(
    'way',
    `${sheetName}: the amounts have no signs. Say whether money comes in or goes out for ${valuesGoing(undefined)}.${known.join('')}`,
  )
}

export function requireAnswers(sheetName: string, { rows, ways }: Questions): void {
  if (ways.some(({ answer }) => !answer)) askWays(sheetName, ways)
  const [first, ...others] = rows.filter(({ answer }) => !answer)
  if (!first) return
  const what = first.label ? `${quoted(first.label)} (${formatMoney(first.amount)})` : formatMoney(first.amount)
  const numbers = some(others.map(({ number }) => figure(number)))
  const more = others.length > 0 ? ` So could ${others.length === 1 ? 'row' : 'rows'} ${numbers}.` : ''
  doubt(
    'row',
    `${sheetName}, row ${figure(first.number)}: ${what} could be an entry or a sum of other rows.${more} Say which.`,
  )
}
