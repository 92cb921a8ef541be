import { name } from '../fields'
import { refuse } from '../refusal'
import { counted, folded, listed, quoted } from '../text/words'
import {
  dateOf,
  dayOf,
  formatDay,
  FURTHEST_YEAR,
  isInCalendar,
  monthLengths,
  type Calendar,
  type CalendarDate,
} from './calendar'
import { daysToWeekday, withoutEraAndWeekday } from './date-labels'

/** A command's date, as it was typed. The rule reads it, as only the rule knows the calendar. */
export const typedDate = name

export interface DateHints {
  /** Which way to look for a date that has no year. The nearest, unless told. */
  lean?: 'past' | 'future' | undefined
  /** Settles "4/5/1492", which is otherwise refused. */
  order?: 'day-first' | 'month-first' | undefined
  /** A year of two digits is meant as it stands, as when a campaign's own year is being set. */
  anyYear?: boolean
}

type Reading = Omit<CalendarDate, 'year'> & { year: number | undefined }

const NEAR_DAYS = new Map(Object.entries({ today: 0, yesterday: -1, tomorrow: 1 }))
const SPANS: Record<string, number> = { day: 1, week: 7, tenday: 10 }

const withHyphens = (text: string): string => text.replace(/[−–]/g, '-')

/** "yesterday", "3 days ago", "in 2 weeks", "+10". */
function daysFromToday(text: string): number | undefined {
  const [, before = '', number, span = 'day', after = ''] =
    /^(in |[-+] ?)?(\d{1,6}|an?)(?: ?(day|week|tenday)s?)?( ago)?$/.exec(text) ?? []
  if (number === undefined || (before === '') === (after === '')) return NEAR_DAYS.get(text)
  const days = (number.startsWith('a') ? 1 : Number(number)) * SPANS[span]!
  return after || before.startsWith('-') ? -days : days
}

