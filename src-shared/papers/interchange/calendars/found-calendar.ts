import {
  Calendar,
  formatDay,
  FURTHEST_YEAR,
  isInCalendar,
  MOST_MOONS,
  yearOf,
  type CalendarDate,
  type Month,
  type Moon,
  type Year,
} from '../../../basics/calendar/calendar'
import { weekdayOf, withWeekday } from '../../../basics/calendar/week'
import { checked } from '../../../basics/checked'
import { LIMITS } from '../../../basics/limits'
import { refuse } from '../../../basics/refusal'
import { clipped, counted, folded, quoted, readFigure } from '../../../basics/text/words'
import { isBlank, itemsOf, oneLine, wordsOf } from '../loose'

export interface FoundCalendar {
  format: 'Fantasy-Calendar' | 'Simple Calendar'
  year: Year
  /** The file's current date, as it would be typed. */
  today: string | null
  /** A sentence for each thing in the file that our calendar cannot hold. */
  notKept: string[]
}

const MOST_MONTHS = 100
const LONGEST_ERA = 30

/** Both tools write some numbers as text. */
export function numberOf(value: unknown): number | null {
  return typeof value === 'number' && Number.isFinite(value) ? value : readFigure(wordsOf(value))
}

export function labelOf(value: unknown): string {
  return clipped(oneLine(wordsOf(value)), LIMITS.nameLength - 10)
}

export function eraOf(label: string, notKept: string[]): string {
  if (label.length <= LONGEST_ERA) return label
  notKept.push(`The era ${quoted(label)} is left out, because it is longer than ${LONGEST_ERA} letters.`)
  return ''
}

export function monthsIn(list: unknown, file: string): unknown[] {
  const months = itemsOf(list)
  if (months.length === 0) refuse(`The calendar in ${file} has no months.`)
  if (months.length > MOST_MONTHS) refuse(`The calendar in ${file} has more than the limit of ${MOST_MONTHS} months.`)
  return months
}

export function daysOf(value: unknown, month: string, file: string): number {
  const days = numberOf(value)
  if (days !== null && Number.isInteger(days) && days >= 0) return days
  const given = isBlank(value) ? 'has no number of days' : `has ${quoted(wordsOf(value))} for its number of days`
  return refuse(`In ${file}, the month ${quoted(month)} ${given}. Give it a whole number, and export it again.`)
}

export function leftOut(list: unknown, noun: string): string[] {
  const { length } = itemsOf(list)
  return length > 0 ? [`${counted(length, noun)} ${length === 1 ? 'is' : 'are'} left out.`] : []
}

/** A date is typed by its month's name, so each needs its own, with a letter in it. */
function nameApart(things: { name: string }[], noun: string, notKept: string[]): void {
  const taken = new Set<string>()
  things.forEach((thing, place) => {
    const was = thing.name
    const base = /\p{L}/u.test(was) ? was : `${noun} ${was || place + 1}`
    thing.name = base
    for (let copy = 2; taken.has(folded(thing.name)); copy++) thing.name = `${base} (${copy})`
    taken.add(folded(thing.name))
    if (thing.name !== was)
      notKept.push(`${noun} ${place + 1} is named ${quoted(thing.name)}, because each needs a name of its own.`)
  })
}

/** Checks the year, leaving out any month that never has a day. Its day 0 is the first day of year 1. */
export function checkedYear(given: Partial<Year> & { months: Month[] }, file: string, notKept: string[]): Calendar {
  const months = given.months.filter(({ days, leapDays }) => days + leapDays > 0)
  notKept.push(...leftOut(given.months.slice(months.length), 'empty month'))
  nameApart(months, 'Month', notKept)
  return checked(Calendar, { ...given, months, start: { year: 1, month: 1, day: 1 } }, `The calendar in ${file}`)
}

/** The date in that month of the checked calendar, if it has one. */
export function dateIn(
  calendar: Year,
  year: number | null,
  month: Month | undefined,
  day: number | null,
): CalendarDate | null {
  if (year === null || day === null || !Number.isInteger(year) || !Number.isInteger(day)) return null
  const date = { year, month: calendar.months.findIndex(({ name }) => name === month?.name) + 1, day }
  return Math.abs(year) <= FURTHEST_YEAR && isInCalendar(calendar, date) ? date : null
}

/** Each tool gives the weekday on which its own first year begins. */
export function withWeekFrom(calendar: Calendar, year: number, weekday: number): Calendar {
  const skips = calendar.weekRule === 'skips-festivals'
  const month = calendar.months.findIndex(({ days, festival }) => days > 0 && !(skips && festival)) + 1
  const fromThen = { ...calendar, start: { year: Math.trunc(year), month, day: 1 } }
  if (month === 0 || Math.abs(year) > FURTHEST_YEAR || calendar.weekRule === 'restarts-monthly') return calendar
  return weekdayOf(fromThen, 0) === null ? calendar : withWeekday(fromThen, 0, Math.trunc(weekday))
}

export function foundCalendar(
  format: FoundCalendar['format'],
  calendar: Calendar,
  { today, moons, notKept }: { today: CalendarDate | null; moons: Moon[]; notKept: string[] },
): FoundCalendar {
  const sound = moons.filter(({ cycle, shift }) => cycle >= 1 && cycle <= 100_000 && Math.abs(shift) <= 1e12)
  if (sound.length < moons.length)
    notKept.push(`${counted(moons.length - sound.length, 'moon')} with no regular cycle cannot be kept.`)
  notKept.push(...leftOut(sound.splice(MOST_MOONS), 'more moon'))
  nameApart(sound, 'Moon', notKept)
  if (!today) notKept.push('The file has no current date that is in its calendar.')
  return {
    format,
    year: { ...yearOf(calendar), moons: sound },
    today: today && formatDay({ ...calendar, start: today }, 0),
    notKept,
  }
}
