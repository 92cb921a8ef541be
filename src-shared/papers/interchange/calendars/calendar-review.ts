import { formatDay, yearLength, type Year } from '../../../basics/calendar/calendar'
import { counted, figure } from '../../../basics/text/words'
import type { Campaign } from '../../../records/campaign'
import { isEditOf } from '../../../time/calendar/keep-dates'
import type { FoundCalendar } from './found-calendar'

function leapWords(year: Year): string {
  const { leapDays } = yearLength(year)
  if (year.leapEvery === null || leapDays === 0) return 'None'
  const from = year.firstLeapYear === null ? '' : `, from year ${year.firstLeapYear}`
  const except = year.skipsCenturies ? ', but in a century year only if it divides by 400' : ''
  return `${counted(leapDays, 'more day')} every ${counted(year.leapEvery, 'year')}${from}${except}`
}

/** What was read, as labelled lines for the review and the command line. */
export function calendarFacts({ year, today }: FoundCalendar): [label: string, text: string][] {
  const months = year.months.map(({ name, days, leapDays, festival }) => {
    const notes = [festival && 'festival', leapDays > 0 && `${days + leapDays} in a leap year`].filter(Boolean)
    return `${name} ${days}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
  })
  const moons = year.moons.map(({ name, cycle }) => `${name}, every ${figure(cycle)} days`)
  return [
    ['Current date', today ?? 'Not given'],
    ['Year', counted(yearLength(year).days, 'day')],
    ['Months', months.join(', ')],
    ['Leap years', leapWords(year)],
    ['Week', year.weekdays.join(', ') || 'None'],
    ['Moons', moons.join('; ') || 'None'],
    ['Era', year.era || 'None'],
  ]
}

export function hasHistory({ state, ledger }: Pick<Campaign, 'state' | 'ledger'>): boolean {
  return state.day !== 0 || ledger.some(({ day }) => day !== 0)
}

/** The date to give today. A campaign that already runs on these months keeps its own, or all of its history would move. */
export function todayFor(campaign: Pick<Campaign, 'state' | 'ledger'>, { year, today }: FoundCalendar): string | null {
  const { calendar } = campaign.state
  return hasHistory(campaign) && isEditOf(calendar, year) ? null : today
}

/** What an import did to the dates of a campaign that is under way. */
export function datesMoved(before: Campaign['state'], after: Campaign['state']): string | null {
  const [was, is] = [before, after].map(({ calendar }) => formatDay({ ...calendar, era: '' }, 0))
  return was === is
    ? null
    : `Every date in the log and the ledger follows the new calendar. The first day, ${formatDay(before.calendar, 0)}, becomes ${formatDay(after.calendar, 0)}.`
}
