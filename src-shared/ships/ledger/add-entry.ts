import * as z from 'zod'
import { formatDay } from '../../basics/calendar/calendar'
import { readDate, type DateHints } from '../../basics/calendar/read-date'
import { name, prose, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { amount } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { rule } from '../../engine/rule'
import type { State } from '../../records/state'
import { accountName, accountOf, findHolder, move } from './accounts'

const FARTHEST_DAY = 100_000_000

/** A date in the campaign's calendar, or a day's number. */
export const date = z.union(
  [z.string().max(200), z.int().min(-FARTHEST_DAY).max(FARTHEST_DAY)],
  'A date is text such as "14 Mirtul 1492", or the number of a day.',
)

export function dayGiven(
  { calendar, day }: State,
  given: z.output<typeof date> | undefined,
  lean?: DateHints['lean'],
): number {
  if (typeof given === 'number') return given
  return given?.trim() ? readDate(calendar, day, given, { lean }) : day
}

export function plainCategory(from: string | null, to: string | null): string {
  if (from === null) return 'income'
  return to === null ? 'costs' : 'transfer'
}

export function requireTwoAccounts(state: State, from: string | null, to: string | null): void {
  if (from === null && to === null) refuse('An entry needs a ship or an owner that pays ("from") or is paid ("to").')
  if (from === null || to === null) return
  if (from === to) refuse(`${accountName(state, from)} cannot pay itself.`)
  if (accountOf(state, from) === accountOf(state, to))
    refuse(`${accountName(state, from)} and ${accountName(state, to)} share a chest, so no money would move.`)
}

export const entryFields = {
  from: reference.nullish().describe('The ship or owner that pays. If it is left out, the outside world pays.'),
  to: reference.nullish().describe('The ship or owner that is paid. If it is left out, the outside world is paid.'),
  amount: amount.describe('The amount, such as `"12 gp 5 sp"`. A plain number is gold.'),
  memo: prose.default('').describe('What it is for.'),
  category: name.optional().describe('Any category. By default it is `income`, `costs` or `transfer`.'),
  date: date
    .optional()
    .describe('A date as you would type it in the window, or the number of a day. By default it is today.'),
}

export const addEntry = rule(entryFields, (state, command, table) => {
  const from = command.from ? findHolder(state, command.from) : null
  const to = command.to ? findHolder(state, command.to) : null
  requireTwoAccounts(state, from, to)
  const { amount, memo, category = plainCategory(from, to) } = command
  const day = dayGiven(state, command.date)
  move(state, table, { day, from, to, amount, category, memo })
  const money = formatMoney(amount)
  const payment =
    from === null ? `${accountName(state, to!)} received ${money}` : `${accountName(state, from)} paid ${money}`
  const payee = from !== null && to !== null ? ` to ${accountName(state, to)}` : ''
  const when = day === state.day ? '' : ` on ${formatDay(state.calendar, day)}`
  table.log(`${payment}${payee}${when}${memo ? `: ${memo}` : '.'}`)
})
