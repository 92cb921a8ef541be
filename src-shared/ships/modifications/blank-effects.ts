import { ModificationEffect, type Target } from '../../records/modifications'

/** Each kind of effect as it starts out in the GM's form. */
export const BLANK_EFFECTS: Record<ModificationEffect['kind'], { label: string; fields: object }> = {
  ac: { label: 'Armour class', fields: { target: 'hull', amount: 1 } },
  hp: { label: 'Hit points', fields: { target: 'hull', percent: 10 } },
  speed: { label: 'Speed', fields: { target: 'sails', feet: 5 } },
  pace: { label: 'Pace', fields: { mph: 1 } },
  cargo: { label: 'Cargo capacity', fields: { tons: 5 } },
  weight: { label: 'Added weight', fields: { lb: 500 } },
  damage: { label: 'Weapon damage', fields: { target: 'weapon', dice: 1 } },
  handling: { label: 'Handling', fields: { turns: 1 } },
  component: { label: 'A new component', fields: { component: { kind: 'other', name: 'New part', ac: 15, hp: 50 } } },
  trait: { label: 'A trait', fields: { name: 'New trait', text: '' } },
}

export function blankEffect(kind: ModificationEffect['kind']): ModificationEffect {
  return ModificationEffect.parse({ kind, ...BLANK_EFFECTS[kind].fields })
}

/** The only components that have the figure which these kinds change. Other kinds suit any target. */
export const TARGETS_OF: Partial<Record<ModificationEffect['kind'], Target[]>> = {
  speed: ['sails', 'oars', 'engine'],
  damage: ['weapon', 'all-weapons'],
}
