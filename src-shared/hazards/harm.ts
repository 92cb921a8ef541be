import type { Table } from '../campaign/table'
import { takeHands } from '../crew/hands'
import { promptGm } from '../crew/prompts'
import { shiftScore } from '../crew/quality'
import { isWrecked } from '../ships/damage'
import { partsOf, type Part } from '../ships/parts'
import type { Ship } from '../ships/schema'
import { counted } from '../text/words'

/** What the sea can damage. A hull section is left out, or the hull would be hit twice. */
export function exposedParts(ship: Ship): Part[] {
  return partsOf(ship).filter((part) => part.hp !== null && !part.sharesHull)
}

/** These three return a clause for the log. */
export function loseQuality(ship: Ship, loss: number, { rules }: Table): string {
  return `quality falls by ${Math.abs(shiftScore(ship, 'quality', -Math.max(0, loss), rules))}`
}

export function loseHands(ship: Ship, dice: string, table: Table): string {
  const rolled = table.roll({ name: 'lost', dice, purpose: `Hands lost from ${ship.name}` })
  const lost = takeHands(ship, rolled)
  return `${counted(lost, 'hand is', 'hands are')} lost`
}

export function loseHandsAndAsk(ship: Ship, dice: string, table: Table): string {
  const clause = loseHands(ship, dice, table)
  promptGm(ship, 'casualties', table.rules)
  return clause
}

/** A sentence to add if that was the end of her. */
export function wreckWords(ship: Ship): string {
  if (ship.destroyed) return ' She is destroyed.'
  if (!isWrecked(ship)) return ''
  return ship.fate === 'sinking' ? ' She is wrecked, and sinking.' : ' She is wrecked.'
}
