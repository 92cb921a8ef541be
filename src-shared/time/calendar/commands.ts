import * as z from 'zod'
import { Calendar, dateOf, formatDay, monthLengths, yearFields } from '../../basics/calendar/calendar'
import { KNOWN_CALENDARS } from '../../basics/calendar/known-calendars'
import { readDate, typedDate } from '../../basics/calendar/read-date'
import { checked } from '../../basics/checked'
import { oneOf } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { folded, quoted } from '../../basics/text/words'
import { rule } from '../../engine/rule'

const Year = z.strictObject(yearFields)

/** A typed date must be able to name each month, and only that one. */
function requireDistinctMonths({ months }: Pick<Calendar, 'months'>): void {
  const seen = new Set<string>()
  for (const { name, days, leapDays } of months) {
    if (!/\p{L}/u.test(name)) refuse(`A month's name needs a letter in it, and ${quoted(name)} has none.`)
    if (seen.has(folded(name))) refuse(`Two months are called ${name}. Give each its own name.`)
    if (days + leapDays === 0) refuse(`${name} has no days, even in a leap year.`)
    seen.add(folded(name))
  }
}

/** Today keeps its date if the new calendar has that month, and is otherwise the first day of the same year. */
function withOwnYear(given: unknown, old: Calendar, today: number): Calendar {
  const year = checked(Year, given, 'The calendar')
  requireDistinctMonths(year)
  const was = dateOf(old, today)
  const calendar = checked(Calendar, { ...year, start: { year: was.year, month: 1, day: 1 } }, 'The calendar')
  const month = year.months.findIndex(({ name }) => name === old.months[was.month - 1]!.name) + 1
  const isKept = month > 0 && was.day <= monthLengths(calendar, was.year)[month - 1]!
  return { ...calendar, start: isKept ? { ...was, month } : dateOf(calendar, 0) }
}

function chosenCalendar(given: unknown, old: Calendar, today: number): Calendar {
  if (given === undefined) return { ...old, start: dateOf(old, today) }
  if (typeof given !== 'string') return withOwnYear(given, old, today)
  const { start: _start, ...year } = KNOWN_CALENDARS[checked(oneOf(['harptos', 'gregorian']), given, 'The calendar')]
  return withOwnYear(year, old, today)
}

/** Gives the days new names. History keeps its place: what was a week ago is still a week ago. */
export const setCalendar = rule(
  { calendar: z.unknown().optional(), start: typedDate.optional(), today: typedDate.optional() },
  (state, command, table) => {
    if (command.start !== undefined && command.today !== undefined)
      refuse("Give the date that the campaign began on, or today's, but not both: each follows from the other.")
    if (Object.values(command).every((given) => given === undefined))
      refuse('Say which "calendar" to use, or the date of its "start" or of "today".')
    // Counted from today, until the start is known.
    const calendar = chosenCalendar(command.calendar, plain(state.calendar), state.day)
    const read = (typed: string): number => readDate(calendar, 0, typed, { anyYear: true })
    const start = command.start === undefined ? read(command.today ?? 'today') - state.day : read(command.start)
    state.calendar = { ...calendar, start: dateOf(calendar, start) }
    table.note(`The campaign began on ${formatDay(state.calendar, 0)}.`)
    table.log(`By the ${calendar.name} calendar, today is ${formatDay(state.calendar, state.day)}.`)
  },
)

/** Moves today, forward or back, with no upkeep, work or dice. */
export const setDate = rule({ date: typedDate }, (state, command, table) => {
  const was = formatDay(state.calendar, state.day)
  state.day = readDate(state.calendar, state.day, command.date)
  table.log(`Set the date from ${was} to ${formatDay(state.calendar, state.day)}, with nothing run.`)
})
