import { abilityModifier } from '../../../basics/dice/abilities'
import { listed } from '../../../basics/text/words'
import type { CreatureTrait } from '../../../records/creatures'
import { ABILITIES, SIZES } from '../../../records/designs'
import { entryName, entryText } from '../fivetools/entries'
import { plainText } from '../fivetools/tags'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import { proficiencyAt, ratingIn, type GivenCreature } from './creature'

const LISTS = {
  trait: 'trait',
  action: 'action',
  bonus: 'bonus',
  reaction: 'reaction',
  legendary: 'legendary',
  mythic: 'legendary',
} as const

/** Most figures are either a plain value, or an object with the value under one of a few keys. */
const within = (given: unknown, ...keys: string[]): unknown =>
  isLoose(given) ? keys.map((key) => given[key]).find((value) => value !== undefined) : given

function defenceWords(list: unknown, key: string): string {
  const words = itemsOf(list).map((one) =>
    isLoose(one)
      ? [
          wordsOf(one.special),
          wordsOf(one.preNote),
          listed(itemsOf(one[key]).map(wordsOf).filter(Boolean)),
          wordsOf(one.note),
        ]
          .filter(Boolean)
          .join(' ')
      : wordsOf(one),
  )
  return plainText(words.join(';'))
}

function spellsOf(block: Loose): CreatureTrait {
  const names = (list: unknown): string =>
    itemsOf(list)
      .map((one) => plainText(wordsOf(within(one, 'entry'))))
      .join(', ')
  const lines = [
    entryText(block.headerEntries),
    block.will ? `At will: ${names(block.will)}.` : '',
    ...Object.entries(fieldsOf(block.daily)).map(([uses, list]) => `${parseInt(uses)} a day: ${names(list)}.`),
    ...Object.entries(fieldsOf(block.spells)).map(([level, row]) => {
      const { slots, spells } = fieldsOf(row)
      return `Level ${level}${slots ? ` (${wordsOf(slots)} slots)` : ''}: ${names(spells)}.`
    }),
  ]
  return { kind: 'trait', name: entryName(block), text: lines.filter(Boolean).join('\n') }
}

export function fivetoolsCreature(monster: Loose): GivenCreature {
  const cr = within(monster.cr, 'cr')
  const { initiative, proficiency } = fieldsOf(monster.initiative)
  const speed = isLoose(monster.speed) ? monster.speed : { walk: monster.speed }
  const letter = wordsOf(itemsOf(monster.size).at(-1)).toUpperCase()
  return {
    name: plainText(wordsOf(monster.name)),
    size: SIZES.find((size) => size[0] === letter) ?? letter,
    type: wordsOf(within(monster.type, 'type')),
    ac: within(itemsOf(monster.ac)[0], 'ac', 'special'),
    hp: within(monster.hp, 'average', 'special'),
    cr,
    initiative: proficiency
      ? abilityModifier(Number(wordsOf(monster.dex) || 10)) + Number(wordsOf(proficiency)) * proficiencyAt(ratingIn(cr))
      : isLoose(monster.initiative)
        ? initiative
        : monster.initiative,
    speeds: Object.fromEntries(Object.entries(speed).map(([way, feet]) => [way, within(feet, 'number')])),
    abilities: Object.fromEntries(ABILITIES.map((key) => [key, monster[key]])),
    saves: fieldsOf(monster.save),
    immunities: defenceWords(monster.immune, 'immune'),
    resistances: defenceWords(monster.resist, 'resist'),
    vulnerabilities: defenceWords(monster.vulnerable, 'vulnerable'),
    conditionImmunities: defenceWords(monster.conditionImmune, 'conditionImmune'),
    entries: [
      ...Object.entries(LISTS).flatMap(([list, kind]) =>
        itemsOf(monster[list]).map((entry) => ({
          kind,
          name: entryName(entry),
          text: entryText(within(entry, 'entries', 'entry')),
        })),
      ),
      ...itemsOf(monster.spellcasting).map(fieldsOf).map(spellsOf),
    ],
  }
}
