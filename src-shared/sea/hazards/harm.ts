import { counted, figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import { takeHands, loseHands } from '../../ships/crew/hands'
import { shiftScore } from '../../ships/crew/quality'
import { isWrecked } from '../../ships/ship/damage'
import { partsOf, type Part } from '../../ships/ship/parts'

/** What the sea can damage. A hull section is left out, or the hull would be hit twice. */
export function exposedParts(ship: Ship): Part[] {
  return partsOf(ship).filter((part) => part.hp !== null && !part.sharesHull)
}

/** These two return a clause for the log. */
export function loseQuality(ship: Ship, loss: number, { rules }: Table): string {
  return `quality falls by ${Math.abs(shiftScore(ship, 'quality', -Math.max(0, loss), rules))}`
}

export function rollHandsLost(ship: Ship, dice: string, table: Table, asksGm = true): string {
  const rolled = table.roll({ name: 'lost', dice, purpose: `Sailors lost from ${ship.name}` })
  const lost = asksGm ? loseHands(ship, rolled, table.rules) : takeHands(ship, rolled)
  return `${counted(lost, 'sailor is', 'sailors are')} lost`
}

/** A sentence to add if the ship is now wrecked or destroyed. */
export function wreckWords(ship: Ship): string {
  if (ship.destroyed) return ' She is destroyed.'
  if (!isWrecked(ship)) return ''
  return ship.fate === 'sinking' ? ' She is wrecked, and sinking.' : ' She is wrecked.'
}

/** The total can be more than any one component has, so it says that it is shared. */
export function lossWords(hp: number, partsHit: number): string {
  return `she loses ${figure(hp)} HP${hp > 0 && partsHit > 1 ? ' across her components' : ''}`
}
