import { name, prose, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { listed } from '../../basics/text/words'
import { archiveRules } from '../../engine/archive'
import { assignGiven, rule } from '../../engine/rule'
import { Picture } from '../../records/pictures'
import { lowerBoats } from '../crew/service'
import { findFleet } from '../fleets/fleets'
import { findPort, moveTo } from '../ports/ports'
import { changeFleetOnly } from './reveal'
import { accountHolders, claimAccountName, findShip } from './ships'
import { joinedBy, say, type Words } from '../../basics/text/say'

export const renameShip = rule({ ship: reference, name }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  table.log(say`Renamed ${ship} to ${command.name}.`)
  ship.name = claimAccountName(state, command.name, ship.id)
})

export const moveShip = rule(
  {
    ship: reference,
    port: reference.nullish().describe('The port to move her to, or null for at sea.'),
    fleet: reference.nullish().describe('The fleet to move her to, or null for no fleet.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const moves: Words[] = []
    if (command.fleet !== undefined) {
      const fleet = command.fleet === null ? null : findFleet(state, command.fleet)
      if (fleet) ship.fleetId = fleet.id
      else changeFleetOnly(state, ship, null)
      moves.push(fleet ? `joined ${fleet.name}` : 'left her fleet')
    }
    if (command.port !== undefined)
      moves.push(moveTo(state, ship, command.port === null ? null : findPort(state, command.port)))
    if (moves.length === 0) refuse(`Choose a port or a fleet to move ${ship.name} to.`)
    table.log(say`${ship} ${joinedBy(moves, listed)}.`)
  },
)

export const noteShip = rule(
  {
    ship: reference,
    notes: prose.optional().describe('Notes that are printed on her card.'),
    secret: prose.optional().describe('Notes for the GM. They are printed only when you ask for them.'),
  },
  (state, { notes, secret, ...command }, table) => {
    const ship = findShip(state, command.ship)
    assignGiven(ship, { notes, secret })
    table.log(say`Changed ${ship}'s notes.`)
  },
)

export const pictureShip = rule(
  {
    ship: reference,
    picture: Picture.nullable().describe('The picture. Null removes it, and the built-in drawing is used again.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    ship.picture = command.picture
    table.log(command.picture ? say`Gave ${ship} a picture.` : say`Removed ${ship}'s picture.`)
  },
)

export const shipArchive = archiveRules({
  field: 'ship',
  things: (state) => state.ships,
  rivals: accountHolders,
  leaving: lowerBoats,
})
