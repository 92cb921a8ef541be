import { count, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted, figure, listed, spelledOut } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Ship } from '../../records/ships'
import { requireAlongside } from '../ports/ports'
import { requireAfloat } from '../ship/damage'
import { findShip } from '../ship/ships'
import { setHands, takeHands } from './hands'
import { requireObedient } from './mutiny'
import { say } from '../../basics/text/say'

export function requireAboard(ship: Ship, who: 'hand' | 'passenger', wanted: number): void {
  const aboard = ship.crew[`${who}s`]
  if (wanted > aboard) refuse(`${ship.name} has ${counted(aboard, who)}, not ${figure(wanted)}.`)
}

/** Hands who man an empty ship bring their quality and morale; those who join a crew take on its own. */
export function joinHands(from: Ship, to: Ship, hands: number): void {
  if (hands === 0) return
  requireAboard(from, 'hand', hands)
  requireObedient(from)
  requireInService(to)
  if (to.crew.hands === 0) Object.assign(to.crew, { quality: from.crew.quality, morale: from.crew.morale })
  takeHands(from, hands)
  setHands(to, to.crew.hands + hands)
}

/** Without this, her hands would serve unpaid. */
export function requireInService(ship: Ship): void {
  if (ship.service !== 'in-service')
    refuse(`${ship.name} is ${spelledOut(ship.service)}, and has no hands. Put her in service first.`)
}

export const transferCrew = rule(
  { from: reference, to: reference, hands: count.default(0), passengers: count.default(0) },
  (state, { hands, passengers, ...command }, table) => {
    const from = findShip(state, command.from)
    const to = findShip(state, command.to)
    if (hands + passengers === 0) refuse('Say how many "hands" or "passengers" go across.')
    if (from.id === to.id) refuse(`They are already aboard ${from.name}. Choose another ship.`)
    requireAlongside(state, from, to)
    requireAfloat(to)
    requireAboard(from, 'passenger', passengers)
    joinHands(from, to, hands)
    from.crew.passengers -= passengers
    from.crew.rowingPassengers = Math.min(from.crew.rowingPassengers, from.crew.passengers)
    to.crew.passengers += passengers
    const who = [...(hands ? [counted(hands, 'hand')] : []), ...(passengers ? [counted(passengers, 'passenger')] : [])]
    table.log(say`${listed(who)} went across from ${from} to ${to}.`)
  },
)
