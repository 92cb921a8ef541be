import { formatDay } from '../../basics/calendar/calendar'
import { active } from '../../basics/lookup'
import { counted } from '../../basics/text/words'
import type { Campaign } from '../../records/campaign'
import type { LogLine } from '../../records/log'
import type { ShipSnapshot } from '../../records/notes'
import type { State } from '../../records/state'
import type { Difference } from '../../ships/ship/differences'
import { isPartyShip } from '../../ships/ship/reveal'
import { noteOf } from './log-lines'
import { shipSnapshots } from './ship-snapshots'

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
  /** What the passing days and any fights brought, and the GM's notes, oldest first. */
  events: { date: string; ship: string | null; text: string; isSecret: boolean }[]
}

function changesBetween(before: ShipSnapshot, after: ShipSnapshot): Difference[] {
  const [was, now] = [new Map(before.facts), new Map(after.facts)]
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((label) =>
    was.get(label) === now.get(label) ? [] : [{ label, from: was.get(label) ?? 'none', to: now.get(label) ?? 'none' }],
  )
}

function newsOf(before: ShipSnapshot | undefined, after: ShipSnapshot | undefined): ShipNews[] {
  const { name, isSecret } = (after ?? before)!
  if (!before || !after) return [{ name, isSecret, status: after ? 'new' : 'gone', changes: [] }]
  const changes = changesBetween(before, after)
  return changes.length > 0 ? [{ name, isSecret, status: 'changed', changes }] : []
}

interface Happening {
  day: number
  ship: string | null
  text: string
  isSecret: boolean
}

/** The GM's notes are the GM's, and so is how a fight came out for any but the party's ships. */
function eventsOf(state: State, line: LogLine): Happening[] {
  const { type, day, details, papers } = line
  const note = type === 'note.add' ? noteOf(state, line) : undefined
  if (note) {
    const ship = state.ships[note.shipId ?? '']?.name ?? null
    return note.archived ? [] : [{ day, ship, text: note.text, isSecret: true }]
  }
  if (type !== 'encounter.close') return papers?.digest?.events ?? []
  const party = active(state.ships).filter((ship) => isPartyShip(state, ship))
  return details.map((text) => {
    const hers = party.find(({ name }) => text.startsWith(`${name}: `))
    if (!hers) return { day, ship: null, text, isSecret: true }
    return { day, ship: hers.name, text: `After a fight${text.slice(hers.name.length)}`, isSecret: false }
  })
}

/** Null until a game night has been marked. */
export function sinceGameNight({ state, balances, log }: Campaign): SinceGameNight | null {
  const night = state.gameNights.at(-1)
  if (!night) return null
  const { lineId, title, day, ships: before } = night
  const after = shipSnapshots(state, (account) => balances.get(account) ?? 0)
  const date = (day: number): string => formatDay(state.calendar, day)
  const passed = state.day > day ? `${counted(state.day - day, 'day')}, from` : 'From'
  return {
    title,
    span: state.day === day ? `Still ${date(day)}` : `${passed} ${date(day)} to ${date(state.day)}`,
    ships: Object.keys({ ...after, ...before }).flatMap((id) => newsOf(before[id], after[id])),
    events: log
      .slice(lineId)
      .flatMap((line) => eventsOf(state, line))
      .map(({ day, ship, text, isSecret }) => ({ date: date(day), ship, text, isSecret })),
  }
}
