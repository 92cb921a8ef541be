import type { Combatant, Creature } from '../../records/encounters'
import { combatant, creatureOf, type Fight, type Play } from './fight'

export const USUAL_AC = 10
const HIGHEST_AC = 40

/** As given in this encounter, or else as the person has it; null if neither is known. */
export function armourOfCreature({ state }: Fight, { ac, personId }: Creature): number | null {
  return ac ?? (personId === null ? null : state.people[personId]!.ac)
}

/** Asks the GM for an AC that is not known, and keeps the answer for the rest of the encounter. */
export function askArmour(play: Play, target: Combatant): number {
  const creature = creatureOf(combatant(play, target.id))!
  const others = Array.from({ length: HIGHEST_AC + 1 }, (_, ac) => ac).filter((ac) => ac !== USUAL_AC)
  creature.ac ??= Number(
    play.table.ask({
      name: 'ac',
      text: `What is ${creature.name}'s AC?`,
      options: [USUAL_AC, ...others].map((ac) => ({ id: String(ac), label: `AC ${ac}` })),
      numberLabel: 'AC',
    }),
  )
  return creature.ac
}
