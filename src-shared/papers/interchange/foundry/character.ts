import { LIMITS } from '../../../basics/limits'
import { refuse } from '../../../basics/refusal'
import { clipped, listed, readFigure } from '../../../basics/text/words'
import { ABILITIES, type Ability } from '../../../records/designs'
import type { Proficiency } from '../../../records/proficiencies'
import { MOST_IN_PARTY } from '../../../ships/crew/party-rows'
import { fieldsOf, isBlank, itemsOf, oneLine, wordsOf, type Loose } from '../loose'
import { PROFICIENCY_KEYS } from './proficiency-keys'

export interface FoundCharacter {
  /** Null is a number that the file does not store. */
  person: {
    name: string
    level: number | null
    ac: number | null
    hp: number | null
    abilities: Partial<Record<Ability, number>>
    proficiencies: Proficiency[]
    expertise: Proficiency[]
  }
  /** What the GM should fill in or check. */
  notes: string[]
}

function wholeNumber(value: unknown, least: number, most: number): number | null {
  const number = readFigure(wordsOf(value))
  return number !== null && Number.isInteger(number) && number >= least && number <= most ? number : null
}

const systemOf = (document: Loose): Loose => fieldsOf(document.system ?? document.data)

/** Foundry gives each skill and tool a multiplier: 1 is proficiency, and 2 is expertise. */
function trainedAt(least: number, system: Loose): Proficiency[] {
  const traits = fieldsOf(system.traits)
  const listedKeys = [traits.toolProf, traits.weaponProf].flatMap((trait) =>
    itemsOf(fieldsOf(trait).value).map(wordsOf),
  )
  const keys = Object.entries({ ...fieldsOf(system.skills), ...fieldsOf(system.tools) })
    .filter(([, skill]) => Number(wordsOf(fieldsOf(skill).value)) >= least)
    .map(([key]) => key)
  return [...new Set([...keys, ...(least === 1 ? listedKeys : [])].flatMap((key) => PROFICIENCY_KEYS.get(key) ?? []))]
}

/** The stored score is the one before any item or effect changes it. */
function changedScores(actor: Loose, items: Loose[]): string[] {
  const keys = [actor, ...items.filter(({ type }) => type !== 'spell')]
    .flatMap(({ effects }) => itemsOf(effects).map(fieldsOf))
    .filter(({ disabled }) => disabled !== true)
    .flatMap(({ changes }) => itemsOf(changes).map((change) => wordsOf(fieldsOf(change).key)))
  return ABILITIES.filter((ability) => keys.some((key) => key.endsWith(`.abilities.${ability}.value`))).map((ability) =>
    ability.toUpperCase(),
  )
}

function readCharacter(actor: Loose, file: string): FoundCharacter {
  const name = clipped(oneLine(wordsOf(actor.name)), LIMITS.nameLength) || refuse(`A character in ${file} has no name.`)
  const system = systemOf(actor)
  const game = wordsOf(fieldsOf(actor._stats).systemId ?? fieldsOf(fieldsOf(actor.flags).exportSource).system)
  if (game && game !== 'dnd5e')
    refuse(
      `${name}, in ${file}, is a character for the game system "${clipped(game, 40)}". Only fifth edition (dnd5e) can be imported.`,
    )

  const items = itemsOf(actor.items).map(fieldsOf)
  const classLevels = items
    .filter(({ type }) => type === 'class')
    .reduce((total, item) => total + (wholeNumber(systemOf(item).levels, 0, 99) ?? 0), 0)
  const [ac, hp] = [fieldsOf(fieldsOf(system.attributes).ac), fieldsOf(fieldsOf(system.attributes).hp)]
  // With any other `calc`, Foundry works the AC out from armour and effects, and ignores `flat`.
  const storedAc = ac.calc === 'flat' ? ac.flat : isBlank(ac.calc) ? ac.value : null
  const scores = ABILITIES.map(
    (ability) => [ability, wholeNumber(fieldsOf(fieldsOf(system.abilities)[ability]).value, 0, 30)] as const,
  )
  const person = {
    name,
    level: wholeNumber(classLevels || fieldsOf(system.details).level, 1, 20),
    ac: wholeNumber(storedAc, 1, LIMITS.figure),
    hp: wholeNumber(hp.max, 1, LIMITS.figure),
    abilities: Object.fromEntries(scores.filter(([, score]) => score !== null)),
    proficiencies: trainedAt(1, system),
    expertise: trainedAt(2, system),
  }

  const missing = [
    ...Object.entries({ level: person.level, AC: person.ac, 'maximum HP': person.hp }).flatMap(([label, value]) =>
      value === null ? label : [],
    ),
    ...scores.flatMap(([ability, score]) => (score === null ? ability.toUpperCase() : [])),
  ]
  const [current, changed] = [wholeNumber(hp.value, 0, LIMITS.figure), changedScores(actor, items)]
  const notes = [
    missing.length > 0 &&
      `The file does not give ${listed(missing, 'or')}. Copy ${missing.length > 1 ? 'them' : 'it'} from the character sheet.`,
    person.hp === null && current !== null && `Current HP in the file: ${current}.`,
    changed.length > 0 && `An item or effect changes ${listed(changed)}. The score here is without it.`,
  ]
  return { person, notes: notes.filter((note) => note !== false) }
}

/** The player characters in one Foundry actor, or in a list or pack of them. */
export function readCharacters(data: unknown, file: string): FoundCharacter[] {
  const actors = itemsOf(fieldsOf(data).actors ?? data)
    .map(fieldsOf)
    .filter(({ type }) => type === 'character')
  if (actors.length > MOST_IN_PARTY)
    refuse(`${file} holds more than the limit of ${MOST_IN_PARTY} characters in one import.`)
  return actors.map((actor) => readCharacter(actor, file))
}
