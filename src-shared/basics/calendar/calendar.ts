import * as z from 'zod'
import { name } from '../fields'
import { sum } from '../money/money'

const Month = z.strictObject({
  name,
  days: z.int().min(0).max(1000),
  /** Days that it gains in a leap year. */
  leapDays: z.int().min(0).max(100).default(0),
  /** A festival falls between the months, and has no day number when it lasts one day. */
  festival: z.boolean().default(false),
})

export const FURTHEST_YEAR = 1_000_000

/** `month` counts from 1 through months and festivals alike. */
const CalendarDate = z.strictObject({
  year: z.int().min(-FURTHEST_YEAR).max(FURTHEST_YEAR),
  month: z.int().min(1),
  day: z.int().min(1),
})
export type CalendarDate = z.output<typeof CalendarDate>

/** The shape of a year, apart from where a campaign falls in it. */
export const yearFields = {
  name,
  months: z.array(Month).min(1).max(100),
  leapEvery: z.int().min(1).max(1000).nullable().default(null),
  /** The Gregorian exception: a century year leaps only if it divides by 400. */
  skipsCenturies: z.boolean().default(false),
}

export const Calendar = z
  /** `start` is the date of day 0. */
  .strictObject({ ...yearFields, start: CalendarDate })
  .refine((calendar) => calendar.months.some((month) => month.days > 0), 'A year needs at least one day.')
  .refine(
    ({ leapEvery, skipsCenturies }) => !skipsCenturies || leapEvery === null || 100 % leapEvery === 0,
    'Century years can be skipped only if they would otherwise be leap years.',
  )
export type Calendar = z.output<typeof Calendar>

/** Leap years from year 1 up to and including this one; negative for the years before. */
function leapsThrough({ leapEvery, skipsCenturies }: Calendar, year: number): number {
  if (leapEvery === null) return 0
  const skipped = skipsCenturies ? Math.floor(year / 100) - Math.floor(year / 400) : 0
  return Math.floor(year / leapEvery) - skipped
}

export function yearLength({ months }: Pick<Calendar, 'months'>): { days: number; leapDays: number } {
  return { days: sum(months.map((month) => month.days)), leapDays: sum(months.map((month) => month.leapDays)) }
}

export function monthLengths(calendar: Calendar, year: number): number[] {
  const leaps = leapsThrough(calendar, year) > leapsThrough(calendar, year - 1)
  return calendar.months.map((month) => month.days + (leaps ? month.leapDays : 0))
}

function daysBefore(calendar: Calendar, year: number): number {
  const { days, leapDays } = yearLength(calendar)
  return (year - 1) * days + leapsThrough(calendar, year - 1) * leapDays
}

function ordinal(calendar: Calendar, { year, month, day }: CalendarDate): number {
  return daysBefore(calendar, year) + sum(monthLengths(calendar, year).slice(0, month - 1)) + day - 1
}

/** The campaign's day number for a date. */
export function dayOf(calendar: Calendar, date: CalendarDate): number {
  return ordinal(calendar, date) - ordinal(calendar, calendar.start)
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const wanted = ordinal(calendar, calendar.start) + day
  const meanYear = daysBefore(calendar, 4001) / 4000
  let year = Math.floor(wanted / meanYear) + 1
  while (daysBefore(calendar, year) > wanted) year--
  while (daysBefore(calendar, year + 1) <= wanted) year++
  let left = wanted - daysBefore(calendar, year)
  let month = 1
  for (const length of monthLengths(calendar, year)) {
    if (left < length) break
    left -= length
    month++
  }
  return { year, month, day: left + 1 }
}

/** "14 Mirtul 1492", or "Midsummer 1492". */
export function formatDay(calendar: Calendar, day: number): string {
  const date = dateOf(calendar, day)
  const month = calendar.months[date.month - 1]!
  const isOneDay = month.festival && month.days + month.leapDays === 1
  return `${isOneDay ? '' : `${date.day} `}${month.name} ${date.year}`
}
