import {
  dateOf,
  dayOf,
  formatDay,
  isInCalendar,
  yearLength,
  type Calendar,
  type CalendarDate,
  type Year,
} from '../../basics/calendar/calendar'
import { moonAge, withMoonAge } from '../../basics/calendar/moons'
import { weekdayOf, withWeekday } from '../../basics/calendar/week'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'
import type { Past } from '../../engine/rule'
import type { State } from '../../records/state'

const monthNames = ({ months }: Year): string[] => months.map(({ name }) => folded(name))

/** The same calendar with changes, as opposed to another one. */
export function isEditOf(old: Year, edited: Year): boolean {
  const names = new Set(monthNames(old))
  return folded(old.name) === folded(edited.name) || monthNames(edited).some((name) => names.has(name))
}

/** Finds each month by its name. A new name in the place of one that has gone is the same month, renamed. */
export function sameDateIn(old: Year, edited: Year): (date: CalendarDate) => CalendarDate | undefined {
  const [before, after] = [monthNames(old), monthNames(edited)]
  let last = -1
  const places = before.map((name) => {
    const next = after[last + 1]
    const place = after.includes(name) ? after.indexOf(name) : next && !before.includes(next) ? last + 1 : -1
    if (place >= 0) last = place
    return place
  })
  return (date) => (places[date.month - 1]! < 0 ? undefined : { ...date, month: places[date.month - 1]! + 1 })
}

/** The days on which something is recorded. */
function recordedDays({ state, ledger, log }: Past): Set<number> {
  const days = new Set([state.day])
  for (const { day } of ledger) days.add(day)
  for (const { day, papers } of log) {
    days.add(day)
    for (const event of papers?.digest?.events ?? []) days.add(event.day)
  }
  for (const voyage of Object.values(state.voyages)) for (const { day } of Object.values(voyage.sailed)) days.add(day)
  return days.add(0)
}

function wayOut(old: Calendar, edited: Calendar, today: number): string {
  const addsLeaps = (old.leapEvery === null || yearLength(old).leapDays === 0) && yearLength(edited).leapDays > 0
  const keep = addsLeaps
    ? `To keep them, make ${dateOf(old, today).year + 1} or a later year the first leap year. `
    : ''
  return `${keep}To accept the new dates, choose "Let past dates change" ("changeDates" in a script).`
}

const countingOf = ({ months, leapEvery, skipsCenturies, firstLeapYear }: Year): string =>
  JSON.stringify([
    months.map(({ name, days, leapDays }) => [name, days, leapDays]),
    leapEvery,
    skipsCenturies,
    firstLeapYear,
  ])

/** History cannot move, so an edit that would change its dates is refused. Payments to come are moved to keep theirs. */
export function keepDates(state: State, past: Past, edited: Calendar): void {
  const old = past.state.calendar
  if (countingOf(old) === countingOf(edited)) return
  const sameDate = sameDateIn(old, edited)
  function sameDay(day: number): number | undefined {
    const date = sameDate(dateOf(old, day))
    return date && isInCalendar(edited, date) ? dayOf(edited, date) : undefined
  }

  if (sameDay(state.day) === undefined)
    refuse(
      `Today, ${formatDay(old, state.day)}, is not a date in this calendar. Give today's date in the new calendar.`,
    )
  for (const day of recordedDays(past))
    if (sameDay(day) !== day)
      refuse(
        `This would change the dates of what has already happened: ${formatDay(old, day)} would become ${formatDay(edited, day)}. ${wayOut(old, edited, state.day)}`,
      )

  const moved = (day: number): number =>
    sameDay(day) ??
    refuse(
      `A payment is due on ${formatDay(old, day)}, which is not a date in this calendar. Change that date first, or choose "Let past dates change" ("changeDates" in a script).`,
    )
  for (const due of [...Object.values(state.promises), ...Object.values(state.loans)]) {
    const isOpen = 'owed' in due ? due.owed + due.percent > 0 : due.principal + due.interest > 0
    if (due.dueDay !== null) due.dueDay = isOpen ? moved(due.dueDay) : (sameDay(due.dueDay) ?? due.dueDay)
  }
  for (const payment of [...Object.values(state.loans), ...Object.values(state.recurring)]) {
    const daysLeft = (sameDay(state.day + payment.daysLeft) ?? state.day) - state.day
    if (daysLeft > 0) payment.daysLeft = daysLeft
  }
}

/** Weeks and moons are counted from year 1, so a longer year would turn them. Today keeps those that were not edited. */
export function keepWeekAndMoons(old: Calendar, edited: Calendar, today: number): Calendar {
  let calendar = edited
  const was = weekdayOf(old, today)
  const place = was === null ? -1 : edited.weekdays.indexOf(old.weekdays[was]!)
  const canTurn = edited.weekRule !== 'restarts-monthly' && weekdayOf(edited, today) !== null
  if (place >= 0 && canTurn && edited.firstWeekday === old.firstWeekday) calendar = withWeekday(calendar, today, place)
  edited.moons.forEach(({ name, shift }, at) => {
    const moon = old.moons.find((one) => one.name === name && one.shift === shift)
    if (moon && moonAge(old, moon, today) !== moonAge(edited, edited.moons[at]!, today))
      calendar = withMoonAge(calendar, today, at, moonAge(old, moon, today))
  })
  return calendar
}
