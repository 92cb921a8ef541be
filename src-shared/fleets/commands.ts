import { name, oneOf, reference } from '../campaign/fields'
import { active, claimName, findDeleted, freeName } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import { assignGiven, rule } from '../campaign/rule'
import { newId } from '../campaign/state'
import { findPort, moveTo } from '../ports/ports'
import { counted } from '../text/words'
import { findFleet, nextColour, shipsOf } from './fleets'
import { colour, SIDES } from './schema'

const addFleet = rule(
  { name, colour: colour.optional(), side: oneOf(SIDES).default('party') },
  (state, command, table) => {
    const id = newId(state, 'fleet')
    claimName(active(state.fleets), command.name, 'fleet')
    state.fleets[id] = {
      id,
      name: command.name,
      archived: false,
      colour: command.colour ?? nextColour(state),
      side: command.side,
    }
    table.log(`Made the fleet ${command.name}.`)
  },
)

const editFleet = rule(
  { fleet: reference, name: name.optional(), colour: colour.optional(), side: oneOf(SIDES).optional() },
  (state, { fleet: which, ...given }, table) => {
    const fleet = findFleet(state, which)
    const isRenamed =
      given.name !== undefined && claimName(active(state.fleets), given.name, 'fleet', fleet.id) !== fleet.name
    table.log(isRenamed ? `Renamed the fleet ${fleet.name} to ${given.name}.` : `Changed the fleet ${fleet.name}.`)
    assignGiven(fleet, given)
  },
)

const moveFleet = rule({ fleet: reference, port: reference.nullable() }, (state, command, table) => {
  const fleet = findFleet(state, command.fleet)
  const port = command.port === null ? null : findPort(state, command.port)
  const ships = shipsOf(state, fleet).filter((ship) => !ship.destroyed && ship.fate !== 'lost')
  const [move] = ships.map((ship) => moveTo(ship, port))
  table.log(`${fleet.name} ${move ?? refuse(`${fleet.name} has no ships to move.`)}.`)
})

const deleteFleet = rule({ fleet: reference }, (state, command, table) => {
  const fleet = findFleet(state, command.fleet)
  const ships = shipsOf(state, fleet).length
  fleet.archived = true
  table.log(`Deleted the fleet ${fleet.name}${ships > 0 ? `, leaving ${counted(ships, 'ship')} in no fleet` : ''}.`)
})

const restoreFleet = rule({ fleet: reference }, (state, command, table) => {
  const fleet = findDeleted(state.fleets, command.fleet, 'fleet')
  fleet.name = freeName(active(state.fleets), fleet.name)
  fleet.archived = false
  table.log(`Brought back the fleet ${fleet.name}.`)
})

export const fleetCommands = {
  'fleet.add': addFleet,
  'fleet.edit': editFleet,
  'fleet.move': moveFleet,
  'fleet.delete': deleteFleet,
  'fleet.restore': restoreFleet,
}
