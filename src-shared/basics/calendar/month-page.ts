import { dateOf, monthLengths, type Calendar } from './calendar'

export interface MonthPage {
  /** "Mirtul 1492" */
  title: string
  /** Tendays where the months divide into them, and otherwise weeks. */
  columns: number
  days: { day: number; number: number }[]
}

/** The month or festival that a day falls in, as a page of a wall calendar. */
export function monthPage(calendar: Calendar, day: number): MonthPage {
  const date = dateOf(calendar, day)
  const length = monthLengths(calendar, date.year)[date.month - 1]!
  return {
    title: `${calendar.months[date.month - 1]!.name} ${date.year}`,
    columns: calendar.months.every(({ festival, days }) => festival || days % 10 === 0) ? 10 : 7,
    days: Array.from({ length }, (_, place) => ({ day: day - date.day + 1 + place, number: place + 1 })),
  }
}
