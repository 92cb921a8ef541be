import * as z from 'zod'
import { Calendar, dateOf, formatDay, isInCalendar, Year, yearOf } from '../../basics/calendar/calendar'
import { KNOWN_CALENDARS, type KnownCalendar } from '../../basics/calendar/known-calendars'
import { withMoonAge } from '../../basics/calendar/moons'
import { readDate, typedDate } from '../../basics/calendar/read-date'
import { withWeekday } from '../../basics/calendar/week'
import { checked } from '../../basics/checked'
import { measure, name, oneOf } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { folded, quoted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { requireDistinctNames } from './distinct-names'
import { isEditOf, keepDates, keepWeekAndMoons, sameDateIn } from './keep-dates'

const knownName = oneOf(Object.keys(KNOWN_CALENDARS) as KnownCalendar[])

/**
 * The calendar that was asked for, with today as its day 0. Today keeps its date if it can.
 * Otherwise it is the first day of the same year, or of a published era's own year.
 */
function chosenCalendar(given: unknown, old: Calendar, today: number): Calendar {
  const was = dateOf(old, today)
  if (given === undefined) return { ...old, start: was }
  const known = typeof given === 'string' ? KNOWN_CALENDARS[checked(knownName, given, 'The calendar')] : undefined
  const year = checked(Year, known ? yearOf(known) : given, 'The calendar')
  requireDistinctNames(year)
  const start = known?.era ? known.start : { year: was.year, month: 1, day: 1 }
  const calendar = checked(Calendar, { ...year, start }, 'The calendar')
  const kept = isEditOf(old, year) && sameDateIn(old, year)(was)
  return { ...calendar, start: kept && isInCalendar(year, kept) ? kept : dateOf(calendar, 0) }
}

function placeOf(names: readonly string[], typed: string, noun: string): number {
  const place = names.findIndex((one) => folded(one) === folded(typed))
  return place >= 0 ? place : refuse(`This calendar has no ${noun} called ${quoted(typed)}.`)
}

/**
 * An edit of the calendar keeps every date. Another calendar, or another date for today or the start,
 * gives the days new names: what was a week ago is then still a week ago.
 */
export const setCalendar = rule(
  {
    calendar: z
      .unknown()
      .optional()
      .describe(
        '`harptos`, `greyhawk`, `eberron`, `exandria`, `golarion`, `gregorian`, or an object. The object has `name` and `months`; each month has `name` and `days`, and may have `leapDays` and `festival`. It may add `leapEvery`, `skipsCenturies`, `firstLeapYear`, `era`, `weekdays`, `weekRule` (`unbroken`, `skips-festivals` or `restarts-monthly`), `firstWeekday` (of year 1, counted from 0) and `moons`. Each moon has `name` and `cycle`, and may have `shift`: the days from the start of year 1 to a new moon.',
      ),
    start: typedDate.optional().describe('The date on which the campaign began. Give this or `today`, not both.'),
    today: typedDate.optional().describe("Today's date in this calendar."),

    changeDates: z.boolean().optional().describe('Allows an edit that changes the dates of what has already happened.'),

    weekday: name.optional().describe("Today's weekday."),
    moonAges: z
      .record(name, measure)
      .optional()
      .describe('For each moon, the days since it was new, such as {"Luna": 14}.'),
  },
  (state, { changeDates, ...command }, table, past) => {
    if (command.start !== undefined && command.today !== undefined)
      refuse("Give the date that the campaign began on, or today's date, but not both.")
    if (Object.values(command).every((given) => given === undefined))
      refuse('Say which "calendar" to use, or the date of its "start" or of "today".')
    const old = plain(state.calendar)
    const fromToday = chosenCalendar(command.calendar, old, state.day)
    const typed = command.start ?? command.today
    const fixedDay = command.start === undefined ? state.day : 0
    const fixed = readDate(fromToday, 0, typed ?? 'today', { anyYear: true })
    let calendar = { ...fromToday, start: dateOf(fromToday, fixed - fixedDay) }

    const [meant, same] = [dateOf(calendar, fixedDay), sameDateIn(old, calendar)(dateOf(old, fixedDay))]
    const isMoved =
      typed !== undefined && !(meant.year === same?.year && meant.month === same.month && meant.day === same.day)
    if (isEditOf(old, calendar) && !isMoved) {
      if (!changeDates) keepDates(state, past, calendar)
      calendar = keepWeekAndMoons(old, calendar, state.day)
    }
    if (command.weekday !== undefined)
      calendar = withWeekday(calendar, state.day, placeOf(calendar.weekdays, command.weekday, 'weekday'))
    const moons = calendar.moons.map((moon) => moon.name)
    for (const [moon, age] of Object.entries(command.moonAges ?? {}))
      calendar = withMoonAge(calendar, state.day, placeOf(moons, moon, 'moon'), age)

    state.calendar = calendar
    table.note(`The campaign began on ${formatDay(calendar, 0)}.`)
    table.log(`In the ${calendar.name} calendar, today is ${formatDay(calendar, state.day)}.`)
  },
)

export const setDate = rule({ date: typedDate.describe('The new date for today.') }, (state, command, table) => {
  const was = formatDay(state.calendar, state.day)
  state.day = readDate(state.calendar, state.day, command.date)
  table.log(`Set the date from ${was} to ${formatDay(state.calendar, state.day)}, with no upkeep, work or dice.`)
})
