import * as z from 'zod'
import { name, readBy } from '../basics/fields'
import { suggestion } from '../basics/lookup'
import { refuse } from '../basics/refusal'
import { folded, quoted } from '../basics/text/words'
import type { Ability } from './designs'

export const SKILLS = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight of hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
} as const satisfies Record<string, Ability>

/** The tools that the rules of the sea call for. */
export const SEA_TOOLS = [
  'water vehicles',
  "shipwright's tools",
  "carpenter's tools",
  "navigator's tools",
  "cook's utensils",
  "brewer's supplies",
] as const

const OTHER_TOOLS = [
  'air vehicles',
  'land vehicles',
  'martial weapons',
  'firearms',
  "alchemist's supplies",
  "calligrapher's supplies",
  "cartographer's tools",
  "cobbler's tools",
  "glassblower's tools",
  "jeweler's tools",
  "leatherworker's tools",
  "mason's tools",
  "painter's supplies",
  "potter's tools",
  "smith's tools",
  "tinker's tools",
  "weaver's tools",
  "woodcarver's tools",
  "thieves' tools",
  'disguise kit',
  'forgery kit',
  'herbalism kit',
  "poisoner's kit",
  'gaming set',
  'musical instrument',
] as const

export type Proficiency = keyof typeof SKILLS | (typeof SEA_TOOLS)[number] | (typeof OTHER_TOOLS)[number]

export const ALL_PROFICIENCIES = [...SEA_TOOLS, ...Object.keys(SKILLS), ...OTHER_TOOLS] as Proficiency[]

/** The books themselves disagree about where the apostrophes go. */
const letters = (text: string): string => folded(text).replace(/[^a-z]/g, '')

const BY_LETTERS = new Map<string, Proficiency>([
  ...ALL_PROFICIENCIES.map((known) => [letters(known), known] as const),
  ['vehicleswater', 'water vehicles'],
  ['vehiclesair', 'air vehicles'],
  ['vehiclesland', 'land vehicles'],
  ['shipshelm', 'water vehicles'],
  ['shipshelmwater', 'water vehicles'],
])

/** An unknown one is refused: misspelt, it would silently add nothing to a check. */
export const proficiency = name.transform(
  readBy(
    (given: string) =>
      BY_LETTERS.get(letters(given)) ??
      refuse(`There is no proficiency called ${quoted(given)}.${suggestion(ALL_PROFICIENCIES, given)}`),
  ),
)

export const proficiencies = z
  .array(proficiency)
  .max(ALL_PROFICIENCIES.length * 2)
  .transform((list) => [...new Set(list)])

/** What a check calls for, as in "Strength with carpenter's tools". */
export interface Skill {
  ability: Ability
  proficiency: Proficiency
}
