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

/** A null port is the open sea, and a null fleet is none. */
export const moveShip = rule(
  { ship: reference, port: reference.nullish(), fleet: reference.nullish() },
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
    if (moves.length === 0) refuse(`Say which "port" or "fleet" ${ship.name} is to move to.`)
    table.log(say`${ship} ${joinedBy(moves, listed)}.`)
  },
)

export const noteShip = rule(
  { ship: reference, notes: prose.optional(), secret: prose.optional() },
  (state, { notes, secret, ...command }, table) => {
    const ship = findShip(state, command.ship)
    assignGiven(ship, { notes, secret })
    table.log(say`Wrote ${ship}'s notes.`)
  },
)

/** Null takes her own picture away, and our drawing stands in again. */
export const pictureShip = rule({ ship: reference, picture: Picture.nullable() }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  ship.picture = command.picture
  table.log(command.picture ? say`Gave ${ship} a picture.` : say`Removed ${ship}'s picture.`)
})

export const shipArchive = archiveRules({
  field: 'ship',
  things: (state) => state.ships,
  rivals: accountHolders,
  leaving: lowerBoats,
})
