import { name, oneOf, reference } from '../../basics/fields'
import { active, claimName, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { archiveRules } from '../../engine/archive'
import { described, assignGiven, rule } from '../../engine/rule'
import { colour, SIDES, type Fleet } from '../../records/fleets'
import type { State } from '../../records/state'
import { findPort, moveTo } from '../ports/ports'
import { isGone } from '../ship/damage'
import { findFleet, makeFleet, shipsOf } from './fleets'
import { say } from '../../basics/text/say'

const fleetColour = colour.optional().describe('Its colour, such as `"#2f5f9e"`.')
const side = oneOf(SIDES).describe('Whose side it is on.')
const addFleet = rule({ name, colour: fleetColour, side: side.default('party') }, (state, command, table) => {
  table.log(say`Added the fleet ${makeFleet(state, command)}.`)
})

/** A ship that changes sides leaves her voyage. When her whole fleet does, she has not been taken, so she sails on. */
function keepVoyagesGoing(state: State, fleet: Fleet): void {
  const ships = plain(state.ships)
  for (const { id, members } of Object.values(plain(state.voyages))) {
    members.forEach(({ shipId, isEnemy }, place) => {
      if (ships[shipId]!.fleetId === fleet.id) state.voyages[id]!.members[place]!.isEnemy = !isEnemy
    })
  }
}

const editFleet = rule(
  { fleet: reference, name: name.optional(), colour: fleetColour, side: side.optional() },
  (state, { fleet: which, ...given }, table) => {
    const fleet = findFleet(state, which)
    const isRenamed =
      given.name !== undefined && claimName(active(state.fleets), given.name, 'fleet', fleet.id) !== fleet.name
    table.log(isRenamed ? say`Renamed the fleet ${fleet} to ${given.name!}.` : say`Changed the fleet ${fleet}.`)
    if (given.side && (given.side === 'enemy') !== (fleet.side === 'enemy')) keepVoyagesGoing(state, fleet)
    assignGiven(fleet, given)
  },
)

const moveFleet = rule(
  { fleet: reference, port: reference.nullable().describe('The port to move to, or null for at sea.') },
  (state, command, table) => {
    const fleet = findFleet(state, command.fleet)
    const port = command.port === null ? null : findPort(state, command.port)
    const ships = shipsOf(state, fleet).filter((ship) => !isGone(ship))
    // Carriers first, so that their boats are already there.
    const inOrder = ships.toSorted((a, b) => Number(a.carrierId !== null) - Number(b.carrierId !== null))
    const [move] = inOrder.map((ship) => moveTo(state, ship, port))
    table.log(say`${fleet} ${move ?? refuse(`${fleet.name} has no ships to move.`)}.`)
  },
)

const archive = archiveRules({
  field: 'fleet',
  things: (state) => state.fleets,
  leaving: (state, fleet) => (shipsOf(state, fleet).length > 0 ? 'Its ships are now in no fleet.' : ''),
})

export const fleetCommands = {
  'fleet.add': described('Adds a fleet.', addFleet),
  'fleet.edit': described("Changes a fleet's name, colour or side.", editFleet),
  'fleet.move': described('Moves every ship of a fleet to a port or to sea. No time passes.', moveFleet),
  'fleet.delete': described('Deletes a fleet. Its ships are then in no fleet.', archive.delete),
  'fleet.restore': described('Restores a deleted fleet, with its ships.', archive.restore),
}
