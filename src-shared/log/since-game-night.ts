import { formatDay } from '../calendar/calendar'
import type { Campaign } from '../campaign/campaign'
import type { LogLine } from '../campaign/log'
import type { Difference } from '../ships/differences'
import { counted } from '../text/words'
import { likenessesOf } from './likeness'
import type { Likeness } from './schema'

export interface ShipNews {
  name: string
  /** An enemy's, and so not for the players. */
  isSecret: boolean
  status: 'new' | 'gone' | 'changed'
  changes: Difference[]
}

/** What has changed since the last game night, in words: the one model that the Log and a handout draw. */
export interface SinceGameNight {
  /** The game night's own. */
  title: string
  /** "21 days, from 1 Hammer 1492 to 22 Hammer 1492" */
  span: string
  /** Only those that have changed. */
  ships: ShipNews[]
  /** What the passing days and any fights brought, oldest first. */
  events: { date: string; ship: string | null; text: string; isSecret: boolean }[]
}

function changesBetween(before: Likeness, after: Likeness): Difference[] {
  const [was, now] = [new Map(before.facts), new Map(after.facts)]
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((label) =>
    was.get(label) === now.get(label) ? [] : [{ label, from: was.get(label) ?? 'none', to: now.get(label) ?? 'none' }],
  )
}

function newsOf(before: Likeness | undefined, after: Likeness | undefined): ShipNews[] {
  const { name, isSecret } = (after ?? before)!
  if (!before || !after) return [{ name, isSecret, status: after ? 'new' : 'gone', changes: [] }]
  const changes = changesBetween(before, after)
  return changes.length > 0 ? [{ name, isSecret, status: 'changed', changes }] : []
}

/** How a fight came out names enemies and their figures, so it is for the GM. */
function eventsOf({
  type,
  day,
  details,
  papers,
}: LogLine): { day: number; ship: string | null; text: string; isSecret: boolean }[] {
  if (type === 'encounter.close') return details.map((text) => ({ day, ship: null, text, isSecret: true }))
  return papers?.digest?.events ?? []
}

/** Null until a game night has been marked. */
export function sinceGameNight({ state, balances, log }: Campaign): SinceGameNight | null {
  const night = state.gameNights.at(-1)
  if (!night) return null
  const { lineId, title, day, ships: before } = night
  const after = likenessesOf(state, (account) => balances.get(account) ?? 0)
  const date = (day: number): string => formatDay(state.calendar, day)
  const passed = state.day > day ? `${counted(state.day - day, 'day')}, from` : 'From'
  return {
    title,
    span: state.day === day ? `Still ${date(day)}` : `${passed} ${date(day)} to ${date(state.day)}`,
    ships: Object.keys({ ...after, ...before }).flatMap((id) => newsOf(before[id], after[id])),
    events: log
      .slice(lineId)
      .flatMap(eventsOf)
      .map(({ day, ship, text, isSecret }) => ({ date: date(day), ship, text, isSecret })),
  }
}
