import { cached } from '../../../basics/cache'
import { dateOf, dayOf } from '../../../basics/calendar/calendar'
import { GREGORIAN } from '../../../basics/calendar/known-calendars'
import { readDate } from '../../../basics/calendar/read-date'
import { attempt } from '../../../basics/refusal'
import { folded, quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import { doubt } from './doubt'

export const DATE_ORDERS = ['day-first', 'month-first'] as const

/** Whose dates they are, where they could be either's. */
export const CALENDARS = ['campaign', 'real'] as const
export type WhoseCalendar = (typeof CALENDARS)[number]

const YEARS_APART = 50
const MS_IN_DAY = 86_400_000
/** A spreadsheet's number for 1 January 2000. */
const SERIAL_OF_2000 = 36_526
const LANGUAGES = 'de fr es it pt nl pl cs sv da nb fi ru uk tr hu ro el'.split(' ')

/** The months' names and short names as the system knows them, each with its English name. */
const monthsIn = cached((language: string): Map<string, string> => {
  const formats = (['long', 'short'] as const).map(
    (month) => new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' }),
  )
  const pairs = formats.flatMap((format) =>
    GREGORIAN.months.map(({ name }, place): [string, string] => {
      const part = format.formatToParts((30 * place + 14) * MS_IN_DAY).find(({ type }) => type === 'month')!
      return [folded(part.value).replace('.', ''), name]
    }),
  )
  return new Map(pairs)
})

/** "14. März 2024" as "14. March 2024". Any other word, such as a weekday, is dropped. */
export function inEnglish(typed: string): string | undefined {
  const word = /\p{L}{3,}/gu
  const months = (folded(typed).match(word) ?? []).flatMap((one) =>
    LANGUAGES.flatMap((language) => monthsIn(language).get(one) ?? []),
  )
  const numbers = typed.replace(/\d\d?:\d\d.*/, '').match(/\d+/g) ?? []
  return new Set(months).size === 1 ? [numbers[0], months[0], ...numbers.slice(1)].join(' ') : undefined
}

export const fitsCalendar = ({ calendar, day }: Pick<State, 'calendar' | 'day'>, typed: string): boolean =>
  DATE_ORDERS.some((order) => attempt(() => readDate(calendar, day, typed, { order })).ok)

const isGregorian = (typed: string): boolean => fitsCalendar({ calendar: GREGORIAN, day: 0 }, typed)

const hasOurMonths = ({ calendar }: State): boolean =>
  GREGORIAN.months.every(({ name }) => calendar.months.some((month) => folded(month.name) === folded(name)))

/** The day that the game was played, like 2024-03-14 in a campaign of 1492, in any language. */
export function isRealDate(state: State, typed: string): boolean {
  const [year] = /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(typed) ?? []
  if (year === undefined) return hasNoYear(typed) && !fitsCalendar(state, typed) && isOursWithoutYear(state, typed)
  if (Math.abs(Number(year) - dateOf(state.calendar, state.day).year) <= YEARS_APART) return false
  return isGregorian(typed) || (/\d/.test(typed.replace(year, '')) && !fitsCalendar(state, typed))
}

const hasNoYear = (typed: string): boolean => /^(\D*\d\d?\D*|\d\d? ?[-/.] ?\d\d?)$/.test(typed)

const isOursWithoutYear = (state: State, typed: string): boolean =>
  !hasOurMonths(state) && (isGregorian(typed) || inEnglish(typed) !== undefined)

/** "14-Mar" could be in March or in Marpenoth, and "14/3" in March or in Ches. */
export function couldBeEither(state: State, typed: string): boolean {
  if (!hasNoYear(typed) || /^(in |[-+])|day|week/i.test(typed)) return false
  const isSpelledOut = state.calendar.months.some(({ name }) => folded(typed).includes(folded(name)))
  return !isSpelledOut && fitsCalendar(state, typed) && isOursWithoutYear(state, typed)
}

/** A date cell that has lost its format shows a count of days, such as 45365. These are the years 1982 to 2064. */
export function withoutSerial(typed: string): string {
  if (!/^[345]\d{4}(\.\d+)?$/.test(typed)) return typed
  const start = dayOf(GREGORIAN, { year: 2000, month: 1, day: 1 })
  const { year, month, day } = dateOf(GREGORIAN, start + Math.floor(Number(typed)) - SERIAL_OF_2000)
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-')
}

/** A number such as 12.5 would pass for a date, so a date needs a word, a slash or three parts. */
export function looksLikeDate(state: State, cell: string): boolean {
  const typed = cell.trim()
  if (typed.length > 60 || !/\d/.test(typed)) return false
  if (/^(\d\d?([-/.]) ?\d\d?\2 ?\d{2,4}|\d{3,4}([-/.])\d\d?\3\d\d?)(?![\d.,])/.test(typed)) return true
  const isWorded = /\p{L}|\//u.test(typed)
  return isWorded && [typed, inEnglish(typed) ?? ''].some((one) => isGregorian(one) || fitsCalendar(state, one))
}

/** The 24 of "3/14/24", "14-Mar-24" and "March 14, 24", with any time after it. */
const SHORT_YEAR = /(?<=^(?:\d\d?[-/. ]+[\p{L}\d]+|\p{L}+\.? \d\d?)[-/., ]+)'?(\d\d)(?=$| \d\d?:)/u

/** A campaign's ledger reaches about this far from its own year. */
const YEARS_IN_LEDGER = 10

/** Two digits that could be a year in which the game was played. */
const PLAYED = { first: 20, last: 49 }

/** A spreadsheet shortens years to two digits. They are the campaign's if they fall near it, and else our own century's. */
export function withFullYear(state: State, typed: string, whose: WhoseCalendar | undefined): string {
  const { year } = dateOf(state.calendar, state.day)
  const digits = Number(SHORT_YEAR.exec(typed)?.[1])
  if (Number.isNaN(digits)) return typed
  const inYear = (full: number): string => typed.replace(SHORT_YEAR, String(full))
  const [nearest, ours] = [digits + 100 * Math.round((year - digits) / 100), 2000 + digits]
  const couldBeOurs = digits <= PLAYED.last && (isGregorian(inYear(ours)) || inEnglish(typed) !== undefined)
  if (Math.abs(nearest - year) > YEARS_IN_LEDGER) return couldBeOurs ? inYear(ours) : typed
  if (!couldBeOurs || digits < PLAYED.first || nearest === ours || whose === 'campaign') return inYear(nearest)
  if (whose === 'real') return inYear(ours)
  return doubt(
    'calendar',
    `${quoted(typed)} could be in the campaign's ${nearest} or the real world's ${ours}. Say which.`,
  )
}
