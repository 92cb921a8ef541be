import * as z from 'zod'
import { reference, revealed } from '../../basics/fields'
import { find } from '../../basics/lookup'
import { say } from '../../basics/text/say'
import { described, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { fleetOf } from '../fleets/fleets'
import { findShip } from './ships'

type Fleets = Pick<State, 'fleets'>

function isOnKnownSide(state: Fleets, { fleetId }: Ship): boolean {
  // A deleted fleet still counts, so that deleting it gives nothing away.
  const side = fleetId === null ? undefined : state.fleets[fleetId]?.side
  return side !== 'enemy' && side !== 'neutral'
}

/** Reads the stored fact. Until the GM says, the players know all but enemy and neutral ships. */
export function isKnown(state: Fleets, ship: Ship): boolean {
  return ship.revealed ?? isOnKnownSide(state, ship)
}

/** The party's own: in one of their fleets, or in none and with owners. It says nothing of what is secret. */
export function isPartyShip(state: Fleets, ship: Ship): boolean {
  const fleet = fleetOf(state, ship)
  return fleet ? fleet.side === 'party' : ship.holdings.length > 0
}

/** Changes her fleet, and leaves her known or secret as she was. */
export function changeFleetOnly(state: Fleets, ship: Ship, fleetId: string | null): void {
  const wasKnown = isKnown(state, ship)
  ship.fleetId = fleetId
  if (isKnown(state, ship) !== wasKnown) ship.revealed = wasKnown
}

/** A prize joins her captor's fleet. The players learn of her only if the captor is one of theirs. */
export function joinCaptor(state: Fleets, prize: Ship, captor: Ship): void {
  changeFleetOnly(state, prize, captor.fleetId)
  if (isKnown(state, captor) && isOnKnownSide(state, captor)) prize.revealed = null
}

const secrecyWords = (isShown: boolean): string => (isShown ? 'revealed to the players' : 'secret from the players')

const revealShip = rule(
  {
    ship: reference,
    revealed: z
      .boolean()
      .nullable()
      .default(true)
      .describe('Whether the players know her. With null, they know her unless her fleet is enemy or neutral.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    ship.revealed = command.revealed
    table.log(say`${ship} is ${secrecyWords(isKnown(state, ship))}.`)
  },
)

function reveal(thing: { id: string; name: string; revealed: boolean }, isShown: boolean, table: Table): void {
  thing.revealed = isShown
  table.log(say`${thing} is ${secrecyWords(isShown)}.`)
}

export const revealCommands = {
  'ship.reveal': described('Reveals a ship to the players, or makes her secret.', revealShip),
  'owner.reveal': described(
    'Reveals an owner to the players, or makes the owner secret.',
    rule({ owner: reference, revealed }, (state, command, table) =>
      reveal(find(state.owners, command.owner, 'owner'), command.revealed, table),
    ),
  ),
  'person.reveal': described(
    'Reveals a person to the players, or makes the person secret.',
    rule({ person: reference, revealed }, (state, command, table) =>
      reveal(find(state.people, command.person, 'person'), command.revealed, table),
    ),
  ),
  'port.reveal': described(
    'Reveals a port to the players, or makes it secret.',
    rule({ port: reference, revealed }, (state, command, table) =>
      reveal(find(state.ports, command.port, 'port'), command.revealed, table),
    ),
  ),
}
