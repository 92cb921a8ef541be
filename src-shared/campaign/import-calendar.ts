import { attempt, refuse } from '../basics/refusal'
import { listed } from '../basics/text/words'
import { calendarFacts, datesMoved, hasHistory, todayFor } from '../papers/interchange/calendars/calendar-review'
import type { FoundCalendar } from '../papers/interchange/calendars/found-calendar'
import type { Campaign } from '../records/campaign'
import { perform } from './script'

/** Uses a file's first calendar, and says what was read and what was not kept. */
export function importCalendar(campaign: Campaign, [found, ...others]: FoundCalendar[]): string {
  const { format, year, notKept } = found!
  const [before, isUnderWay, today] = [campaign.state, hasHistory(campaign), todayFor(campaign, found!)]
  const done = attempt(() => perform(campaign, { type: 'calendar.set', calendar: year, ...(today && { today }) }))
  if (!done.ok) refuse(`${done.message} To make that choice, import the file in the window.`)
  const unused =
    others.length > 0
      ? [
          `Only the first calendar is used. Choose ${listed(
            others.map((other) => other.year.name),
            'or',
          )} by importing the file in the window.`,
        ]
      : []
  const notes = [...notKept, ...unused]
  return [
    `Imported a calendar from ${format}. ${done.value.log[0]!.summary}`,
    ...calendarFacts(found!).map(([label, text]) => `  ${label}: ${text}`),
    found!.today !== today && "The campaign is under way, so it keeps its own date and not the file's.",
    isUnderWay && datesMoved(before, campaign.state),
    notes.length > 0 && 'Not kept:',
    ...notes.map((note) => `  ${note}`),
  ]
    .filter(Boolean)
    .join('\n')
}
