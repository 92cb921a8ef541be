import { checked } from '@shared/basics/checked'
import { attempt, type Result } from '@shared/basics/refusal'
import { CHALLENGE_RATINGS, CreatureStats, crWords, SPEEDS, type CreatureAttack } from '@shared/records/creatures'
import { ABILITIES, type Ability } from '@shared/records/designs'
import type { Option } from '../ui/options'

type Figure = number | null

export const CR_OPTIONS: Option<Figure>[] = [
  { value: null, label: 'None' },
  ...CHALLENGE_RATINGS.map((cr) => ({ value: cr, label: crWords(cr) })),
]

export const NATURE_OPTIONS = [
  { value: 'animal', label: 'Natural' },
  { value: 'magical', label: 'Magical' },
  { value: 'unliving', label: 'Not alive' },
] as const

export const DEFENCE_LABELS = { immunities: 'Immune to', resistances: 'Resists', vulnerabilities: 'Vulnerable to' }

interface AttackRow extends Omit<CreatureAttack, 'toHit' | 'reach' | 'times' | 'extra'> {
  toHit: Figure
  reach: Figure
  times: Figure
  extra: NonNullable<CreatureAttack['extra']>
}

/** A creature's stats, with room for an empty field wherever a number is typed. */
export interface CreatureForm extends Omit<
  CreatureStats,
  'ac' | 'hp' | 'attacksPerTurn' | 'speeds' | 'abilities' | 'saves' | 'attacks'
> {
  ac: Figure
  hp: Figure
  attacksPerTurn: Figure
  speeds: Record<(typeof SPEEDS)[number], Figure>
  abilities: Record<Ability, Figure>
  saves: Record<Ability, Figure>
  attacks: AttackRow[]
}

export function blankAttack(): AttackRow {
  return {
    ...{ name: '', toHit: null, damage: '', damageType: 'slashing', note: '' },
    ...{ reach: 5, range: null, longRange: null, times: null, extra: { damage: '', damageType: 'poison' } },
  }
}

function spread<Key extends string>(keys: readonly Key[], given: Partial<Record<Key, number>>): Record<Key, Figure> {
  return Object.fromEntries(keys.map((key) => [key, given[key] ?? null])) as Record<Key, Figure>
}

export function creatureForm(given?: CreatureStats): CreatureForm {
  const stats = CreatureStats.parse(given ?? { name: 'New', ac: 10, hp: 1, speeds: { walk: 30 } })
  return {
    ...stats,
    ...{ speeds: spread(SPEEDS, stats.speeds), abilities: stats.abilities, saves: spread(ABILITIES, stats.saves) },
    attacks: stats.attacks.map((attack) => ({
      ...attack,
      times: attack.times === stats.attacksPerTurn ? null : attack.times,
      extra: attack.extra ?? blankAttack().extra,
    })),
    ...(!given && { name: '', ac: null, hp: null, attacks: [blankAttack()] }),
  }
}

const filled = (figures: Record<string, Figure>): object =>
  Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== null))

/** Null until it has a name, an AC and HP. A row that was left empty is dropped. */
export function statsIn(form: CreatureForm): Result<CreatureStats> | null {
  if (!form.name.trim() || form.ac === null || form.hp === null) return null
  const attacksPerTurn = form.attacksPerTurn ?? 1
  const stats = {
    ...form,
    ...{ attacksPerTurn, speeds: filled(form.speeds), abilities: filled(form.abilities), saves: filled(form.saves) },
    attacks: form.attacks
      .filter(({ name, damage }) => name.trim() || damage.trim())
      .map((row) => ({
        ...row,
        ...{
          name: row.name.trim() || undefined,
          toHit: row.toHit ?? 0,
          reach: row.reach ?? 0,
          times: row.times ?? attacksPerTurn,
        },
        extra: row.extra.damage.trim() ? row.extra : null,
      })),
    traits: form.traits
      .filter(({ name, text }) => name.trim() || text.trim())
      .map((trait) => ({ ...trait, name: trait.name.trim() || 'Note' })),
  }
  return attempt(() => checked(CreatureStats, stats))
}
