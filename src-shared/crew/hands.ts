import { clamp } from '../numbers'
import type { Ship } from '../ships/schema'

/** With nobody left there is no mutiny either. */
export function setHands({ crew }: Pick<Ship, 'crew'>, hands: number): void {
  crew.hands = hands
  if (hands === 0) crew.isMutinous = false
}

/** Takes as many as she has, up to those wanted, and returns how many that was. */
export function takeHands(ship: Pick<Ship, 'crew'>, wanted: number): number {
  const taken = clamp(wanted, 0, ship.crew.hands)
  setHands(ship, ship.crew.hands - taken)
  return taken
}