/** Words and numbers, one space apart. A dash that follows a space is a minus sign, as in "1 Hammer -20". */
function spaced(text: string): string {
  const pieces = folded(text).match(/(?<= )-\d+|\d+|[\p{L}\p{M}']+/gu) ?? []
  return ` ${pieces.join(' ')} `
}

/** The month that the text names, in whole or by its first three letters or more, and the text on each side. */
function findMonth({ months }: Calendar, text: string, typed: string): { month: number; sides: string[] } | undefined {
  const names = months.map((month, place) => ({ month: place + 1, name: month.name, words: spaced(month.name) }))
  const whole = names.filter(({ words }) => text.includes(words)).sort((a, b) => b.words.length - a.words.length)[0]
  const sidesOf = (words: string): string[] => [
    text.slice(0, text.indexOf(words)),
    text.slice(text.indexOf(words) + words.length),
  ]
  if (whole) return { month: whole.month, sides: sidesOf(whole.words) }
  for (const word of text.match(/[^\s\d-]{3,}/gu) ?? []) {
    const begun = word === 'the' ? [] : names.filter(({ words }) => words.startsWith(` ${word}`))
    if (begun.length > 1)
      refuse(
        `${quoted(typed)} could be in ${listed(
          begun.map(({ name }) => name),
          'or',
        )}. Write the month's full name.`,
      )
    if (begun[0]) return { month: begun[0].month, sides: sidesOf(` ${word} `) }
  }
  return undefined
}

const FILLER = /^(st|nd|rd|th|the|of|year|dr|ad|ce|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?)$/

/** "14 Mirtul 1492", "Mirtul 14th, 1492 DR", "1492 Mirtul 14", "Midsummer". */
function byMonthName(calendar: Calendar, text: string, typed: string): Reading[] {
  const found = findMonth(calendar, spaced(text), typed)
  if (!found) return []
  const numbers = found.sides
    .join(' ')
    .split(' ')
    .filter((word) => word && !FILLER.test(word))
    .map(Number)
  if (numbers.length > 2 || numbers.some(Number.isNaN)) return []
  const { month } = found
  const { name, days, leapDays } = calendar.months[month - 1]!
  const [first, second] = numbers
  if (days + leapDays === 1 && second === undefined)
    return [{ month, day: 1, year: /\d/.test(found.sides[0]!) && first === 1 ? undefined : first }]
  if (first === undefined || (second === undefined && first > 999))
    refuse(`${quoted(typed)} does not say which day of ${name}.`)
  const isYearFirst = second !== undefined && first > days + leapDays && second <= days + leapDays
  return [isYearFirst ? { month, day: second, year: first } : { month, day: first, year: second }]
}

/** "1492-05-14" and "14/5/1492". Festivals have no number, so Mirtul is month 5. */
function byNumbers({ months }: Calendar, text: string, { order }: DateHints): Reading[] {
  const [, a, , b, c] = /^(\d+) ?([-/.]) ?(\d+)(?: ?\2 ?(\d+))?(?:[ t]\d\d?:\d\d\S*(?: [ap]m)?)?$/.exec(text) ?? []
  if (a === undefined) return []
  const numbered = months.flatMap(({ festival }, place) => (festival ? [] : [place + 1]))
  const reading = (day?: string, month?: string, year?: string): Reading[] => {
    const place = numbered[Number(month) - 1]
    return place && day ? [{ month: place, day: Number(day), year: year === undefined ? undefined : Number(year) }] : []
  }
  if (a.length > 2) return reading(c, b, a)
  return [...(order === 'month-first' ? [] : reading(a, b, c)), ...(order === 'day-first' ? [] : reading(b, a, c))]
}

function dayFor(calendar: Calendar, today: number, { year, ...date }: Reading, { lean }: DateHints): number[] {
  const thisYear = dateOf(calendar, today).year
  // Far enough each way to meet a leap day.
  const reach = 2 * (calendar.leapEvery ?? 1)
  const years =
    year === undefined ? Array.from({ length: 2 * reach + 1 }, (_, step) => thisYear - reach + step) : [year]
  return years
    .filter((one) => isInCalendar(calendar, { ...date, year: one }))
    .map((one) => dayOf(calendar, { ...date, year: one }))
    .filter((day) => year !== undefined || !lean || (lean === 'past' ? day <= today : day >= today))
    .sort((a, b) => Math.abs(a - today) - Math.abs(b - today))
    .slice(0, 1)
}

/** The campaign's day number for a date as people type it. One that could mean two days is refused, naming both. */
export function readDate(calendar: Calendar, today: number, typed: string, hints: DateHints = {}): number {
  const whole = folded(typed)
  const offset = daysFromToday(withHyphens(whole)) ?? daysToWeekday(calendar, today, whole, hints.lean)
  if (offset !== undefined) return today + offset

  const text = withHyphens(withoutEraAndWeekday(calendar, whole))
  const numbered = byNumbers(calendar, text, hints)
  const readings = numbered.length > 0 ? numbered : byMonthName(calendar, text, typed)
  const { year, month } =
    readings[0] ??
    refuse(`${quoted(typed)} is not a date in this calendar. Write it like "${formatDay(calendar, today)}".`)
  if (year !== undefined && Math.abs(year) > FURTHEST_YEAR)
    refuse(`The year in ${quoted(typed)} is too far in the past or future.`)
  if (!hints.anyYear && year !== undefined && year >= 0 && year < 100 && dateOf(calendar, today).year >= 400)
    refuse(`${quoted(typed)} has the year ${year}. Write the year in full.`)

  const days = [...new Set(readings.flatMap((reading) => dayFor(calendar, today, reading, hints)))]
  if (days.length > 1)
    refuse(
      `${quoted(typed)} could be ${listed(
        days.map((day) => formatDay(calendar, day)),
        'or',
      )}. Write the month's name.`,
    )
  if (days[0] !== undefined) return days[0]
  const { name, days: usual, leapDays } = calendar.months[month - 1]!
  const length = year === undefined ? usual + leapDays : monthLengths(calendar, year)[month - 1]!
  const fault = length === 0 ? `there is no ${name}` : `${name} has ${counted(length, 'day')}`
  return refuse(`${quoted(typed)} is not a date: ${fault}${year === undefined ? '' : ` in ${year}`}.`)
}
