import { active, find, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import type { Point } from '../../records/chart'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Member, Voyage } from '../../records/voyages'
import type { Weather } from '../../records/weather'
import { portOf } from '../../ships/ports/ports'
import { isGone, isWrecked } from '../../ships/ship/damage'
import { positionOn } from './route'

/** A voyage by its own name, or by that of a ship that is under way on it or has only that one planned. */
export function findVoyage(
  state: State,
  { voyage, ship }: { voyage?: string | undefined; ship?: Ship | undefined },
): Voyage {
  if (voyage !== undefined) return find(state.voyages, voyage, 'voyage')
  if (!ship) refuse('Say which "voyage", or which "ship".')
  const [planned, another] = plannedFor(state, ship)
  const hers =
    voyageOf(state, ship) ?? (another ? refuse(`${ship.name} has several voyages planned. Name one.`) : planned)
  return state.voyages[hers?.id ?? refuse(`${ship.name} has no voyage. Plan one first.`)]!
}

/** A deleted fleet counts too, so that deleting a fleet does not stop its ships. */
function sailsForEnemy(state: Pick<State, 'fleets'>, { fleetId }: Ship): boolean {
  return fleetId !== null && state.fleets[fleetId]?.side === 'enemy'
}

export function memberFor(state: Pick<State, 'fleets'>, ship: Ship): Member {
  return { shipId: ship.id, landfalls: ship.landfalls, isEnemy: sailsForEnemy(state, ship), left: null }
}

/** Why she is not free to sail, to follow her name; null if she is. */
export function unfitWords(ship: Ship): string | null {
  if (ship.archived) return 'has been deleted'
  if (isGone(ship)) return ship.destroyed ? 'is destroyed' : 'is lost'
  if (ship.service !== 'in-service') return ship.service === 'carried' ? 'is carried as a boat' : 'is out of service'
  return ship.management && !ship.management.isRecalled ? 'is under a hired captain' : null
}

/**
 * Why she is no longer with a voyage that has started; null if she is. It follows from the ship alone, so no other
 * command has to know of voyages, and undoing one puts her back on her course.
 */
export function partingWords(state: State, member: Member): string | null {
  const ship = state.ships[member.shipId]!
  if (member.left) return 'was left behind'
  if (ship.landfalls !== member.landfalls || ship.portId !== null) return 'has been moved to a port'
  return unfitWords(ship) ?? (sailsForEnemy(state, ship) === member.isEnemy ? null : 'has changed sides')
}

/** The ships that are with it: all that it names until it starts, and none once it is over. Wrecks count. */
export function companyOf(state: State, { stage, members }: Voyage): Ship[] {
  if (stage === 'arrived' || stage === 'ended') return []
  return members
    .filter((member) => stage === 'planned' || partingWords(state, member) === null)
    .map(({ shipId }) => state.ships[shipId]!)
}

/** She stays where she is. The others go on, or with none the voyage ends. */
export function partCompany(state: State, voyage: Voyage, ship: Ship): void {
  const at = positionOn(plain(voyage))
  if (companyOf(state, voyage).every(({ id }) => id === ship.id)) voyage.stage = 'ended'
  else voyage.members.find(({ shipId }) => shipId === ship.id)!.left = { at: at && { ...at } }
}

/** The campaign's day on which a day of the voyage falls, if she sails every day until then. */
export function campaignDayOf(state: Pick<State, 'day'>, { days }: Voyage, number: number): number {
  return state.day + number - days
}

export function shipsNamed(state: State, { members }: Voyage): Ship[] {
  return members.map(({ shipId }) => state.ships[shipId]!)
}

/** The wrecks that are with it, and any that it left behind whose fate the GM has yet to say. */
export function wrecksOf(state: State, voyage: Voyage): Ship[] {
  const company = companyOf(state, voyage)
  return shipsNamed(state, voyage).filter((ship) =>
    company.includes(ship) ? ship.fate !== null : ship.fate === 'sinking' && !ship.archived,
  )
}

/** A voyage is stopped while all that is left of it is wrecks, and goes on if one is repaired. */
export type Phase = 'planned' | 'under-way' | 'stopped' | 'arrived' | 'ended'

export function phaseOf(state: State, voyage: Voyage): Phase {
  if (voyage.stage !== 'sailing') return voyage.stage
  const company = companyOf(state, voyage)
  if (company.length === 0) return 'ended'
  return company.every(isWrecked) ? 'stopped' : 'under-way'
}

export function isOver(state: State, voyage: Voyage): boolean {
  return ['arrived', 'ended'].includes(phaseOf(state, voyage))
}

export function requireOpen(state: State, voyage: Voyage): void {
  if (isOver(state, voyage)) refuse(`The voyage ${voyage.name} is over. Plan another.`)
}

/** The voyage that she has started, and not left. */
export function voyageOf(state: State, ship: Ship): Voyage | null {
  const isHers = (member: Member): boolean => member.shipId === ship.id && partingWords(state, member) === null
  return active(plain(state.voyages)).find(({ stage, members }) => stage === 'sailing' && members.some(isHers)) ?? null
}

export function voyagesOf(state: State, ship: Ship): Voyage[] {
  return active(plain(state.voyages)).filter(({ members }) => members.some(({ shipId }) => shipId === ship.id))
}

function plannedFor(state: State, ship: Ship): Voyage[] {
  return voyagesOf(state, ship).filter(({ stage }) => stage === 'planned')
}

/** The weather of the day that she last sailed, if she is on a voyage. */
export function weatherAbout(state: State, ship: Ship): Weather | null {
  const voyage = voyageOf(state, ship)
  return voyage && (voyage.sailed[voyage.days]?.weather ?? voyage.prepared[voyage.days + 1]?.weather ?? null)
}

/** In a pinned port, or wherever her last voyage left her; null if the chart does not know. */
export function positionOf(state: State, ship: Ship): Point | null {
  const port = portOf(state, ship)
  if (port) return port.at
  if (ship.carrierId !== null) return positionOf(state, state.ships[ship.carrierId]!)
  for (const voyage of voyagesOf(state, ship)) {
    const member = voyage.members.find(({ shipId }) => shipId === ship.id)!
    const at = member.left ? member.left.at : positionOn(voyage)
    if (at && voyage.stage !== 'planned' && member.landfalls === ship.landfalls) return at
  }
  return null
}
