import { dateOf, formatYear, monthLengths, type Calendar } from './calendar'
import { phaseOf } from './moons'
import { weekdayOf } from './week'

export interface MonthPage {
  /** "Mirtul 1492" */
  title: string
  /** The calendar's week. With none, tendays where the months divide into them, and otherwise seven days. */
  columns: number
  /** The headings of the columns; none where the days have no weekday. */
  weekdays: string[]
  /** The column of the first day, from 0. */
  firstColumn: number
  days: { day: number; number: number; fullMoons: string[]; newMoons: string[] }[]
}

/** A longer week would not fit across the page. */
const MOST_COLUMNS = 14

/** The month or festival that a day falls in, as a page of a wall calendar. */
export function monthPage(calendar: Calendar, day: number): MonthPage {
  const { months, weekdays, moons } = calendar
  const date = dateOf(calendar, day)
  const first = day - date.day + 1
  const length = monthLengths(calendar, date.year)[date.month - 1]!
  const week = weekdays.length > MOST_COLUMNS ? 0 : weekdays.length
  const firstColumn = week ? weekdayOf(calendar, first) : null
  const moonsAt = (phase: string, place: number): string[] =>
    moons.filter((moon) => phaseOf(calendar, moon, first + place) === phase).map(({ name }) => name)
  return {
    title: `${months[date.month - 1]!.name} ${formatYear(calendar, date.year)}`,
    columns: week || (months.every(({ festival, days }) => festival || days % 10 === 0) ? 10 : 7),
    weekdays: firstColumn === null ? [] : weekdays,
    firstColumn: firstColumn ?? 0,
    days: Array.from({ length }, (_, place) => ({
      day: first + place,
      number: place + 1,
      fullMoons: moonsAt('full', place),
      newMoons: moonsAt('new', place),
    })),
  }
}
