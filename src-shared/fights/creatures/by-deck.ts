import type { Combatant } from '../../records/encounters'
import { creatureOf, nameOf, type Fight } from '../encounters/fight'
import { groupName, isLike } from '../turns/groups'

const isWith = (one: Combatant, other: Combatant): boolean =>
  isLike(one, other) && creatureOf(one)!.aboardId === creatureOf(other)!.aboardId && one.isWaiting === other.isWaiting

/** Like creatures on one deck are listed together. Anyone else is a group of one. */
export function byDeck(some: readonly Combatant[]): Combatant[][] {
  const groups: Combatant[][] = []
  for (const one of some) {
    const group = groups.find(([first]) => isWith(first!, one))
    if (group) group.push(one)
    else groups.push([one])
  }
  return groups
}

export function listedName(fight: Fight, group: readonly Combatant[]): string {
  return group.length === 1 ? nameOf(fight, group[0]!) : groupName(group)
}
