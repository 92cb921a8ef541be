import { Combatant, type Creature, type Intent } from '../../records/encounters'

export const INTENT_WORDS: Record<Intent, { label: string; tactic: string }> = {
  attack: { label: 'Attack', tactic: 'moves to short range, and turns so that as many weapons as possible can fire' },
  board: { label: 'Chase and board', tactic: 'heads straight for the nearest enemy, and boards' },
  ram: { label: 'Ram', tactic: 'heads straight for the nearest enemy, and rams' },
  flee: { label: 'Flee', tactic: 'moves directly away from the nearest enemy' },
  hold: { label: 'Sail straight on', tactic: 'goes straight on at full speed' },
}

const PREY_WORDS: Record<Creature['prey'], string> = {
  ship: 'her hull',
  crew: 'her crew',
  both: 'her hull and her crew in turn',
}

export function tacticWords({ body, intent }: Combatant): string {
  if (body.kind === 'character') return 'moves to the nearest enemy, and attacks'
  const isHunting = body.kind === 'monster' && intent !== 'flee' && intent !== 'hold'
  return isHunting ? `swims at the nearest enemy, and attacks ${PREY_WORDS[body.prey]}` : INTENT_WORDS[intent].tactic
}
