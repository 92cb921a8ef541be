import * as z from 'zod'
import { oneOf, reference } from '../campaign/fields'
import { active, pick } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import type { State } from '../campaign/state'
import { findFleet, shipsOf } from '../fleets/fleets'
import type { Ship } from '../ships/schema'

export const LAYOUTS = ['card'] as const
export type LayoutName = (typeof LAYOUTS)[number]

export const PAPERS = ['letter', 'a4'] as const
export type Paper = (typeof PAPERS)[number]

/** What to print, and how. With neither ships nor a fleet named, it is every ship. */
export const PrintRequest = z.strictObject({
  ships: z.array(reference).default([]),
  fleet: reference.optional(),
  layout: oneOf(LAYOUTS).default('card'),
  paper: oneOf(PAPERS).default('letter'),
  /** Leaves the GM's secrets out of the file. */
  players: z.boolean().default(false),
})
export type PrintRequest = z.output<typeof PrintRequest>

/** The fleet's ships and then those named, each once. */
export function shipsToPrint(state: State, request: PrintRequest): Ship[] {
  const afloat = active(state.ships)
  const byId = new Map(afloat.map((ship) => [ship.id, ship]))
  const fleet = request.fleet === undefined ? null : findFleet(state, request.fleet)
  const named = request.ships.map((ship) => byId.get(ship) ?? pick(afloat, ship, 'ship'))
  const ships = fleet || named.length > 0 ? [...new Set([...(fleet ? shipsOf(state, fleet) : []), ...named])] : afloat
  return ships.length > 0 ? ships : refuse(`${fleet?.name ?? 'This campaign'} has no ships to print. Add one first.`)
}

/** A print is called after its one ship, else their fleet, else the campaign. */
export function printTitle(state: State, ships: readonly Ship[]): string {
  const [first, second] = ships
  if (first && !second) return first.name
  const fleetId = first?.fleetId
  const fleet = fleetId && ships.every((ship) => ship.fleetId === fleetId) ? state.fleets[fleetId] : null
  return fleet && !fleet.archived ? fleet.name : state.name
}
