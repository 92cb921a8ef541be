import { listed } from '../../../basics/text/words'
import { ABILITIES, Design, SIZES, type Size } from '../../../records/designs'
import { fieldsOf, isBlank, isLoose, itemsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { readFeet } from '../prose/measures'
import { entryText } from './entries'
import { figureIn } from './parts'

export function readSize({ size: given }: Loose, notes: Notes): Size | null {
  const word = entryText(itemsOf(given)[0]).toLowerCase()
  if (isBlank(word)) return null
  const size = SIZES.find((known) => [known, known.charAt(0)].some((spelling) => spelling.toLowerCase() === word))
  if (size) return size
  const nearest = /^(?:c|colossal)$/.test(word) ? 'Gargantuan' : /^(?:f|d|fine|diminutive)$/.test(word) ? 'Tiny' : null
  notes.add('odd', 'Size', nearest ? `Taken as ${nearest}` : 'Not one of the six sizes, so left blank', given)
  return nearest
}

export function dimensionsOf({ dimensions }: Loose, notes: Notes): Pick<Design, 'length' | 'beam'> {
  const sides = entryText(dimensions).split(/\n| by | ?×|(?<=[\d .'])x/i)
  if (sides.length > 2)
    notes.add('odd', 'Dimensions', 'The first two were taken as length and beam', entryText(dimensions))
  const side = (label: string, text = ''): number | null =>
    isBlank(text) ? notes.missing(label) : notes.checked(label, Design.shape.length, readFeet(text), text)
  return { length: side('Length', sides[0]), beam: side('Beam', sides[1]) }
}

export function abilitiesOf(vehicle: Loose, notes: Notes): Design['abilities'] {
  const { shape } = Design.shape.abilities.unwrap()
  const isScored = ABILITIES.some((ability) => !isBlank(vehicle[ability]))
  if (!isScored) notes.missing('Ability scores')
  const scores = ABILITIES.map((ability) => [
    ability,
    isScored ? notes.expected(ability.toUpperCase(), shape[ability], figureIn(vehicle[ability])) : null,
  ])
  return Object.fromEntries(scores) as Design['abilities']
}

/** A defence that holds only sometimes stays one phrase, so that it is shown and never applied. */
function defenceWords(given: unknown, field: string): string[] {
  return itemsOf(given).flatMap((item) => {
    if (!isLoose(item) || item.special != null) return [entryText(fieldsOf(item).special ?? item)]
    const [before, inner, after] = [entryText(item.preNote), defenceWords(item[field], field), entryText(item.note)]
    return before || after ? [`${before} ${listed(inner)} ${after}`] : inner
  })
}

export function defencesOf(
  vehicle: Loose,
  notes: Notes,
): Pick<Design, 'immunities' | 'resistances' | 'vulnerabilities' | 'conditionImmunities'> {
  const read = (label: string, field: string): string[] =>
    notes
      .list(label, defenceWords(vehicle[field], field))
      .map((words) => notes.name(label, words, ''))
      .filter(Boolean)
  return {
    immunities: read('Immunities', 'immune'),
    resistances: read('Resistances', 'resist'),
    vulnerabilities: read('Vulnerabilities', 'vulnerable'),
    conditionImmunities: read('Condition immunities', 'conditionImmune'),
  }
}
