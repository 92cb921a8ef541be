import { average, readDice } from '../../basics/dice/dice'
import { feet } from '../../basics/text/measures'
import { capitalised, figure, listed, signed } from '../../basics/text/words'
import { crWords, SPEEDS, type CreatureAttack, type CreatureStats, type CreatureTrait } from '../../records/creatures'
import { ABILITIES } from '../../records/designs'
import type { Rules } from '../../rulebooks/rules'
import { xpOf } from './difficulty'
import { creatureInitiative, creatureModifier, creatureSave } from './stats'

/** A creature's stats in words, for the screen and for print. */
export interface CreatureBlock {
  name: string
  kindLine: string
  vitals: { label: string; value: string }[]
  abilities: { label: string; score: string; save: string }[]
  parts: { title: string; entries: { lead: string; text: string }[] }[]
}

export type BlockStats = Omit<CreatureStats, 'ac' | 'hp'> & { ac: number | null; hp: number | null }

function damageWords({ damage, damageType }: Pick<CreatureAttack, 'damage' | 'damageType'>): string {
  const mean = Math.max(0, Math.floor(average(readDice(damage))))
  return damage.includes('d') ? `${mean} (${damage}) ${damageType}` : `${damage} ${damageType}`
}

function attackText(attack: CreatureAttack, attacksPerTurn: number): string {
  const { toHit, reach, range, longRange, extra, times, note } = attack
  const far = [
    (reach > 0 || range === null) && `reach ${feet(reach)}`,
    range !== null && `range ${longRange ? `${range}/${feet(longRange)}` : feet(range)}`,
  ]
  const limit = times < attacksPerTurn && `At most ${times === 1 ? 'once' : `${times} times`} a turn.`
  const hit = `Hit: ${damageWords(attack)}${extra ? ` plus ${damageWords(extra)}` : ''}.`
  return [`${signed(toHit)} to hit, ${far.filter(Boolean).join(' or ')}`, hit, limit, note].filter(Boolean).join(' ')
}

export function creatureBlock(creature: BlockStats, rules: Rules): CreatureBlock {
  const { name, size, creatureType, ac, hp, cr, speeds, attacks, attacksPerTurn, traits } = creature
  const ways = SPEEDS.flatMap((way) => (speeds[way] ? `${way === 'walk' ? '' : `${way} `}${feet(speeds[way])}` : []))
  const defences = {
    'Immune to': [...creature.immunities, ...creature.conditionImmunities],
    Resists: creature.resistances,
    'Vulnerable to': creature.vulnerabilities,
  }
  const ofKind = (wanted: CreatureTrait['kind']): { lead: string; text: string }[] =>
    traits.flatMap(({ kind, name: lead, text }) => (kind === wanted ? { lead, text } : []))
  const parts = {
    Traits: [
      ...Object.entries(defences).flatMap(([verb, types]) =>
        types.length > 0 ? { lead: 'Defence', text: `${verb} ${listed(types)}.` } : [],
      ),
      ...ofKind('trait'),
    ],
    Actions: [
      ...attacks.map((attack) => ({ lead: attack.name, text: attackText(attack, attacksPerTurn) })),
      ...ofKind('action'),
    ],
    'Bonus actions': ofKind('bonus'),
    Reactions: ofKind('reaction'),
    'Legendary actions': ofKind('legendary'),
  }
  return {
    name,
    kindLine: [`${size} ${creatureType || 'creature'}`, ways.length > 0 && `speed ${ways.join(', ')}`]
      .filter(Boolean)
      .join(' · '),
    vitals: [
      { label: 'AC', value: String(ac ?? '–') },
      { label: 'HP', value: hp === null ? '–' : figure(hp) },
      { label: 'Initiative', value: signed(creatureInitiative(creature)) },
      { label: 'Attacks', value: String(attacks.length === 0 ? 0 : attacksPerTurn) },
      { label: 'CR', value: cr === null ? '–' : crWords(cr) },
      { label: 'XP', value: cr === null ? '–' : figure(xpOf(rules, cr)) },
    ],
    abilities: ABILITIES.map((key) => ({
      label: capitalised(key),
      score: `${creature.abilities[key]} (${signed(creatureModifier(creature, key))})`,
      save: signed(creatureSave(creature, key)),
    })),
    parts: Object.entries(parts).flatMap(([title, entries]) => (entries.length > 0 ? { title, entries } : [])),
  }
}
