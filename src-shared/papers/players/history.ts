import type { Digest } from '../../records/digest'
import type { LogLine, Papers } from '../../records/log'
import type { Note, ShipSnapshot } from '../../records/notes'
import type { BillLine } from '../../records/repairs'
import type { State } from '../../records/state'
import { hasBill, isGameNight, noteOf } from '../news/log-lines'
import { knownAt, canTell, ifKnown, type Known } from './known'
import { formatMoney } from '../../basics/money/money'

function toldNews(known: Known, news: Digest['events']): Digest['events'] {
  return news.filter((one) => canTell(known, one)).map(({ day, ship, text, tone }) => ({ day, ship, text, tone }))
}

/** A payment to or from someone secret is told without the name, so that her chest adds up. */
function unnamedPayments(state: State, known: Known, { moved = {} }: Digest['sums'][number]): Digest['sums'] {
  return Object.entries(moved).flatMap(([id, amount]) => {
    const ship = known.has(id) ? state.ships[id] : undefined
    const money = formatMoney(Math.abs(amount))
    const text = amount < 0 ? `She paid ${money} to someone unknown.` : `She received ${money} from someone unknown.`
    return ship ? [{ ship: ship.name, text }] : []
  })
}

/** The part of a digest that can be read out to the players. */
export function playersDigest(state: State, { from, to, events, sums }: Digest, lineId = Infinity): Digest {
  const known = knownAt(state, lineId)
  return {
    from,
    to,
    events: toldNews(known, events),
    sums: sums.flatMap((sum) =>
      canTell(known, sum) ? [{ ship: sum.ship, text: sum.text }] : unnamedPayments(state, known, sum),
    ),
  }
}

/** All that `playersDigest` leaves out. */
export function secretDigest(state: State, { from, to, events, sums }: Digest, lineId = Infinity): Digest {
  const isLeftOut = (news: Digest['sums'][number]): boolean => !canTell(knownAt(state, lineId), news)
  return { from, to, events: events.filter(isLeftOut), sums: sums.filter(isLeftOut) }
}

/** A bill keeps names and no ids, so a name is copied only if it is that of something known. */
function billOf(state: State, known: Known, { ships }: LogLine, bill: BillLine[]): BillLine[] {
  const namesOf = (things: { id: string; name: string }[]): string[] =>
    things.flatMap(({ id, name }) => (known.has(id) ? [name] : []))
  const shipNames = namesOf(ships.map((id) => state.ships[id]!))
  const workers = namesOf([...Object.values(state.ports), ...Object.values(state.people)])
  return bill
    .filter(({ ship }) => shipNames.length === ships.length || shipNames.includes(ship))
    .map(({ ship, component, method, by, hp, attempts, materials, cost }) => ({
      ...{ ship, component, method, hp, attempts, materials, cost },
      by: workers.includes(by) ? by : '',
    }))
}

function papersOf(state: State, known: Known, line: LogLine): Papers {
  const { digest, news = [], bill } = line.papers ?? {}
  const [told, note] = [toldNews(known, news), noteOf(state, line)]
  const billed = bill && hasBill(state, line) ? billOf(state, known, line, bill) : []
  return {
    ...(digest && { digest: playersDigest(state, digest, line.id) }),
    ...(told.length > 0 && { news: told }),
    ...(billed.length > 0 && { bill: billed }),
    ...(note?.told && !note.archived && { noteId: note.id }),
  }
}

/** The game nights, and the lines that have a digest, news, a bill or a told note. They are numbered afresh, and have no text or dice. */
export function knownLines(state: State, log: readonly LogLine[]): LogLine[] {
  const lines: LogLine[] = []
  for (const line of log) {
    const isMark = isGameNight(state, line)
    if (!isMark && !line.papers) continue
    const known = knownAt(state, line.id)
    const papers = papersOf(state, known, line)
    if (!isMark && Object.keys(papers).length === 0) continue
    const ships = line.ships.filter((id) => known.has(id))
    // An amended bill keeps the day of the work.
    const day = line.trace?.day ?? line.day
    lines.push({ id: lines.length + 1, day, type: line.type, summary: '', details: [], ships, papers })
  }
  return lines
}

export function toldNotes(state: State, known: Known): Note[] {
  return Object.values(state.notes)
    .filter(({ told, archived }) => told && !archived)
    .map(({ id, text, shipId }) => ({ id, text, shipId: ifKnown(known, shipId), archived: false, told: true }))
}

/** What was known then may have been hidden since. */
function snapshotOf(state: State, known: Known, { name, facts, playersFacts = facts }: ShipSnapshot): ShipSnapshot {
  const kept = playersFacts.flatMap(([label, value, ...mentions]): ShipSnapshot['facts'] => {
    if (canTell(known, { mentions })) return [[label, value]]
    // A person's row has their name for its label.
    return mentions.some((id) => Object.hasOwn(state.people, id)) ? [] : [[label, 'not known']]
  })
  return { name, isSecret: false, facts: kept }
}

export function lastGameNight(state: State, known: Known): State['gameNights'] {
  return state.gameNights.slice(-1).map(({ title, day, ships }) => {
    const shown = Object.entries(ships).filter(([id, { isSecret }]) => known.has(id) && !isSecret)
    const snapshots = shown.map(([id, ship]) => [id, snapshotOf(state, known, ship)])
    return { lineId: 0, title, day, ships: Object.fromEntries(snapshots) }
  })
}
