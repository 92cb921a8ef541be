import { plain } from '../../basics/lookup'
import type { Combatant } from '../../records/encounters'
import { creatureOf, type Fight } from '../encounters/fight'

/** Creatures of one kind and name on one side share an initiative. One with a name of its own has its own. */
export function isLike(one: Combatant, other: Combatant): boolean {
  const [a, b] = [creatureOf(one), creatureOf(other)]
  if (!a?.species || a.species !== b?.species || one.side !== other.side) return false
  return splitName(a.name).stem === splitName(b.name).stem
}

/** Gathers like creatures that have the same initiative, and keeps the order. Anyone else is a group of one. */
export function inGroups(some: readonly Combatant[]): Combatant[][] {
  const groups: Combatant[][] = []
  for (const one of some) {
    const group = groups.find(([first]) => isLike(first!, one) && first!.initiative === one.initiative)
    if (group) group.push(one)
    else groups.push([one])
  }
  return groups
}

export function inTurnOrder({ encounter }: Fight): Combatant[] {
  const all = plain(encounter.combatants)
  return plain(encounter.order).map((id) => all[id]!)
}

/** Whoever has the turn, and those of its group who come after it. */
export function restOfGroup(fight: Fight): Combatant[] {
  const order = inTurnOrder(fight)
  const place = order.findIndex(({ id }) => id === fight.encounter.turnId)
  return place < 0 ? [] : inGroups(order.slice(place))[0]!
}

/** "Bandit 3" is "Bandit" and "3". */
export function splitName(name: string): { stem: string; number: string | undefined } {
  const [, stem, number] = /^(.*?)(?: (\d+))?$/.exec(name)!
  return { stem: stem!, number }
}

/** "Bandit × 8", or the name of one alone. */
export function groupName(group: readonly Combatant[]): string {
  const { name } = creatureOf(group[0]!)!
  return group.length === 1 ? name : `${splitName(name).stem} × ${group.length}`
}
