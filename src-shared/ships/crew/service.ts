import { count, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { counted, listed } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { requireAlongside, requirePort } from '../ports/ports'
import { requireAfloat } from '../ship/damage'
import { boatsOf, findShip } from '../ship/ships'
import { setHands } from './hands'
import { requireUnmanaged } from './managed'
import { requireObedient } from './mutiny'
import { berthPerson } from './people'
import { joinHands } from './transfer'
import { say } from '../../basics/text/say'
import { isKnown } from '../ship/reveal'

/** Her boats have owners of their own, so they do not go with her. Returns a sentence for the log, or nothing. */
export function lowerBoats(state: State, ship: Ship): string {
  const boats = boatsOf(state, ship)
  for (const { id } of boats) Object.assign(state.ships[id]!, { service: 'in-service', carrierId: null })
  const names = listed(boats.map(({ name }) => name))
  return names && `${names} ${boats.length > 1 ? 'are' : 'is'} no longer carried.`
}

/** When she is taken or sold, her hired captain, mutineers, carrier and boats have no more to do with her. */
export function changeMasters(state: State, ship: Ship, table: Table): void {
  if (!isKnown(state, ship)) ship.secretUntil = table.lineId
  const lowered = lowerBoats(state, ship)
  if (lowered) table.note(lowered)
  Object.assign(ship, { management: null, carrierId: null })
  if (ship.service === 'carried' || ship.crew.hands > 0) ship.service = 'in-service'
  Object.assign(ship.crew, { isMutinous: false, prompts: [] })
}

export const layUp = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  if (ship.service === 'laid-up') refuse(`${ship.name} is already out of service.`)
  requireUnmanaged(ship, table.rules)
  requireObedient(ship)
  if (ship.fate !== 'beached') requirePort(state, ship, 'taking her out of service')
  table.log(say`Took ${ship} out of service, and dismissed ${counted(ship.crew.hands, 'sailor')}.`)
  Object.assign(ship, { service: 'laid-up', carrierId: null })
  Object.assign(ship.crew, { hands: 0, effects: [], prompts: [], isDueLeave: false })
})

export const commission = rule(
  {
    ship: reference,
    hands: count
      .optional()
      .describe(
        "How many sailors she gets. By default a ship gets her listed crew, and a boat gets none. A boat's sailors come from the ship that carries her.",
      ),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    if (ship.service === 'in-service') refuse(`${ship.name} is already in service.`)
    const carrier = ship.carrierId === null ? null : state.ships[ship.carrierId]!
    Object.assign(ship, { service: 'in-service', carrierId: null })
    if (carrier && !carrier.archived) joinHands(carrier, ship, command.hands ?? 0)
    else {
      const { quality, morale } = table.rules.crew
      if (ship.crew.hands === 0) Object.assign(ship.crew, { quality: quality.start, morale: morale.start })
      setHands(ship, command.hands ?? (ship.crew.hands || (ship.design.crew ?? 0)))
    }
    table.log(say`Returned ${ship} to service, with ${counted(ship.crew.hands, 'sailor')}.`)
  },
)

/** Everyone aboard the boat joins the ship that carries her. */
export const carry = rule(
  { ship: reference.describe('The ship that carries the boat.'), boat: reference.describe('The ship to be carried.') },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const boat = findShip(state, command.boat)
    if (ship.id === boat.id) refuse(`${ship.name} cannot carry herself.`)
    if (ship.service === 'carried') refuse(`${ship.name} is carried as a boat, so she cannot carry another.`)
    const [own] = boatsOf(state, boat)
    if (own) refuse(`${boat.name} carries ${own.name}, so she cannot be carried herself.`)
    const [room, length] = [ship.design.length, boat.design.length]
    if (room !== null && length !== null && length >= room)
      refuse(
        `${boat.name} is ${feet(length)} long. ${ship.name} can only carry a boat shorter than her own ${feet(room)}`,
      )
    for (const one of [ship, boat]) requireAfloat(one)
    requireUnmanaged(boat, table.rules)
    requireObedient(boat)
    requireAlongside(state, ship, boat)

    table.note(`${counted(boat.crew.hands, 'sailor')} joined ${ship.name}.`)
    joinHands(boat, ship, boat.crew.hands)
    ship.crew.passengers += boat.crew.passengers
    Object.assign(boat.crew, { passengers: 0, rowingPassengers: 0 })
    for (const { personId } of [...boat.crew.berths]) berthPerson(state, state.people[personId]!, ship, [])
    Object.assign(boat, { service: 'carried', carrierId: ship.id })
    table.log(say`${ship} now carries ${boat} as her boat.`)
  },
)
