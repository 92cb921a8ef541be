import { ordinal, type Calendar, type CalendarDate, type Month } from '../../../basics/calendar/calendar'
import { plainHtml } from '../html'
import { fieldsOf, itemsOf, type Loose } from '../loose'
import { Leaps } from './fantasy-leaps'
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

/** Names are stored with HTML entities, as in "Quen&#39;pillar". */
const nameOf = (value: unknown): string => labelOf(plainHtml(labelOf(value).replaceAll('<', '&lt;')).text)

/** Each of the file's months, with any leap day that is a festival of its own before or after it. */
function spansOf(year: Loose, leaps: Leaps, file: string, notKept: string[]): Month[][] {
  const listed = monthsIn(year.timespans, file).map(fieldsOf)
  const months = listed.map((span) => ({
    name: nameOf(span.name),
    days: 0,
    leapDays: 0,
    festival: span.type === 'intercalary',
  }))
  const spans = months.map((month) => [month])
  const lengths = listed.map((span, place) => daysOf(span.length, months[place]!.name, file))
  for (const leap of itemsOf(year.leap_days).map(fieldsOf)) {
    const name = nameOf(leap.name) || 'A leap day'
    const at = numberOf(leap.timespan) ?? -1
    const month = months[at]
    if (!month || leap.removes_day === true) {
      notKept.push(`${name} is left out, because it ${month ? 'takes a day away' : 'is in no month'}.`)
      continue
    }
    const kind = leaps.place(name, leap)
    if (!kind) continue
    const after = leap.intercalary === true ? (numberOf(leap.day) ?? 0) : month.festival ? Infinity : null
    const own = { name, days: 0, leapDays: 0, festival: true, [kind]: 1 }
    if (after === 0) spans[at]!.unshift(own)
    else if (after !== null && after >= lengths[at]!) spans[at]!.push(own)
    else {
      month[kind]++
      if (after !== null)
        notKept.push(`${name} is the last day of ${month.name} here, and not a day in the middle of it.`)
    }
  }
  months.forEach((month, place) => {
    const kind = leaps.place(month.name, listed[place]!)
    if (kind) month[kind] += lengths[place]!
    if (itemsOf(listed[place]!.week).length > 0) notKept.push(`The week that only ${month.name} has is left out.`)
  })
  return spans
}

/** The file counts a leap day among the days of its month. */
function todayOf(calendar: Calendar, spans: Month[][], now: Loose): CalendarDate | null {
  const year = numberOf(now.year)
  let day = numberOf(now.day) ?? 0
  for (const month of spans[numberOf(now.timespan) ?? -1] ?? []) {
    const date = dateIn(calendar, year, month, day)
    if (date) return date
    const longest = month.days + month.leapDays
    day -= dateIn(calendar, year, month, longest) ? longest : month.days
  }
  return null
}

function currentEra(eras: Loose[], now: Loose, notKept: string[]): string {
  const era = eras[numberOf(now.current_era) ?? -1]
  // An era that counts its own years would be wrong beside the file's running year.
  const isKept =
    era !== undefined &&
    !eras.slice(0, eras.indexOf(era) + 1).some(({ settings }) => fieldsOf(settings).restart === true)
  if (era && !isKept)
    notKept.push(`Years are counted from the first era here, and not from the start of ${nameOf(era.name)}.`)
  notKept.push(
    ...leftOut(
      eras.filter((one) => one !== era),
      era ? 'other era' : 'era',
    ),
  )
  return isKept ? eraOf(nameOf(era.abbreviation) || nameOf(era.name), notKept) : ''
}

/** An export of fantasy-calendar.com. Its months count from 0, and its days and weekdays from 1. */
export function readFantasyCalendar(given: Loose, file: string): FoundCalendar {
  const notKept: string[] = []
  const [fixed, now] = [fieldsOf(given.static_data), fieldsOf(given.dynamic_data)]
  const year = fieldsOf(fixed.year_data)
  const leaps = new Leaps(notKept)
  const spans = spansOf(year, leaps, file, notKept)
  const firstYear = fieldsOf(fixed.settings).year_zero_exists === true ? 0 : 1
  const shape = {
    name: nameOf(given.name) || 'Imported',
    months: spans.flat(),
    ...leaps.rule,
    era: currentEra(itemsOf(fixed.eras).map(fieldsOf), now, notKept),
    weekdays: itemsOf(year.global_week).map((day, place) => nameOf(day) || `Day ${place + 1}`),
    weekRule: year.overflow === false ? ('restarts-monthly' as const) : ('skips-festivals' as const),
  }
  const calendar = withWeekFrom(checkedYear(shape, file, notKept), firstYear, (numberOf(year.first_day) ?? 1) - 1)
  const today = todayOf(calendar, spans, now)

  // The file's own count of days keeps today's moons right, even where a leap rule was left out.
  const epoch = numberOf(now.epoch)
  const firstDay =
    today && epoch !== null
      ? ordinal(calendar, today) - epoch
      : ordinal(calendar, { year: firstYear, month: 1, day: 1 })
  const moons = itemsOf(fixed.moons).map(fieldsOf)
  const shown = moons.filter(({ hidden }) => hidden !== true)
  notKept.push(
    ...leftOut(moons.slice(shown.length), 'hidden moon'),
    ...leftOut(fieldsOf(fixed.seasons).data, 'season'),
    ...leftOut(fieldsOf(fixed.cycles).data, 'cycle'),
    ...leftOut(given.events, 'event'),
  )
  return foundCalendar('Fantasy-Calendar', calendar, {
    today,
    notKept,
    moons: shown.map((moon) => ({
      name: nameOf(moon.name),
      cycle: moon.custom_phase === true ? 0 : (numberOf(moon.cycle) ?? 0),
      shift: firstDay + (numberOf(moon.shift) ?? 0),
    })),
  })
}
