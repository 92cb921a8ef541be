import { active, claimName, find, plain } from '../../basics/lookup'
import { FLEET_COLOURS, type Fleet, type Side } from '../../records/fleets'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'

export function findFleet(state: State, reference: string): Fleet {
  return find(state.fleets, reference, 'fleet')
}

/** A ship remembers a deleted fleet, so that restoring it brings her back in. */
export function fleetOf(state: Pick<State, 'fleets'>, ship: Ship): Fleet | null {
  const fleet = ship.fleetId === null ? undefined : state.fleets[ship.fleetId]
  return fleet && !fleet.archived ? fleet : null
}

export function shipsOf(state: State, fleet: Fleet): Ship[] {
  return active(plain(state.ships)).flatMap((ship) => (ship.fleetId === fleet.id ? [state.ships[ship.id]!] : []))
}

export function nextColour(state: State): string {
  const colours = Object.values(FLEET_COLOURS)
  const fleets = active(plain(state.fleets))
  return (
    colours.find((colour) => fleets.every((fleet) => fleet.colour !== colour)) ??
    colours[fleets.length % colours.length]!
  )
}

export function makeFleet(
  state: State,
  { name, side, colour = nextColour(state) }: { name: string; side: Side; colour?: string | undefined },
): Fleet {
  const id = newId(state, 'fleet')
  return (state.fleets[id] = {
    id,
    name: claimName(active(state.fleets), name, 'fleet'),
    archived: false,
    colour,
    side,
  })
}

export function isEnemy(state: Pick<State, 'fleets'>, ship: Ship): boolean {
  return fleetOf(state, ship)?.side === 'enemy'
}
