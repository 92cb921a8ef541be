import { dateOf } from '../../../basics/calendar/calendar'
import { GREGORIAN } from '../../../basics/calendar/known-calendars'
import { readDate } from '../../../basics/calendar/read-date'
import { attempt, refuse } from '../../../basics/refusal'
import { quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'

export const DATE_ORDERS = ['day-first', 'month-first'] as const

const YEARS_APART = 50

const isGregorian = (typed: string): boolean =>
  DATE_ORDERS.some((order) => attempt(() => readDate(GREGORIAN, 0, typed, { order })).ok)

/** The day that the game was played, like 2024-03-14 in a campaign of 1492, and so no date of the campaign's. */
export function isRealDate({ calendar, day }: State, typed: string): boolean {
  const year = /\b(19[7-9]\d|20\d\d)\b/.exec(typed)?.[0]
  if (!year || Math.abs(Number(year) - dateOf(calendar, day).year) <= YEARS_APART) return false
  return isGregorian(typed)
}

/** The 24 of "3/14/24", "14-Mar-24" and "March 14, 24", with any time after it. */
const SHORT_YEAR = /(?<=^(?:\d\d?[-/. ]+[\p{L}\d]+|\p{L}+\.? \d\d?)[-/., ]+)'?(\d\d)(?=$| \d\d?:)/u

/** A campaign's books reach about this far from its own year. */
const YEARS_IN_BOOKS = 10

/** Two digits that could be a year in which the game was played. */
const PLAYED = { first: 20, last: 49 }

/** A spreadsheet shortens years to two digits. They are the campaign's if they fall near it, and else our own century's. */
export function withFullYear(state: State, typed: string): string {
  const { year } = dateOf(state.calendar, state.day)
  const digits = Number(SHORT_YEAR.exec(typed)?.[1])
  if (Number.isNaN(digits) || year < 1000) return typed
  const inYear = (full: number): string => typed.replace(SHORT_YEAR, String(full))
  const [nearest, ours] = [digits + 100 * Math.round((year - digits) / 100), 2000 + digits]
  const couldBeOurs = digits <= PLAYED.last && isGregorian(inYear(ours))
  if (Math.abs(nearest - year) > YEARS_IN_BOOKS) return couldBeOurs ? inYear(ours) : typed
  if (couldBeOurs && digits >= PLAYED.first && nearest !== ours)
    refuse(
      `${quoted(typed)} could be in the campaign's ${nearest} or the real world's ${ours}. Write the year in full.`,
    )
  return inYear(nearest)
}
