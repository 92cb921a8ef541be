import { Combatant, type Creature, type Intent } from '../../records/encounters'

export const INTENT_WORDS: Record<Intent, { label: string; tactic: string }> = {
  attack: { label: 'Attack', tactic: 'closes to short range, and turns so that the most weapons bear' },
  board: { label: 'Chase and board', tactic: 'makes straight for the nearest foe, and boards' },
  ram: { label: 'Ram', tactic: 'makes straight for the nearest foe, and rams' },
  flee: { label: 'Flee', tactic: 'runs directly away from the nearest foe' },
  hold: { label: 'Hold course', tactic: 'keeps on at full speed' },
}

const PREY_WORDS: Record<Creature['prey'], string> = {
  ship: 'her hull',
  crew: 'her crew',
  both: 'her hull and crew by turns',
}

export function tacticWords({ body, intent }: Combatant): string {
  const isHunting = body.kind === 'monster' && intent !== 'flee' && intent !== 'hold'
  return isHunting ? `swims at the nearest foe, and attacks ${PREY_WORDS[body.prey]}` : INTENT_WORDS[intent].tactic
}
