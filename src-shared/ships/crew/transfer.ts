import { count, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted, figure, listed } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Ship } from '../../records/ships'
import { requireAlongside } from '../ports/ports'
import { requireAfloat } from '../ship/damage'
import { findShip } from '../ship/ships'
import { setHands, takeHands } from './hands'
import { requireObedient } from './mutiny'
import { say } from '../../basics/text/say'

export function requireAboard(ship: Ship, who: 'sailor' | 'passenger', wanted: number): void {
  const aboard = who === 'sailor' ? ship.crew.hands : ship.crew.passengers
  if (wanted > aboard) refuse(`${ship.name} has ${counted(aboard, who)}, not ${figure(wanted)}.`)
}

/** Sailors keep their quality and morale only if the ship that they join has no sailors. */
export function joinHands(from: Ship, to: Ship, hands: number): void {
  if (hands === 0) return
  requireAboard(from, 'sailor', hands)
  requireObedient(from)
  requireInService(to)
  if (to.crew.hands === 0) Object.assign(to.crew, { quality: from.crew.quality, morale: from.crew.morale })
  takeHands(from, hands)
  setHands(to, to.crew.hands + hands)
}

/** Without this, her sailors would work unpaid. */
export function requireInService(ship: Ship): void {
  if (ship.service !== 'in-service')
    refuse(
      `${ship.name} is ${ship.service === 'carried' ? 'carried as a boat' : 'out of service'}, and has no sailors. Return her to service first.`,
    )
}

export const transferCrew = rule(
  {
    from: reference.describe('The ship that they leave.'),
    to: reference.describe('The ship that they join.'),
    hands: count.default(0).describe('How many sailors move.'),
    passengers: count.default(0).describe('How many passengers move.'),
  },
  (state, { hands, passengers, ...command }, table) => {
    const from = findShip(state, command.from)
    const to = findShip(state, command.to)
    if (hands + passengers === 0) refuse('Give the number of sailors ("hands") or passengers to move.')
    if (from.id === to.id) refuse(`They are already aboard ${from.name}. Choose another ship.`)
    requireAlongside(state, from, to)
    requireAfloat(to)
    requireAboard(from, 'passenger', passengers)
    joinHands(from, to, hands)
    from.crew.passengers -= passengers
    from.crew.rowingPassengers = Math.min(from.crew.rowingPassengers, from.crew.passengers)
    to.crew.passengers += passengers
    const who = [
      ...(hands ? [counted(hands, 'sailor')] : []),
      ...(passengers ? [counted(passengers, 'passenger')] : []),
    ]
    table.log(say`${listed(who)} moved from ${from} to ${to}.`)
  },
)
