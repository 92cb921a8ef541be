import { clamp } from '../../basics/numbers'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { promptGm } from './prompts'

/** With nobody left there is no mutiny either. */
export function setHands({ crew }: Pick<Ship, 'crew'>, hands: number): void {
  crew.hands = hands
  if (hands === 0) crew.isMutinous = false
}

/** Removes up to `wanted` sailors, and returns how many were removed. */
export function takeHands(ship: Pick<Ship, 'crew'>, wanted: number): number {
  const taken = clamp(wanted, 0, ship.crew.hands)
  setHands(ship, ship.crew.hands - taken)
  return taken
}

/** Takes casualties, asks the GM whether to lower quality, and returns how many were lost. */
export function loseHands(ship: Ship, wanted: number, rules: Rules): number {
  const lost = takeHands(ship, wanted)
  if (lost > 0) promptGm(ship, 'casualties', rules)
  return lost
}
