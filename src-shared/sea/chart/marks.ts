import { active } from '../../basics/lookup'
import type { Point } from '../../records/chart'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { fleetOf } from '../../ships/fleets/fleets'
import { portOf } from '../../ships/ports/ports'
import { isGone } from '../../ships/ship/damage'
import { positionOf, voyageOf } from '../voyages/voyages'

/** Ships that are in one place at sea. */
export interface Sighting {
  ships: Ship[]
  at: Point
  /** Null if they are not under way. */
  heading: number | null
  colour: string | null
  voyageId: string | null
}

export function shipsAtSea(state: State): Sighting[] {
  const sightings = new Map<string, Sighting>()
  for (const ship of active(state.ships)) {
    const at = isGone(ship) || ship.carrierId !== null || portOf(state, ship) ? null : positionOf(state, ship)
    if (!at) continue
    const voyage = voyageOf(state, ship)
    const key = `${at.x} ${at.y} ${voyage?.id}`
    const heading = voyage?.route[voyage.leg]!.heading ?? null
    const sighting = {
      ships: [],
      at,
      heading,
      colour: fleetOf(state, ship)?.colour ?? null,
      voyageId: voyage?.id ?? null,
    }
    if (!sightings.has(key)) sightings.set(key, sighting)
    sightings.get(key)!.ships.push(ship)
  }
  return [...sightings.values()]
}
