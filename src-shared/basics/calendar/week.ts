import { refuse } from '../refusal'
import { dateOf, formatDay, ordinal, type Calendar } from './calendar'

/** The remainder that is never negative, for counting round a week or a moon's cycle. */
export function wrapped(count: number, length: number): number {
  return ((count % length) + length) % length
}

/** The place of a day in the week, from 0. Null if there is no week, or the day is a festival outside it. */
export function weekdayOf(calendar: Calendar, day: number): number | null {
  const { months, weekdays, firstWeekday, weekRule } = calendar
  const date = dateOf(calendar, day)
  if (weekdays.length === 0 || (weekRule !== 'unbroken' && months[date.month - 1]!.festival)) return null
  if (weekRule === 'restarts-monthly') return (date.day - 1) % weekdays.length
  const counted = months.map((month) =>
    month.festival && weekRule === 'skips-festivals' ? { ...month, days: 0, leapDays: 0 } : month,
  )
  return wrapped(ordinal({ ...calendar, months: counted }, date) + firstWeekday, weekdays.length)
}

/** The calendar with its week turned, so that this day has that place in it. */
export function withWeekday(calendar: Calendar, day: number, place: number): Calendar {
  const now = weekdayOf(calendar, day)
  if (now === place) return calendar
  if (now === null) refuse(`${formatDay(calendar, day)} is a festival, so it has no weekday.`)
  if (calendar.weekRule === 'restarts-monthly')
    refuse(`Each month begins a new week, so ${formatDay(calendar, day)} is a ${calendar.weekdays[now]}.`)
  return { ...calendar, firstWeekday: wrapped(calendar.firstWeekday + place - now, calendar.weekdays.length) }
}

/** "Moonday, 3 Planting 591 CY" */
export function formatFullDay(calendar: Calendar, day: number): string {
  const place = weekdayOf(calendar, day)
  return `${place === null ? '' : `${calendar.weekdays[place]}, `}${formatDay(calendar, day)}`
}
