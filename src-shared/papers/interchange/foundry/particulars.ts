import { tidy } from '../../../basics/numbers'
import { LB_PER_TON, tons } from '../../../basics/text/measures'
import { figure } from '../../../basics/text/words'
import type { Size } from '../../../records/designs'
import { fieldsOf, isBlank, isLoose, itemsOf, numeric, oneLine, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { particularsFrom } from '../particulars'
import { readMph, readTons } from '../prose/measures'
import { NUMBER, numberIn, pattern } from '../prose/numbers'
import { statedFigure } from '../prose/statements'
import { inOurUnits, MILES_IN, POUNDS_IN } from '../units'
import { ALL_DAY } from '../usual-hours'
import { fieldAt, converted, firstSet, measured, priceIn } from './fields'

export const SIZE_CODES: Record<Size, string> = {
  Tiny: 'tiny',
  Small: 'sm',
  Medium: 'med',
  Large: 'lg',
  Huge: 'huge',
  Gargantuan: 'grg',
}

const CREW = pattern(String.raw`${NUMBER} crew|\bcrew:? ${NUMBER}`)
const PASSENGERS = pattern(String.raw`${NUMBER} passengers?|\bpassengers?:? ${NUMBER}`)

/** `capacity.creature` is free text: "40 crew, 60 passengers", or one number for both together. */
function peopleOf(
  system: Loose,
  module: Loose,
  lines: readonly string[],
  notes: Notes,
): { crew: unknown; passengers: unknown } {
  const words = oneLine(wordsOf(fieldAt(system, 'attributes.capacity.creature')))
  const inWords = (label: string, wording: RegExp): number | null => {
    const value = numberIn(words, wording)
    if (value !== null) notes.add('read', label, figure(value), words)
    return value
  }
  const [least, most] = [firstSet(fieldAt(module, 'crew.min')), firstSet(fieldAt(module, 'crew.max'))]
  const span = least && most ? `${wordsOf(least)} to ${wordsOf(most)}` : least
  const crew = numeric(fieldAt(system, 'crew.max')) ?? inWords('Crew', CREW) ?? span
  let passengers = numeric(fieldAt(system, 'passengers.max')) ?? inWords('Passengers', PASSENGERS)

  const total = firstSet(words)
  const stated = statedFigure(lines, 'crew')
  if (isBlank(crew) && !stated && passengers === null && total !== undefined)
    notes.add('odd', 'Creature capacity', 'It does not say how many are crew, so it was not used', words)
  const hands = numeric(crew ?? stated?.figure)
  if (
    passengers === null &&
    !statedFigure(lines, 'passengers') &&
    typeof total === 'number' &&
    typeof hands === 'number' &&
    total >= hands
  ) {
    passengers = total - hands
    notes.add('read', 'Passengers', `${figure(total - hands)}: the total capacity minus the crew`, words)
  }
  return { crew, passengers }
}

function cargoOf(system: Loose, module: Loose, lines: readonly string[], notes: Notes): unknown {
  const pounds = measured(fieldAt(system, 'attributes.capacity.cargo'), 'tn', POUNDS_IN)
  const field = typeof pounds === 'number' ? pounds / LB_PER_TON : pounds
  const stated = statedFigure(lines, 'cargo')
  const told = stated && readTons(stated.figure)
  // Before dnd5e 5.2 the field held only whole tons, and 0 until it was filled in.
  if (told && Number.isInteger(field) && !Number.isInteger(told) && Math.abs(told - (field as number)) < 1) {
    notes.add('read', 'Cargo', `${tons(told)}, which its field rounds to ${wordsOf(field)}`, stated.line)
    return told
  }
  return firstSet(field) ?? (stated ? null : firstSet(module.cargo))
}

/** Miles an hour from the first layout that gives them. Null leaves it to her prose. */
function paceOf(system: Loose, medium: string, lines: readonly string[], notes: Notes): unknown {
  const { travel, movement, speed } = fieldsOf(system.attributes)
  const { speeds, paces, units, time } = fieldsOf(travel)
  const best = (modes: unknown): unknown =>
    firstSet(fieldAt(modes, medium), ...['water', 'air', 'land'].map((mode) => fieldAt(modes, mode)))
  const hourly = converted(best(speeds), units || 'mph', MILES_IN)
  if (hourly !== undefined) return hourly
  const [daily, hours] = [converted(best(paces), units || 'mph', MILES_IN), firstSet(time) ?? ALL_DAY]
  if (typeof daily === 'number' && typeof hours === 'number') return tidy(daily / hours)

  const { swim, fly, walk, units: unit } = fieldsOf(movement)
  const old = oneLine(wordsOf(isLoose(speed) ? speed.value : speed))
  const isPace = /mph|mile/i.test(inOurUnits(old)) && readMph(old) !== null
  const moves =
    unit === 'mi' || unit === 'km' ? converted(best({ water: swim, air: fly, land: walk }), unit, MILES_IN) : undefined
  // The words may also give her miles a day.
  if (isPace && (moves ?? readMph(old)) === readMph(old)) return old
  if (moves === undefined && old && !/\b(?:ft|feet)\b/i.test(inOurUnits(old)) && !statedFigure(lines, 'pace'))
    notes.add('odd', 'Speed', 'This is not in feet or miles an hour, so it was not used', old)
  return moves
}

export function readParticulars(
  actor: Loose,
  system: Loose,
  medium: string,
  lines: readonly string[],
  notes: Notes,
): ReturnType<typeof particularsFrom> {
  // The Wildjammer module keeps these among its flags, and leaves Foundry's own fields empty.
  const module = fieldsOf(fieldAt(actor, 'flags.wjmais'))
  const time = firstSet(fieldAt(system, 'attributes.travel.time'))
  const given = {
    ...peopleOf(system, module, lines, notes),
    cargo: cargoOf(system, module, lines, notes),
    pace: paceOf(system, medium, lines, notes),
    price: firstSet(priceIn(fieldAt(system, 'attributes.price'))),
    // Foundry fills in the whole day by itself.
    hours: time === ALL_DAY ? null : time,
  }
  return particularsFrom(wordsOf(actor.name), given, lines, notes)
}

/** A list of Foundry's own words, and then any custom ones, which semicolons part. */
export function traitWords(trait: unknown): unknown[] {
  const { value, custom, bypasses } = fieldsOf(trait)
  const isPhysical = (type: unknown): boolean => /^(?:bludgeoning|piercing|slashing)$/.test(wordsOf(type))
  const unless = itemsOf(bypasses).length > 0 ? ' from ordinary weapons' : ''
  return [
    ...itemsOf(value).map((type) => (isPhysical(type) ? `${wordsOf(type)}${unless}` : type)),
    ...wordsOf(custom).split(';'),
  ]
}
