import type * as z from 'zod'
import { TRAIT_KINDS, type CreatureAttack, type CreatureStats, type CreatureTrait } from '../../../records/creatures'
import { ABILITIES } from '../../../records/designs'

type Attack = z.input<typeof CreatureAttack>
export type CreatureRow = z.input<typeof CreatureStats>

/** Traits and other actions are written as their words, by name, under their kind. */
type Written = Omit<CreatureRow, 'name' | 'size' | 'creatureType' | 'abilities' | 'traits'> &
  Partial<Record<CreatureTrait['kind'], Record<string, string>>> & { scores: number[] }

export function creature(name: string, size: CreatureRow['size'], creatureType: string, written: Written): CreatureRow {
  const {
    scores,
    trait: _trait,
    action: _action,
    bonus: _bonus,
    reaction: _reaction,
    legendary: _last,
    ...stats
  } = written
  return {
    ...{ name, size, creatureType, ...stats },
    abilities: Object.fromEntries(ABILITIES.map((ability, place) => [ability, scores[place]])),
    traits: TRAIT_KINDS.flatMap((kind) =>
      Object.entries(written[kind] ?? {}).map(([name, text]) => ({ kind, name, text })),
    ),
  }
}

export function attack(
  name: string,
  toHit: number,
  damage: string,
  damageType: Attack['damageType'],
  more: Partial<Attack> = {},
): Attack {
  return { name, toHit, damage, damageType, reach: 5, ...more }
}

export const AMPHIBIOUS = { Amphibious: 'Breathes in air and under water.' }
export const GILLS = { 'Water Breathing': 'Breathes under water, but not in air.' }
export const PACK_TACTICS = { 'Pack Tactics': 'Attacks with advantage when an ally who can act is next to the target.' }
export const SHUNS_SUN = { 'Sunlight Sensitivity': 'Sunlight gives it disadvantage on attacks and ability checks.' }
export const PARRY = { Parry: 'While armed, gains +2 AC against one melee hit.' }
