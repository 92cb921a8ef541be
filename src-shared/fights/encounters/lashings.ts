import { Combatant } from '../../records/encounters'
import { combatant, everyone, type Fight } from './fight'
import { absence, idleness } from './standing'

export function boarderIds({ boardedById, alsoBoardedByIds }: Combatant): string[] {
  return boardedById === null ? [] : [boardedById, ...alsoBoardedByIds]
}

export function setBoarders(one: Combatant, [first, ...others]: readonly string[]): void {
  Object.assign(one, { boardedById: first ?? null, alsoBoardedByIds: others })
}

/** The ships that hold her. A boarder who has surrendered holds nobody. */
export function boardersOf(fight: Fight, one: Combatant): Combatant[] {
  return boarderIds(one)
    .map((id) => combatant(fight, id))
    .filter((boarder) => !idleness(fight, boarder))
}

export function isRestrained(fight: Fight, one: Combatant): boolean {
  return one.boardedById !== null && boardersOf(fight, one).length > 0
}

export function holds(boarder: Pick<Combatant, 'id'>, one: Combatant): boolean {
  return one.boardedById === boarder.id || one.alsoBoardedByIds.includes(boarder.id)
}

/** Her boarders, or with none those whom she has boarded. */
export function lashedTo(fight: Fight, one: Combatant): Combatant[] {
  if (isRestrained(fight, one)) return boardersOf(fight, one)
  return everyone(fight).filter((other) => holds(one, other) && !absence(fight, other))
}

/** Releases every ship that she has boarded. */
export function letGo(fight: Fight, boarder: Pick<Combatant, 'id'>): void {
  for (const one of everyone(fight).filter((other) => holds(boarder, other)))
    setBoarders(
      combatant(fight, one.id),
      boarderIds(one).filter((id) => id !== boarder.id),
    )
}
