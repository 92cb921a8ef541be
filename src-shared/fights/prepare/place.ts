import type { Combatant } from '../../records/encounters'
import type { Fight } from '../encounters/fight'
import { atClearance, type PlotPoint } from '../encounters/geometry'
import { outlineOf } from '../encounters/ranges'
import { flagshipOf } from '../encounters/standing'

export function putAt(fight: Fight, one: Combatant, { x, y }: PlotPoint): void {
  const origin = one.isWaiting ? flagshipOf(fight) : undefined
  Object.assign(one, { x: x - (origin?.x ?? 0), y: y - (origin?.y ?? 0) })
}

/** On a bearing from another, with so much open water between them. */
export function place(fight: Fight, one: Combatant, from: Combatant, toward: number, feet: number): void {
  putAt(fight, one, atClearance(outlineOf(fight, from), outlineOf(fight, one), toward, feet))
}

/** It stays where it is, though a latecomer's place is counted from the flagship. */
export function setWaiting(fight: Fight, one: Combatant, isWaiting: boolean): void {
  const where = outlineOf(fight, one)
  one.isWaiting = isWaiting
  putAt(fight, one, where)
}
