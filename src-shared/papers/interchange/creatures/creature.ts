import { abilityModifier } from '../../../basics/dice/abilities'
import { clipped } from '../../../basics/text/words'
import {
  CreatureStats,
  modifier,
  MOST_ATTACKS,
  MOST_TRAITS,
  SPEEDS,
  statFields,
  type CreatureAttack,
  type CreatureTrait,
} from '../../../records/creatures'
import { ABILITIES, DAMAGE_TYPES, SIZES, type Ability } from '../../../records/designs'
import type { FoundExtra } from '../found'
import { isBlank, oneLine, wordsOf } from '../loose'
import type { Notes } from '../notes'
import { attackIn, isAttackText } from './attack'
import { withMultiattack } from './multiattack'

type Defence = 'immunities' | 'resistances' | 'vulnerabilities' | 'conditionImmunities'

/** A creature as a file gives it, before any check. Defences are lists in a stat block's words. */
export interface GivenCreature extends Record<Defence, string> {
  name: string
  size: string
  type: string
  ac: unknown
  hp: unknown
  cr: unknown
  initiative: unknown
  speeds: Record<string, unknown>
  abilities: Partial<Record<Ability, unknown>>
  saves: Partial<Record<Ability, unknown>>
  entries: CreatureTrait[]
}

export const CREATURE_TYPES =
  /\b(?:swarm of \w+ \w+|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)\b/i

const FRACTIONS: Record<string, string> = { '⅛': '1/8', '¼': '1/4', '½': '1/2' }

function whole(given: unknown): number | null {
  const [, digits] = /^\s*([-+]?\d{1,3}(?:,\d{3})+|[-+]?\d+)/.exec(wordsOf(given).replace(/[−–]/, '-')) ?? []
  return digits === undefined ? null : Number(digits.replaceAll(',', ''))
}

export function ratingIn(given: unknown): number | null {
  const text = wordsOf(given).replace(/[⅛¼½]/, (mark) => FRACTIONS[mark]!)
  const [, top, bottom = '1'] = /^\s*(\d+(?:\.\d+)?)(?: ?[/⁄] ?(\d+))?/.exec(text) ?? []
  return top === undefined ? null : Number(top) / Number(bottom)
}

/** A creature cannot be without these two, so a gap is filled and flagged. */
function needed(label: string, field: 'ac' | 'hp', given: unknown, standIn: number, notes: Notes): number {
  const value = statFields[field].safeParse(whole(given)).data
  if (value === undefined)
    notes.add(
      'odd',
      label,
      `The file gives none that can be read, so it is ${standIn}. Type the right number`,
      given ?? '',
    )
  return value ?? standIn
}

/** A plain damage type takes effect. One with a condition, such as "from nonmagical attacks", is kept as words. */
function defencesOf(given: GivenCreature): Pick<CreatureStats, Defence | 'traits'> {
  const found = {
    immunities: [],
    resistances: [],
    vulnerabilities: [],
    conditionImmunities: [],
    traits: [],
  } as ReturnType<typeof defencesOf>
  const labels = {
    immunities: 'Immune to',
    resistances: 'Resists',
    vulnerabilities: 'Vulnerable to',
    conditionImmunities: 'Immune to',
  }
  for (const key of Object.keys(labels) as Defence[])
    for (const clause of clipped(given[key], 1000).toLowerCase().split(';')) {
      const words = clause
        .split(/,|\band\b/)
        .map((word) => word.replace(/\.\s*$/, '').trim())
        .filter((word) => /\p{L}/u.test(word) && word !== 'none')
      const isTyped = (word: string): boolean => DAMAGE_TYPES.some((type) => type === word)
      const isPlain = (word: string): boolean =>
        isTyped(word) || (/^\p{L}{1,30}$/u.test(word) && labels[key] === 'Immune to')
      if (!words.every(isPlain)) found.traits.push({ kind: 'trait', name: labels[key], text: oneLine(clause) })
      else for (const word of words) (found[isTyped(word) ? key : 'conditionImmunities'] as string[]).push(word)
    }
  return { ...found, conditionImmunities: [...new Set(found.conditionImmunities)].slice(0, 50) }
}

