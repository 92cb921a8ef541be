import type { Ship } from '../ships/schema'

/** With nobody left there is no mutiny either. */
export function setHands({ crew }: Pick<Ship, 'crew'>, hands: number): void {
  crew.hands = hands
  if (hands === 0) crew.isMutinous = false
}
