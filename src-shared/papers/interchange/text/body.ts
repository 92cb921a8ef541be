import { Design, isDamageType, type Movement } from '../../../records/designs'
import { CREATURE_CONDITIONS } from '../../../ships/designs/book-designs'
import { movementFrom, type FoundPart } from '../components'
import { dimensionsOf, readSize } from '../fivetools/body'
import { mediumCalled } from '../fivetools/movement'
import { isBlank } from '../loose'
import type { Notes } from '../notes'
import { readFeet } from '../prose/measures'
import { NUMBER, pattern } from '../prose/numbers'
import { readSpeed } from '../prose/speed'
import type { Draft, Stats } from './draft'

const SIZE = /\b(?:tiny|small|medium|large|huge|gargantuan|colossal)\b/i
const UNIT = String.raw`(?:[ -]?(?:ft\.?|feet|foot|['′’]|m\b))?`
const SIDES = pattern(String.raw`${NUMBER}(${UNIT})(?: long| length| keel)?,? ?(?:by|x|×|/) ?${NUMBER}(${UNIT})`)
const LENGTH = pattern(String.raw`^vehicle, ${NUMBER} ft|^\w+ vehicle, ${NUMBER} ft`)
const DRAFT = pattern(String.raw`(?:draws|draft:?) (${NUMBER}${UNIT})|(${NUMBER}${UNIT}) draft`)

/** The part of the line under her name that says what she is, without her design's name or her troubles. */
export const kindWords = (kindLine: string): string =>
  kindLine.split(' · ').findLast((piece) => /^(?:\w+ )?vehicle(?:$|,)/i.test(piece)) ?? kindLine

export function measuresOf(
  { kindLine, stats }: Draft,
  notes: Notes,
): Pick<Design, 'size' | 'length' | 'beam' | 'draft'> {
  const kind = kindWords(kindLine)
  const [, length, lengthUnit, beam, beamUnit] =
    SIDES.exec(stats.sides?.value ?? kind) ?? SIDES.exec(stats.size?.value ?? '') ?? []
  const dimensions = length
    ? [length + (lengthUnit || beamUnit), beam! + beamUnit]
    : (LENGTH.exec(kind)?.slice(1).find(Boolean) ?? '')
  const draft = DRAFT.exec(kind)?.slice(1).find(Boolean)
  return {
    size: readSize({ size: SIZE.exec(`${kind} ${stats.size?.value}`)?.[0] }, notes),
    ...dimensionsOf({ dimensions }, notes),
    draft: draft ? notes.checked('Draft', Design.shape.draft, readFeet(draft), kind) : null,
  }
}

export function mediumIn({ kindLine, stats }: Draft): Movement['medium'] {
  const kind = kindWords(kindLine)
  if (/spelljammer/i.test(kind) || (stats.sides && /^fly/i.test(stats.speed?.value ?? ''))) return 'space'
  return mediumCalled(/\b(?:sea|water|air|land|space)(?:ship)?\b/i.exec(kind)?.[0]) ?? 'water'
}

const MODES = { walk: 'Walking', fly: 'Flight', swim: 'Swimming', climb: 'Climbing', burrow: 'Burrowing' }
const BEFORE_MODE = new RegExp(`[,;] (?=(?:${Object.keys(MODES).join('|')}) \\d)`, 'i')

/** A speed that belongs to the whole vehicle is a component with no AC or HP, one for each way that she moves. */
export function wholeSpeeds({ speed }: Stats, medium: Movement['medium'], notes: Notes): FoundPart[] {
  const clauses = notes.list('Speeds', (speed?.value ?? '').split(BEFORE_MODE))
  return clauses.flatMap((clause): FoundPart[] => {
    const words = clause.replace(/ ?\([^()]{0,40}(?:mph|per hour)[^()]{0,40}\)/i, '')
    const feet = readSpeed(words).speed
    if (feet === null || (feet === 0 && clauses.length > 1)) return []
    const [mode, name = 'Movement'] = Object.entries(MODES).find(([mode]) => words.toLowerCase().startsWith(mode)) ?? []
    const where = mode === 'fly' && medium === 'space' ? medium : (mediumCalled(mode ?? speed!.mode) ?? medium)
    const movement = { ...movementFrom({ name }, words, '', notes), medium: where }
    return [
      {
        kind: 'movement',
        name,
        movement,
        text: /^(?:\w+ )?[\d,]+ ?\w+\.?$/.test(words) ? '' : notes.text(`${name} text`, words),
      },
    ]
  })
}

const isCondition = (word: string): boolean =>
  word === 'invisible' || word === 'grappled' || word === 'restrained' || CREATURE_CONDITIONS.includes(word)

/** A list gives its words. A defence that holds only sometimes stays one phrase, so that it is never applied. */
function defencesIn(value = ''): string[][] {
  return value
    .replace(/\.$/, '')
    .split(/; ?/)
    .filter((clause) => !isBlank(clause) && !/^none$/i.test(clause))
    .map((clause) => {
      const words = clause
        .toLowerCase()
        .replace(/ damage$/, '')
        .split(/,? and |, ?| /)
      if (words.every((word) => isDamageType(word) || isCondition(word))) return words
      return words.some(isCondition) ? clause.toLowerCase().split(/, ?/) : [clause]
    })
}

export function defencesOf(
  stats: Stats,
  notes: Notes,
): Pick<Design, 'immunities' | 'resistances' | 'vulnerabilities' | 'conditionImmunities'> {
  const kept = (label: string, words: string[]): string[] =>
    notes
      .list(label, words)
      .map((each) => notes.name(label, each, ''))
      .filter(Boolean)
  // The 2024 layout, and ours, list damage and conditions under one label.
  const immune = defencesIn(stats.immunities?.value)
  const conditions = immune.flatMap((clause) =>
    clause.some(isCondition) ? clause.filter((word) => !isDamageType(word)) : [],
  )
  const damage = immune.flatMap((clause) => (clause.some(isCondition) ? clause.filter(isDamageType) : clause))
  const listed = (stats.conditionImmunities?.value ?? '')
    .toLowerCase()
    .replace(/\.$/, '')
    .split(/,? and |[,;] ?/)
    .filter((word) => !isBlank(word))
  return {
    immunities: kept('Immunities', damage),
    resistances: kept('Resistances', defencesIn(stats.resistances?.value).flat()),
    vulnerabilities: kept('Vulnerabilities', defencesIn(stats.vulnerabilities?.value).flat()),
    conditionImmunities: kept('Condition immunities', [...conditions, ...listed]),
  }
}
