import * as z from 'zod'
import { reference } from '../../basics/fields'
import { rule } from '../../engine/rule'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { fleetOf } from '../fleets/fleets'
import { findShip } from './ships'
import { say } from '../../basics/text/say'

/** Whether the players know her figures. Until the GM says, they know all but enemy and neutral ships. */
export function isKnown(state: Pick<State, 'fleets'>, ship: Ship): boolean {
  // A deleted fleet still counts, so that deleting it gives nothing away.
  const side = ship.fleetId === null ? undefined : state.fleets[ship.fleetId]?.side
  return ship.revealed ?? (side !== 'enemy' && side !== 'neutral')
}

/** The party's own: in one of their fleets, or in none and with owners. */
export function isPartyShip(state: Pick<State, 'fleets'>, ship: Ship): boolean {
  const fleet = fleetOf(state, ship)
  return fleet ? fleet.side === 'party' : ship.holdings.length > 0
}

/** Null leaves it to her fleet's side again. */
export const revealShip = rule(
  { ship: reference, revealed: z.boolean().nullable().default(true) },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    ship.revealed = command.revealed
    table.log(say`${ship}'s figures are ${isKnown(state, ship) ? 'known to' : 'kept from'} the players.`)
  },
)
