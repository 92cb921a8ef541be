import { formatDay, type Calendar } from '../basics/calendar/calendar'
import type { Digest } from '../records/digest'

/** The digest as plain lines: what happened, by date, and then each ship's quiet days. */
export function digestLines(calendar: Calendar, { events, sums }: Pick<Digest, 'events' | 'sums'>): string[] {
  return [
    ...events.map(({ day, ship, text }) => `${formatDay(calendar, day)}${ship === null ? '' : `, ${ship}`}: ${text}`),
    ...sums.map(({ ship, text }) => (ship === null ? text : `${ship}: ${text}`)),
  ]
}
