import { formatDay } from '../../basics/calendar/calendar'
import { isSame } from '../../basics/same'
import { counted } from '../../basics/text/words'
import type { Campaign } from '../../records/campaign'
import type { LogLine } from '../../records/log'
import type { ShipSnapshot } from '../../records/notes'
import type { State } from '../../records/state'
import type { Difference } from '../../ships/ship/differences'
import { playersView } from '../players/view'
import { isGameNight, noteOf } from './log-lines'
import { shipSnapshots } from './ship-snapshots'

export interface ShipNews {
  id: string
  name: string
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
  /** What the passing days and any fights brought, and the GM's notes, oldest first. */
  events: { date: string; ship: string | null; text: string }[]
}

function changesBetween(before: ShipSnapshot, after: ShipSnapshot): Difference[] {
  const valuesOf = ({ facts }: ShipSnapshot): Map<string, string> =>
    new Map(facts.map(([label, value]) => [label, value]))
  const [was, now] = [valuesOf(before), valuesOf(after)]
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((label) =>
    was.get(label) === now.get(label) ? [] : [{ label, from: was.get(label) ?? 'none', to: now.get(label) ?? 'none' }],
  )
}

function newsOf(id: string, before: ShipSnapshot | undefined, after: ShipSnapshot | undefined): ShipNews[] {
  const { name } = (after ?? before)!
  if (!before || !after) return [{ id, name, status: after ? 'new' : 'gone', changes: [] }]
  const changes = changesBetween(before, after)
  return changes.length > 0 ? [{ id, name, status: 'changed', changes }] : []
}

function eventsOf(state: State, line: LogLine): { day: number; ship: string | null; text: string }[] {
  const { day, papers } = line
  const note = noteOf(state, line)
  if (!note) return [...(papers?.digest?.events ?? []), ...(papers?.news ?? [])]
  return note.archived ? [] : [{ day, ship: state.ships[note.shipId ?? '']?.name ?? null, text: note.text }]
}

/** All of it from a campaign, and the players' part from their view. Null until a game night has been marked. */
export function sinceGameNight({ state, balances, log }: Campaign): SinceGameNight | null {
  const night = state.gameNights.at(-1)
  if (!night) return null
  const { title, day, ships: before } = night
  const after = shipSnapshots(state, (account) => balances.get(account) ?? 0)
  const date = (day: number): string => formatDay(state.calendar, day)
  const passed = state.day > day ? `${counted(state.day - day, 'day')}, from` : 'From'
  return {
    title,
    span: state.day === day ? `Still ${date(day)}` : `${passed} ${date(day)} to ${date(state.day)}`,
    ships: Object.keys({ ...after, ...before }).flatMap((id) => newsOf(id, before[id], after[id])),
    events: log
      .slice(log.findLastIndex((line) => isGameNight(state, line)) + 1)
      .flatMap((line) => eventsOf(state, line))
      .map(({ day, ship, text }) => ({ date: date(day), ship, text })),
  }
}

/** The part that can be shown to the players, and all the rest. */
export function sinceInParts(campaign: Campaign): Record<'players' | 'gm', SinceGameNight> | null {
  const whole = sinceGameNight(campaign)
  if (!whole) return null
  const players = sinceGameNight(playersView(campaign, {}))!
  const told = new Set(players.events.map((event) => JSON.stringify(event)))
  const shown = new Map(players.ships.map((news) => [news.id, news]))
  const ships = whole.ships.flatMap((news) => {
    const theirs = shown.get(news.id)
    const changes = news.changes.filter((change) => !theirs?.changes.some((other) => isSame(change, other)))
    return theirs && changes.length === 0 ? [] : [{ ...news, changes }]
  })
  return { players, gm: { ...whole, ships, events: whole.events.filter((event) => !told.has(JSON.stringify(event))) } }
}
