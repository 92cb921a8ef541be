import { abilityModifier } from '../../../basics/dice/abilities'
import { capitalised, ended } from '../../../basics/text/words'
import { Attack, Component } from '../../../records/designs'
import { attackFrom, countFrom, type FoundPart } from '../components'
import { kindOf, nameOfOne, type KindListing } from '../kinds'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { readStationCrew } from '../prose/attack'
import { countInName } from '../prose/names'
import { entryName, entryText } from './entries'
import { plainText } from './tags'

const WAR_MACHINE_AC = 19

/** The figure in `15`, `"15 (iron)"`, `[{ac: 15}]`, `{average: 67}` or `{special: "…"}`. */
export function figureIn(given: unknown, ...keys: string[]): unknown {
  const [value] = itemsOf(given)
  const inner = isLoose(value)
    ? ([...keys, 'special'].map((key) => value[key]).find((found) => found != null) ?? value)
    : value
  return typeof inner === 'string' ? plainText(inner) : inner
}

/** AC, HP and threshold, with whatever was written beside them as its text. */
export function defenceOf(
  name: string,
  part: Loose,
  notes: Notes,
  isExpected = true,
): Pick<Component, 'ac' | 'hp' | 'threshold' | 'text'> {
  const [ac, hp, threshold] = [figureIn(part.ac, 'ac'), figureIn(part.hp, 'hp', 'average'), figureIn(part.dt)]
  const read = isExpected ? 'expected' : 'optional'
  const aside = (label: string, value: unknown): string =>
    typeof value === 'string' && /\p{L}/u.test(value) ? `${label} ${value}` : ''
  const material = entryText(part.acFrom ?? fieldsOf(itemsOf(part.ac)[0]).from).replaceAll('\n', ', ')
  const asides = [
    aside('AC', ac),
    aside('HP', hp),
    material,
    part.mt ? `Mishap threshold ${entryText(part.mt)}` : '',
    entryText(part.hpNote),
  ]
  return {
    ac: notes[read](`${name} AC`, Component.shape.ac, ac),
    hp: notes[read](`${name} HP`, Component.shape.hp, hp),
    threshold:
      threshold === 0 || threshold === '0'
        ? null
        : notes.optional(`${name} threshold`, Component.shape.threshold, threshold),
    text: asides
      .filter(Boolean)
      .map((words) => ended(capitalised(words)))
      .join(' '),
  }
}

export function joinedText(name: string, notes: Notes, ...texts: string[]): string {
  return notes.text(`${name} text`, texts.filter(Boolean).join('\n'))
}

/** Objects, creatures and war machines keep their AC and HP at the top, where a ship has a hull. */
export function readHull(vehicle: Loose, dexterity: number | null, notes: Notes): FoundPart {
  const [given] = itemsOf(vehicle.hull)
  if (given != null && !isLoose(given)) notes.unusable('Hull', given)
  const hull: Loose = isLoose(given) ? { ...given } : { ...fieldsOf(vehicle.hp), ac: vehicle.ac, hp: vehicle.hp }
  if (vehicle.vehicleType === 'INFWAR' && hull.ac == null && dexterity !== null) {
    hull.ac = WAR_MACHINE_AC + abilityModifier(dexterity)
    notes.add(
      'read',
      'Hull AC',
      `${wordsOf(hull.ac)}: a war machine has ${WAR_MACHINE_AC} plus its Dexterity modifier`,
      `Dexterity ${dexterity}`,
    )
  }
  const defence = defenceOf('Hull', hull, notes)
  return {
    kind: 'hull',
    name: 'Hull',
    ...defence,
    text: joinedText('Hull', notes, defence.text, entryText(hull.entries)),
  }
}

/** A list of components, of which any that is only words becomes a name. */
export function partsIn(vehicle: Loose, field: string, notes: Notes): Loose[] {
  return notes.list(`List "${field}"`, itemsOf(vehicle[field])).flatMap((part) => {
    if (isLoose(part)) return [part]
    if (typeof part === 'string') return [{ name: part }]
    notes.add('odd', `List "${field}"`, 'An entry that is not a component was left out', part)
    return []
  })
}

/** A control, weapon or station. Stations put their crew in their name: "2 Guns (Each Requires 1 Crew)". */
export function fittingOf(
  part: Loose,
  listing: KindListing,
  notes: Notes,
  otherNames: readonly string[] = [],
): FoundPart & { crew: number | null } {
  const fullName = notes.name(
    'Component name',
    entryName(part),
    listing === 'control' ? 'Helm' : listing === 'weapon' ? 'Weapon' : 'Station',
  )
  const manning = / \(([^()]*\bcrew\b[^()]*)\)$/i.exec(fullName)
  const title = fullName.slice(0, manning?.index).trim() || fullName
  const titled = listing === 'control' ? { name: title, count: null } : countInName(title, otherNames)
  const count = countFrom(titled.name, part.count ?? titled.count, notes)
  const prose = joinedText(
    titled.name,
    notes,
    manning ? `${manning[1]}.` : '',
    entryText([part.entries, part.entry, part.action]),
  )
  const kind = kindOf(listing, titled.name, prose)
  const name = nameOfOne(titled.name, (part.count ?? titled.count) == null ? null : count, notes)
  const defence = defenceOf(name, part, notes, listing !== 'actionStation' && listing !== 'action')
  const crew = notes.optional(`${name} crew`, Attack.shape.crew, part.crew)
  return {
    kind,
    name,
    count,
    ...defence,
    attack: kind === 'weapon' ? attackFrom(name, prose, { crew }, notes) : null,
    text: defence.text ? joinedText(name, notes, prose, defence.text) : prose,
    crew: crew ?? readStationCrew(prose),
  }
}
