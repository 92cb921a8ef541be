import { freeze } from 'immer'
import { active, pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { withoutNotes } from '../../records/decks'
import { deckOutline, type Outline } from '../../ships/decks/outline'
import { findFleet, shipsOf } from '../../ships/fleets/fleets'
import { isKnown } from '../../ships/ship/reveal'
import type { Portrait, StatBlock } from '../stat-block/model'
import { statBlock } from '../stat-block/stat-block'
import { undamaged, veiledBlock } from '../stat-block/views'
import type { PrintRequest } from './request'
import { refuseSecret } from './secrets'

/** The fleet's ships and then those named, each once; with neither, every ship whose very name is no secret. */
export function chosenShips(state: State, request: PrintRequest): Ship[] {
  if (request.fleet === undefined && request.ships === undefined)
    return active(state.ships).filter((ship) => !isWithheld(state, ship, request))
  const byId = (id: string): Ship | undefined =>
    Object.hasOwn(state.ships, id) && !state.ships[id]!.archived ? state.ships[id] : undefined
  const fleet = request.fleet === undefined ? [] : shipsOf(state, findFleet(state, request.fleet))
  const named = (request.ships ?? []).map((ship) => byId(ship) ?? pick(active(state.ships), ship, 'ship'))
  return [...new Set([...fleet, ...named])]
}

export function shipsToPrint(state: State, request: PrintRequest): Ship[] {
  const ships = chosenShips(state, request)
  if (ships.length > 0) return ships
  if (request.fleet === undefined && request.ships === undefined && active(state.ships).length > 0)
    refuse("No ship has been revealed to the players. Reveal one, name one, or print the GM's copy.")
  const holder = request.fleet === undefined ? 'This campaign' : findFleet(state, request.fleet).name
  return refuse(`${holder} has no ships to print. Add one first.`)
}

/** In a players' copy, she is seen and not known. */
export function isWithheld(state: State, ship: Ship, { players }: Pick<PrintRequest, 'players'>): boolean {
  return players && !isKnown(state, ship)
}

/** For a layout that would be all secrets: the ships that the copy may show. */
export function shipsToDisclose(state: State, request: PrintRequest): Ship[] {
  const ships = shipsToPrint(state, request)
  const shown = ships.filter((ship) => !isWithheld(state, ship, request))
  return shown.length > 0 ? shown : refuseSecret(ships[0]!.name)
}

/** What her plan is derived from. Her rooms' notes are never in it. */
export function printedOutline(ship: Ship, { drawings }: PrintRequest): Outline {
  const changes = ship.decks && withoutNotes(ship.decks)
  return { ...deckOutline(ship), changes: changes ? { ...changes, pictures: drawings ? [] : changes.pictures } : null }
}

/** Her stat block as this copy shows it. Every layout gets its blocks here. */
export function printedBlock(state: State, ship: Ship, request: PrintRequest): StatBlock {
  // A ship's stats are cached for as long as she exists, which takes much memory for a large fleet. A copy's are freed.
  const copy = { ...ship, fittings: freeze([...ship.fittings]) }
  const block = isWithheld(state, ship, request)
    ? veiledBlock(state, copy)
    : statBlock(state, request.undamaged ? undamaged(copy) : copy)
  return {
    ...block,
    secret: request.secrets ? block.secret : '',
    picture: request.drawings ? null : block.picture,
    ...(!isWithheld(state, ship, request) && { plan: printedOutline(copy, request) }),
  }
}

export function likenessOf(state: State, ship: Ship, request: PrintRequest): Portrait {
  const { silhouette, condition, parts, colour, picture } = printedBlock(state, ship, request)
  return { silhouette, condition, parts, colour, picture }
}

/** A print is called after its one ship, else their fleet, else the campaign. */
export function printTitle(state: State, ships: readonly Ship[]): string {
  const [first, second] = ships
  if (first && !second) return first.name
  const fleetId = first?.fleetId
  const fleet = fleetId && ships.every((ship) => ship.fleetId === fleetId) ? state.fleets[fleetId] : null
  return fleet && !fleet.archived ? fleet.name : state.name
}
