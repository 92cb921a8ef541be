import { ordinal, type Calendar, type Month, type Moon, type Year } from '../../../basics/calendar/calendar'
import { wrapped } from '../../../basics/calendar/week'
import { listed, quoted } from '../../../basics/text/words'
import { fieldsOf, isBlank, itemsOf, wordsOf, type Loose } from '../loose'
import {
  checkedYear,
  dateIn,
  daysOf,
  eraOf,
  foundCalendar,
  labelOf,
  leftOut,
  monthsIn,
  numberOf,
  withWeekFrom,
  type FoundCalendar,
} from './found-calendar'

function leapRuleOf({ rule, customMod }: Loose, notKept: string[]): Pick<Year, 'leapEvery' | 'skipsCenturies'> {
  if (rule === 'gregorian') return { leapEvery: 4, skipsCenturies: true }
  const leapEvery = (rule === 'custom' && numberOf(customMod)) || null
  if (!leapEvery && !isBlank(rule) && rule !== 'none')
    notKept.push(`The leap year rule ${quoted(wordsOf(rule))} cannot be read, so there are no leap years.`)
  return { leapEvery, skipsCenturies: false }
}

function monthOf(given: Loose, leaps: boolean, file: string, notKept: string[]): Month {
  const name = labelOf(given.name)
  const days = daysOf(given.numberOfDays, name, file)
  const inLeapYear =
    leaps && !isBlank(given.numberOfLeapYearDays) ? daysOf(given.numberOfLeapYearDays, name, file) : days
  if (inLeapYear < days) notKept.push(`${name} is shorter in a leap year. Here it always has ${days} days.`)
  if (numberOf(given.numericRepresentationOffset)) notKept.push(`The days of ${name} are numbered from 1 here.`)
  return { name, days, leapDays: Math.max(0, inLeapYear - days), festival: given.intercalary === true }
}

function weekRuleOf(months: Loose[], notKept: string[]): Year['weekRule'] {
  const outside = months.filter((month) => month.intercalary === true && month.intercalaryInclude !== true)
  const inside = months.filter((month) => !outside.includes(month))
  if (inside.every(({ startingWeekday }) => numberOf(startingWeekday) === 1)) return 'restarts-monthly'
  const fixed = inside.filter(({ startingWeekday }) => numberOf(startingWeekday) !== null)
  if (fixed.length > 0)
    notKept.push(
      `The fixed first weekday of ${listed(fixed.map(({ name }) => labelOf(name)))} is not kept, so weekdays may differ.`,
    )
  if (outside.length > 0 && inside.some((month) => month.intercalary === true))
    notKept.push('Only some festivals have weekdays in the file. Here no festival has one, so weekdays may differ.')
  return outside.length > 0 ? 'skips-festivals' : 'unbroken'
}

/** A moon can start again every few years. It is placed by its latest start, so that today's phase is the file's. */
function moonOf(given: Loose, calendar: Calendar, months: Month[], thisYear: number, notKept: string[]): Moon {
  const name = labelOf(given.name)
  const first = fieldsOf(given.firstNewMoon)
  const every =
    first.yearReset === 'leap-year' ? calendar.leapEvery : first.yearReset === 'x-years' && numberOf(first.yearX)
  const since = every ? wrapped(thisYear, every) : 0
  if (every)
    notKept.push(`${name} starts its cycle again every ${every} years in the file. Here the cycle does not restart.`)
  const month = months[Math.max(0, numberOf(first.month) ?? 0)]
  const date = dateIn(calendar, every ? thisYear - since : numberOf(first.year), month, 1)
  if (!date) notKept.push(`The file gives no date for a new moon of ${name}, so its phase may differ.`)
  const newOn = date ? ordinal(calendar, date) + (numberOf(first.day) ?? 0) : 0
  const adjustment = (numberOf(given.cycleDayAdjust) ?? 0) + (every ? since / every : 0)
  return { name, cycle: numberOf(given.cycleLength) ?? 0, shift: newOn - adjustment }
}

/** One calendar of an export or a preset of Foundry's Simple Calendar. Its months and days count from 0. */
export function readSimpleCalendar(given: Loose, notes: unknown, file: string): FoundCalendar {
  const notKept: string[] = []
  const [year, now] = [fieldsOf(given.year), fieldsOf(given.currentDate)]
  const leapRule = leapRuleOf(fieldsOf(given.leapYear), notKept)
  const listedMonths = monthsIn(given.months, file).map(fieldsOf)
  const months = listedMonths.map((month) => monthOf(month, leapRule.leapEvery !== null, file, notKept))
  const weekdays = itemsOf(given.weekdays).map((day, place) => labelOf(fieldsOf(day).name) || `Day ${place + 1}`)
  const [before, after] = [labelOf(year.prefix), labelOf(year.postfix)]
  if (before) notKept.push(`${quoted(before)} is written after the year here, and not before it.`)
  const era = eraOf(`${before} ${after}`.trim(), notKept)
  const weekRule = weekdays.length > 0 ? weekRuleOf(listedMonths, notKept) : 'unbroken'
  const name = labelOf(given.name) || 'Imported'
  const calendar = withWeekFrom(
    checkedYear({ name, months, ...leapRule, era, weekdays, weekRule }, file, notKept),
    numberOf(year.yearZero) ?? 0,
    numberOf(year.firstWeekday) ?? 0,
  )
  const thisYear = numberOf(now.year ?? year.numericRepresentation)
  const today = dateIn(calendar, thisYear, months[numberOf(now.month) ?? -1], (numberOf(now.day) ?? -1) + 1)
  const moons = itemsOf(given.moons).map((moon) => moonOf(fieldsOf(moon), calendar, months, today?.year ?? 1, notKept))
  notKept.push(...leftOut(given.seasons, 'season'), ...leftOut(year.yearNames, 'year name'), ...leftOut(notes, 'note'))
  return foundCalendar('Simple Calendar', calendar, { today, moons, notKept })
}
