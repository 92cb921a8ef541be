import { feet } from '../../../basics/text/measures'
import { capitalised, ended } from '../../../basics/text/words'
import { Movement } from '../../../records/designs'
import { movementFrom, type FoundPart } from '../components'
import { fieldsOf, isBlank, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { readSpeed } from '../prose/speed'
import { statedFigure } from '../prose/statements'
import { entryName, entryText } from './entries'
import { defenceOf, figureIn, joinedText, partsIn } from './parts'

type Medium = Movement['medium']

const MEDIA: [RegExp, Medium][] = [
  [/water|sea|swim/i, 'water'],
  [/air|fly/i, 'air'],
  [/land|walk|ground|burrow|climb/i, 'land'],
  [/space/i, 'space'],
]

const MODE_NAMES = { walk: 'Walking', fly: 'Flight', swim: 'Swimming', climb: 'Climbing', burrow: 'Burrowing' }

export function mediumCalled(word: unknown): Medium | undefined {
  return MEDIA.find(([wording]) => wording.test(wordsOf(word)))?.[1]
}

/** Where she mostly travels: her first terrain, or else where her first movement works. */
export function mediumOf(vehicle: Loose): Medium {
  const { speed, locomotion } = fieldsOf(itemsOf(vehicle.movement)[0])
  const otherwise =
    vehicle.vehicleType === 'INFWAR' ? 'land' : vehicle.vehicleType === 'ELEMENTAL_AIRSHIP' ? 'air' : 'water'
  return (
    mediumCalled(itemsOf(vehicle.terrain)[0]) ??
    mediumCalled(fieldsOf(itemsOf(speed ?? locomotion)[0]).mode) ??
    otherwise
  )
}

function driveOf(part: Loose, medium: Medium, notes: Notes): FoundPart {
  const name = notes.name('Component name', entryName(part), 'Movement')
  const defence = defenceOf(name, part, notes)
  const modes = [...itemsOf(part.speed), ...itemsOf(part.locomotion)]
  const speeds = modes.map((mode) => {
    const label = modes.length > 1 ? entryText(fieldsOf(mode).mode) : ''
    return capitalised(`${label && `${label}: `}${entryText(mode)}`)
  })
  const speedText = joinedText(name, notes, ...speeds, entryText(part.entries))
  const movement = movementFrom({ name, hp: defence.hp }, speedText, defence.text, notes)
  return {
    kind: 'movement',
    name,
    ...defence,
    movement: { ...movement, medium: mediumCalled(fieldsOf(modes[0]).mode) ?? medium, steers: part.isControl === true },
    text: joinedText(name, notes, speedText, defence.text),
  }
}

/** A speed that belongs to the whole vehicle is a component with no AC or HP, so that nothing can strike it. */
function bareSpeed(name: string, medium: Medium, speed: number | null, text: string): FoundPart[] {
  return speed === null ? [] : [{ kind: 'movement', name, movement: Movement.parse({ medium, speed }), text }]
}

function ownSpeeds({ speed: given }: Loose, medium: Medium, notes: Notes): FoundPart[] {
  const one = (name: string, where: Medium, value: unknown): FoundPart[] => {
    const stated = figureIn(value, 'number')
    const speed = notes.optional(`${name} speed`, Movement.shape.speed, stated, (text) => readSpeed(text).speed, feet)
    const aside = capitalised(entryText(fieldsOf(value).condition).replace(/^[([]|[)\]]$/g, ''))
    return bareSpeed(
      name,
      where,
      speed,
      joinedText(name, notes, typeof stated === 'string' ? stated : '', ended(aside)),
    )
  }
  if (!isLoose(given)) return one('Movement', medium, given)
  // `true` stands for "as fast as it walks".
  return Object.entries(MODE_NAMES).flatMap(([mode, name]) =>
    one(
      name,
      mode === 'fly' && medium === 'space' ? medium : mediumCalled(mode)!,
      given[mode] === true ? given.walk : given[mode],
    ),
  )
}

function speedInProse(lines: readonly string[], medium: Medium, notes: Notes): FoundPart[] {
  const stated = statedFigure(lines, 'speed')
  const speed = stated && notes.checked('Speed', Movement.shape.speed, readSpeed(stated.figure).speed, stated.line)
  if (stated && speed !== null) notes.add('read', 'Speed', feet(speed), stated.line)
  return bareSpeed('Movement', medium, speed, '')
}

export function readDrives(vehicle: Loose, notes: Notes): FoundPart[] {
  return partsIn(vehicle, 'movement', notes).map((part) => driveOf(part, mediumOf(vehicle), notes))
}

/** For a vehicle with no movement component. */
export function speedsOf(
  vehicle: Loose,
  lines: readonly string[],
  notes: Notes,
  medium = mediumOf(vehicle),
): FoundPart[] {
  return isBlank(vehicle.speed) ? speedInProse(lines, medium, notes) : ownSpeeds(vehicle, medium, notes)
}
