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

export type Month = z.output<typeof Month>

const Moon = z.strictObject({
  name,
  /** Days from one new moon to the next. */
  cycle: z.number().min(1).max(100_000),
  /** It is new this many days after the first day of year 1. */
  shift: z.number().min(-1e12).max(1e12).default(0),
})
export type Moon = z.output<typeof Moon>

/** Weeks run on through every day, or pass over festivals, or begin again with each month. */
const WEEK_RULES = ['unbroken', 'skips-festivals', 'restarts-monthly'] as const

export const FURTHEST_YEAR = 1_000_000
export const MOST_MOONS = 20

const yearNumber = z.int().min(-FURTHEST_YEAR).max(FURTHEST_YEAR)

/** `month` counts from 1 through months and festivals alike. */
const CalendarDate = z.strictObject({
  year: yearNumber,
  month: z.int().min(1),
  day: z.int().min(1),
})
export type CalendarDate = z.output<typeof CalendarDate>

/** The shape of a year, apart from where a campaign falls in it. */
export const Year = z.strictObject({
  name,
  months: z.array(Month).min(1).max(100),
  leapEvery: z.int().min(1).max(1000).nullable().default(null),
  /** The Gregorian exception: a century year leaps only if it divides by 400. */
  skipsCenturies: z.boolean().default(false),
  /** Leap years are counted from this one, with none before. Null for every year that divides by `leapEvery`. */
  firstLeapYear: yearNumber.nullable().default(null),
  /** Written after the year, as in "591 CY". */
  era: z
    .string()
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .max(30)
    .default(''),
  weekdays: z.array(name).max(100).default([]),
  /** The weekday of the first day of year 1, counted from 0. */
  firstWeekday: z.int().min(0).max(99).default(0),
  weekRule: z.enum(WEEK_RULES).default('unbroken'),
  moons: z.array(Moon).max(MOST_MOONS).default([]),
})
export type Year = z.output<typeof Year>

export const Calendar = z
  /** `start` is the date of day 0. */
  .strictObject({ ...Year.shape, start: CalendarDate })
  .refine((calendar) => calendar.months.some((month) => month.days > 0), 'A year needs at least one day.')
  .refine(
    ({ leapEvery, skipsCenturies }) => !skipsCenturies || leapEvery === null || 100 % leapEvery === 0,
    'Century years can be skipped only if they would otherwise be leap years.',
  )
  .refine(
    ({ firstLeapYear, skipsCenturies }) => !skipsCenturies || firstLeapYear === null,
    'A calendar that skips century years cannot also have a first leap year.',
  )
export type Calendar = z.output<typeof Calendar>

export function yearOf({ start: _start, ...year }: Calendar): Year {
  return year
}

/** Leap years from year 1 up to and including this one; negative for the years before. */
function leapsThrough({ leapEvery, skipsCenturies, firstLeapYear }: Year, year: number): number {
  if (leapEvery === null) return 0
  if (firstLeapYear !== null) {
    const upTo = (last: number): number => Math.max(0, Math.floor((last - firstLeapYear) / leapEvery) + 1)
    return upTo(year) - upTo(0)
  }
  const skipped = skipsCenturies ? Math.floor(year / 100) - Math.floor(year / 400) : 0
  return Math.floor(year / leapEvery) - skipped
}

export function yearLength({ months }: Pick<Calendar, 'months'>): { days: number; leapDays: number } {
  return { days: sum(months.map((month) => month.days)), leapDays: sum(months.map((month) => month.leapDays)) }
}

export function monthLengths(calendar: Year, year: number): number[] {
  const leaps = leapsThrough(calendar, year) > leapsThrough(calendar, year - 1)
  return calendar.months.map((month) => month.days + (leaps ? month.leapDays : 0))
}

function daysBefore(calendar: Year, year: number): number {
  const { days, leapDays } = yearLength(calendar)
  return (year - 1) * days + leapsThrough(calendar, year - 1) * leapDays
}

/** Days since the first day of year 1. */
export function ordinal(calendar: Year, { year, month, day }: CalendarDate): number {
  return daysBefore(calendar, year) + sum(monthLengths(calendar, year).slice(0, month - 1)) + day - 1
}

export function isInCalendar(calendar: Year, { year, month, day }: CalendarDate): boolean {
  return day >= 1 && day <= (monthLengths(calendar, year)[month - 1] ?? 0)
}

/** The year lies between where it would be with no leap years, and with nothing else. */
function yearHolding(calendar: Year, wanted: number): number {
  const { days, leapDays } = yearLength(calendar)
  const bounds = [days, days + leapDays].map((length) => Math.floor(wanted / length) + 1)
  let [low, high] = [Math.min(...bounds), Math.max(...bounds)]
  while (low < high) {
    const middle = low + Math.ceil((high - low) / 2)
    if (daysBefore(calendar, middle) <= wanted) low = middle
    else high = middle - 1
  }
  return low
}

/** The campaign's day number for a date. */
export function dayOf(calendar: Calendar, date: CalendarDate): number {
  return ordinal(calendar, date) - ordinal(calendar, calendar.start)
}

export function dateOf(calendar: Calendar, day: number): CalendarDate {
  const wanted = ordinal(calendar, calendar.start) + day
  const year = yearHolding(calendar, wanted)
  let left = wanted - daysBefore(calendar, year)
  let month = 1
  for (const length of monthLengths(calendar, year)) {
    if (left < length) break
    left -= length
    month++
  }
  return { year, month, day: left + 1 }
}

export function formatYear({ era }: Year, year: number): string {
  return era ? `${year} ${era}` : String(year)
}

/** "14 Mirtul 1492", "Midsummer 1492" or "3 Planting 591 CY". */
export function formatDay(calendar: Calendar, day: number): string {
  const date = dateOf(calendar, day)
  const month = calendar.months[date.month - 1]!
  const isOneDay = month.festival && month.days + month.leapDays === 1
  return `${isOneDay ? '' : `${date.day} `}${month.name} ${formatYear(calendar, date.year)}`
}
