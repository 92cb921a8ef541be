import { ended } from '../../basics/text/words'
import { ModificationEffect, type Target } from '../../records/modification-effects'
import { actionWords } from './action-words'
import { effectsWords } from './effect-words'

/** Each kind of effect as it starts out in the GM's form. */
export const BLANK_EFFECTS: Record<ModificationEffect['kind'], { label: string; fields: object }> = {
  ac: { label: 'Armour class', fields: { target: 'hull', amount: 1 } },
  hp: { label: 'Hit points', fields: { target: 'hull', percent: 10 } },
  defence: {
    label: 'Resistance, immunity or vulnerability',
    fields: { target: 'all', defence: 'resistant', damageType: 'fire' },
  },
  save: { label: 'Checks and saves', fields: { ability: 'con', amount: 2 } },
  regain: { label: 'Regains HP', fields: { target: 'hull', hp: 10, every: 'minute' } },
  shield: { label: 'Disadvantage for attackers', fields: { target: 'hull' } },
  'to-hit': { label: 'Bonus to hit', fields: { target: 'weapon', amount: 1 } },
  damage: { label: 'Weapon damage', fields: { target: 'weapon', dice: 1 } },
  'extra-damage': { label: 'Extra damage of a type', fields: { target: 'weapon', dice: '1d6', damageType: 'fire' } },
  slow: { label: 'A hit slows a ship', fields: { target: 'weapon', dice: '1d10' } },
  hold: { label: 'A hit holds a ship', fields: { target: 'weapon', dc: 13 } },
  speed: { label: 'Speed', fields: { target: 'sails', feet: 5 } },
  'fixed-speed': { label: 'A fixed speed', fields: { target: 'sails', feet: 50 } },
  pace: { label: 'Pace', fields: { mph: 1 } },
  handling: { label: 'Handling', fields: { turns: 1 } },
  sweep: {
    label: 'Damage as she passes',
    fields: { target: 'oars', feet: 10, dc: 10, dice: '1d6', damageType: 'slashing' },
  },
  action: {
    label: 'An action',
    fields: {
      ...{ name: 'Action', area: 'cone', feet: 30, save: { ability: 'dex', dc: 13, halves: true } },
      ...{ damage: { dice: '3d6', damageType: 'fire' }, recharge: { dice: '1', unit: 'minute' } },
    },
  },
  'extra-actions': { label: 'Extra actions', fields: { amount: 1 } },
  crew: { label: 'Crew needed', fields: { target: 'oars', needs: 1 } },
  cargo: { label: 'Cargo capacity', fields: { tons: 5 } },
  weight: { label: 'Added weight', fields: { lb: 500 } },
  component: { label: 'A new component', fields: { component: { kind: 'other', name: 'New part', ac: 15, hp: 50 } } },
  trait: { label: 'A trait', fields: { name: 'Trait', text: '' } },
}

export function blankEffect(kind: ModificationEffect['kind']): ModificationEffect {
  const effect = ModificationEffect.parse({ kind, ...BLANK_EFFECTS[kind].fields })
  return 'name' in effect ? { ...effect, name: '' } : effect
}

/** An action or a trait that was left unnamed takes the name of its modification. */
export function namedAfter(name: string, effect: ModificationEffect): ModificationEffect {
  return 'name' in effect && !effect.name.trim() ? { ...effect, name } : effect
}

/** What an effect in the form would do. Empty while a field is wrong, and for one that its fields already say. */
export function draftWords(draft: ModificationEffect): string {
  const effect = ModificationEffect.safeParse(namedAfter('Unnamed', draft)).data
  if (!effect || effect.kind === 'trait' || effect.kind === 'component') return ''
  return effect.kind === 'action' ? actionWords(effect) : ended(effectsWords([effect]))
}

/** The form offers the kinds in these groups. */
export const EFFECT_GROUPS: Record<string, ModificationEffect['kind'][]> = {
  Defence: ['ac', 'hp', 'defence', 'save', 'regain', 'shield'],
  Weapons: ['to-hit', 'damage', 'extra-damage', 'slow', 'hold'],
  Movement: ['speed', 'fixed-speed', 'pace', 'handling', 'sweep'],
  Actions: ['action', 'extra-actions'],
  Other: ['crew', 'cargo', 'weight', 'component', 'trait'],
}

const DRIVES: Target[] = ['sails', 'oars', 'engine']
const WEAPONS: Target[] = ['weapon', 'all-weapons']

/** The only components that have the stat which these kinds change. Other kinds suit any target. */
export const TARGETS_OF: Partial<Record<ModificationEffect['kind'], Target[]>> = {
  speed: DRIVES,
  'fixed-speed': DRIVES,
  crew: ['oars', ...WEAPONS],
  shield: ['hull', ...DRIVES],
  sweep: ['hull', ...DRIVES],
  'to-hit': WEAPONS,
  damage: WEAPONS,
  'extra-damage': WEAPONS,
  slow: WEAPONS,
  hold: WEAPONS,
}
