import type { OlderFile } from '../migrations'
import { nameFinder, type NamedFile } from './names'

interface OldShip {
  name: string
  fleetId?: string | null
  revealed?: boolean | null
  holdings?: { ownerId: string }[]
  crew: { berths?: { personId: string }[] }
}

interface OldLine {
  day: number
  type: string
  details: string[]
  papers?: { digest?: Record<'events' | 'sums', { isSecret?: boolean }[]>; news?: object[] }
}

interface OldFile {
  state: {
    fleets?: Record<string, { side: string }>
    ships?: Record<string, OldShip>
    owners?: Record<string, { revealed?: boolean }>
    people?: Record<string, { revealed?: boolean }>
    gameNights?: { ships: Record<string, { isSecret: boolean; facts: string[][] }> }[]
  }
  log: OldLine[]
}

type Finder = (text: string) => string[]

function isKnown({ fleets = {} }: OldFile['state'], { fleetId, revealed }: OldShip): boolean {
  const side = fleets[fleetId ?? '']?.side
  return revealed ?? (side !== 'enemy' && side !== 'neutral')
}

/** Format 1 worked out who was secret from the ships: those aboard a secret ship, and owners of only secret ships. */
function storeWhoIsSecret(state: OldFile['state']): void {
  const [known, secret] = [new Set<string>(), new Set<string>()]
  for (const ship of Object.values(state.ships ?? {})) {
    const theirs = isKnown(state, ship) ? known : secret
    for (const { ownerId } of ship.holdings ?? []) theirs.add(ownerId)
    for (const { personId } of ship.crew.berths ?? []) theirs.add(personId)
  }
  for (const [id, one] of Object.entries({ ...state.owners, ...state.people }))
    one.revealed = known.has(id) || !secret.has(id)
}

/** The rows of a game night's snapshot whose values can name something. A person's row has the name for its label. */
const NAMING_ROWS = ['Where', 'Duty', 'Owes', 'Owners']

function markSnapshots(state: OldFile['state'], idsIn: Finder): void {
  for (const [id, snapshot] of (state.gameNights ?? []).flatMap(({ ships }) => Object.entries(ships))) {
    // The mark meant an enemy, whom the players may have known.
    const ship = state.ships?.[id]
    snapshot.isSecret = !ship || !isKnown(state, ship)
    for (const fact of snapshot.facts) {
      const [label = '', value = ''] = fact
      fact.push(...(NAMING_ROWS.includes(label) ? idsIn(value) : idsIn(label).filter((one) => state.people?.[one])))
    }
  }
}

/** A closed fight had a detail for each one in it, starting with its name. The players were told of their own ships. */
function fightNews({ fleets = {}, ships = {} }: OldFile['state'], { day, details }: OldLine, idsIn: Finder): object[] {
  const party = Object.values(ships).filter(({ fleetId, holdings = [] }) =>
    fleetId ? fleets[fleetId]?.side === 'party' : holdings.length > 0,
  )
  return details.map((text) => {
    const ship = party.find(({ name }) => text.startsWith(`${name}: `))?.name
    if (ship === undefined) return { day, tone: 'plain', ship: null, text, isForGm: true }
    return { day, tone: 'plain', ship, text: `After a fight${text.slice(ship.length)}`, mentions: idsIn(text) }
  })
}

/** It comes after `addMentions`, which reads the digests' old marks. */
export function storeSecrecy(older: OlderFile): void {
  const { state, log } = older as unknown as OldFile
  const idsIn = nameFinder(older as unknown as NamedFile)
  storeWhoIsSecret(state)
  markSnapshots(state, idsIn)
  for (const line of log) {
    const { events = [], sums = [] } = line.papers?.digest ?? {}
    for (const news of [...events, ...sums]) delete news.isSecret
    if (line.type === 'encounter.close') line.papers = { ...line.papers, news: fightNews(state, line, idsIn) }
  }
}