function actionsOf(
  { entries }: GivenCreature,
  notes: Notes,
): Pick<CreatureStats, 'attacks' | 'attacksPerTurn' | 'traits'> {
  const attacks: CreatureAttack[] = []
  const traits: CreatureTrait[] = []
  for (const entry of entries) {
    const [name, text] = [notes.name('Trait', entry.name, 'Note'), notes.text(entry.name, entry.text)]
    const mayAttack = entry.kind === 'action' || entry.kind === 'trait'
    const attack = mayAttack && attacks.length < MOST_ATTACKS ? attackIn(name, text) : null
    if (attack) attacks.push(attack)
    else traits.push({ kind: entry.kind, name, text })
    if (!attack && entry.kind === 'action' && !/^spellcasting/i.test(name) && isAttackText(text))
      notes.add('odd', name, 'Its damage could not be read, so it is kept as words', text)
  }
  const multiattack = traits.find(({ name }) => /^multi-?attack/i.test(name))
  const counted = multiattack && withMultiattack(attacks, multiattack.text)
  if (counted) notes.add('read', 'Attacks a turn', String(counted.attacksPerTurn), multiattack.text)
  else if (multiattack) notes.add('odd', 'Attacks a turn', 'No number was found, so it is 1', multiattack.text)
  return { traits, ...(counted ?? { attacks, attacksPerTurn: 1 }) }
}

/** Checks what any of the readers found. */
export function foundCreature(given: GivenCreature, notes: Notes, original: string): FoundExtra {
  const each = <Key extends string>(
    keys: readonly Key[],
    read: (key: Key) => number | null,
  ): Partial<Record<Key, number>> =>
    Object.fromEntries(keys.map((key) => [key, read(key)]).filter(([, value]) => value !== null))
  const abilities = each(ABILITIES, (key) =>
    notes.optional(key.toUpperCase(), statFields.abilities.unwrap().shape[key], given.abilities[key], whole),
  )
  const unscored = ABILITIES.filter((key) => abilities[key] === undefined)
  if (unscored.length > 0) notes.add('odd', unscored.join(', ').toUpperCase(), 'Not given, so taken as 10')
  const unlessUsual = (label: string, value: unknown, key: Ability): number | null => {
    const bonus = isBlank(value) ? null : notes.checked(label, modifier, whole(value), value)
    return bonus === abilityModifier(abilities[key] ?? 10) ? null : bonus
  }
  const size = SIZES.find((one) => one.toLowerCase() === given.size.toLowerCase())
  if (!size) notes.add('odd', 'Size', 'Not given, so taken as Medium', given.size)
  const type = clipped(oneLine(given.type), 200).toLowerCase()
  const [defences, actions] = [defencesOf(given), actionsOf(given, notes)]
  const traits = [...defences.traits, ...actions.traits]
  if (traits.length > MOST_TRAITS) notes.add('odd', 'Traits', `Only the first ${MOST_TRAITS} were taken`)
  const speeds = each(SPEEDS, (key) =>
    isBlank(given.speeds[key])
      ? null
      : notes.checked('Speed', statFields.speeds.unwrap().valueType, whole(given.speeds[key]), given.speeds[key]) ||
        null,
  )
  if (Object.keys(speeds).length === 0) notes.missing('Speed')
  const creature = CreatureStats.parse({
    ...{ name: notes.name('Name', given.name, 'Unnamed creature'), size, creatureType: type, speeds, abilities },
    ...{ ac: needed('AC', 'ac', given.ac, 10, notes), hp: needed('HP', 'hp', given.hp, 1, notes) },
    cr: isBlank(given.cr) ? notes.missing('CR') : notes.checked('CR', statFields.cr, ratingIn(given.cr), given.cr),
    saves: each(ABILITIES, (key) => unlessUsual(`${key.toUpperCase()} save`, given.saves[key], key)),
    initiativeBonus: unlessUsual('Initiative', given.initiative, 'dex'),
    nature: /undead|construct/.test(type) ? 'unliving' : /beast|humanoid|^$/.test(type) ? 'animal' : 'magical',
    ...{ ...defences, ...actions, traits: traits.slice(0, MOST_TRAITS) },
  })
  return { kind: 'creature', creature, findings: notes.findings, original }
}

export function proficiencyAt(cr: number | null): number {
  return Math.max(2, Math.ceil((cr ?? 0) / 4) + 1)
}
