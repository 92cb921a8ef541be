import { dateOf } from '../../calendar/calendar'
import { GREGORIAN } from '../../calendar/known-calendars'
import { readDate } from '../../calendar/read-date'
import { attempt } from '../../campaign/refusal'
import type { State } from '../../campaign/state'

export const DATE_ORDERS = ['day-first', 'month-first'] as const

const YEARS_APART = 50

/** The day that the game was played, like 2024-03-14 in a campaign of 1492, and so no date of the campaign's. */
export function isRealDate({ calendar, day }: State, typed: string): boolean {
  const year = /\b(19[7-9]\d|20\d\d)\b/.exec(typed)?.[0]
  if (!year || Math.abs(Number(year) - dateOf(calendar, day).year) <= YEARS_APART) return false
  return DATE_ORDERS.some((order) => attempt(() => readDate(GREGORIAN, 0, typed, { order })).ok)
}
