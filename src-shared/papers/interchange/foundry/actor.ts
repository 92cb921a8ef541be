import { feet } from '../../../basics/text/measures'
import { figure } from '../../../basics/text/words'
import { ABILITIES, Design, SIZES, type Movement } from '../../../records/designs'
import { componentsFrom, withSpeed, type FoundPart } from '../components'
import { abilitiesOf, defencesOf, dimensionsOf, readSize } from '../fivetools/body'
import { mediumCalled, speedsOf } from '../fivetools/movement'
import { actionCrewFrom, actionsByCrew } from '../fivetools/vehicle'
import type { FoundShip } from '../found'
import { fieldsOf, isLoose, numeric, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { shortHandedFrom } from '../particulars'
import { readDefences } from '../prose/defences'
import { leadingNumber } from '../prose/numbers'
import { withoutRestated } from '../prose/restated'
import { linesOf, statedFigure } from '../prose/statements'
import { silhouetteOf } from '../silhouette'
import { FEET_IN, inOurUnits } from '../units'
import { flagUnread } from '../unread'
import { aboardOf } from './aboard'
import { fieldAt, firstSet, measured, systemOf, wholeFeet } from './fields'
import { sortItems } from './items'
import { readParticulars, SIZE_CODES, traitWords } from './particulars'
import { damageFrom, defenceFrom, partOf, type FoundryItem } from './parts'
import { sourceOfActor } from './source'
import { plainField } from './text'
import { readActionCrew } from '../prose/action-crew'

const MODES = ['swim', 'fly', 'walk', 'climb', 'burrow']

/** A new vehicle is "water" until its maker says otherwise, so one that can only fly is believed to fly. */
function mediumOf(system: Loose): Movement['medium'] {
  const kind = mediumCalled(fieldAt(system, 'details.type') ?? system.vehicleType)
  const mode = MODES.find((name) => firstSet(fieldAt(system, `attributes.movement.${name}`)))
  return (kind === 'water' && mode === 'fly' ? 'air' : kind) ?? mediumCalled(mode) ?? 'water'
}

function hullOf(
  system: Loose,
  item: FoundryItem | undefined,
  lines: readonly string[],
  notes: Notes,
): FoundPart & { damage: number } {
  const { flat, value, formula, calc } = fieldsOf(fieldAt(system, 'attributes.ac'))
  const ac = firstSet(calc === 'custom' ? formula : null, flat, value, formula, fieldAt(item, 'system.armor.value'))
  const own = fieldsOf(fieldAt(system, 'attributes.hp'))
  const hp = firstSet(own.max) === undefined && item ? fieldsOf(item.system.hp) : own
  const told = (about: 'ac' | 'hp' | 'threshold', label: string): number | null => {
    const stated = statedFigure(lines, about)
    const value = stated && leadingNumber(stated.figure)
    if (value) notes.add('read', `Hull ${label}`, figure(value), stated.line)
    return value
  }
  const dt = firstSet(own.dt, fieldAt(item, 'system.hp.dt'))
  // A hull whose HP were filled in may have no threshold on purpose.
  const figures =
    firstSet(hp.max) === undefined ? { max: told('hp', 'HP'), dt: dt ?? told('threshold', 'threshold') } : { ...hp, dt }
  const defence = defenceFrom('Hull', ac ?? told('ac', 'AC'), figures, true, notes)
  if (firstSet(own.temp))
    notes.add('odd', 'Temporary HP', 'Ships have no temporary HP here, so it was left out', own.temp)
  const mishap = wordsOf(firstSet(own.mt))
  const text = [item?.text, mishap && `Mishap threshold ${mishap}.`].filter(Boolean).join('\n')
  const damage = damageFrom('Hull', figures, defence.hp, notes)
  // Our own exports have nowhere else to put them.
  const defences = readDefences(lines.find((line) => line.startsWith('Hull: '))?.slice('Hull: '.length) ?? '')
  return {
    kind: 'hull',
    name: 'Hull',
    ...defence,
    ...(defences && { defences }),
    text: notes.text('Hull text', text),
    damage,
  }
}

/** Her speeds by the round, in the shape that 5etools gives them. */
function roundSpeeds(actor: Loose, system: Loose): unknown {
  const { movement, speed } = fieldsOf(system.attributes)
  const { units, ...modes } = fieldsOf(movement)
  const set = units === 'mi' || units === 'km' ? [] : MODES.filter((mode) => firstSet(modes[mode]))
  if (set.length > 0) return Object.fromEntries(set.map((mode) => [mode, wholeFeet(modes[mode], units)]))
  const old = wordsOf(isLoose(speed) ? speed.value : speed)
  return /\b(?:ft|feet)\b/i.test(inOurUnits(old)) ? old : firstSet(fieldAt(actor, 'flags.wjmais.speed.tactical'))
}

function sidesOf(traits: Loose): unknown {
  const sides = [traits.keel, traits.beam].map((side) => measured(side, 'ft', FEET_IN))
  if (firstSet(...sides) === undefined) return wordsOf(traits.dimensions).replace(/[()]/g, '')
  return sides.map((side) => (typeof side === 'number' ? feet(side) : wordsOf(side) || '—'))
}

/** Files give the least crew for each number of actions in either order. */
function thresholdsOf(system: Loose): Loose {
  const least = Object.values(fieldsOf(fieldAt(system, 'attributes.actions.thresholds')))
    .map(numeric)
    .filter((crew): crew is number => typeof crew === 'number' && crew > 0)
    .sort((a, b) => a - b)
  return Object.fromEntries(least.map((crew, place) => [place + 1, crew]))
}

function sourceOf(system: Loose): string {
  const source = system.source ?? fieldAt(system, 'details.source')
  return wordsOf(isLoose(source) ? source.custom || source.book : source)
}

/** A vehicle actor in any of the three layouts. Each field is looked for wherever a layout has kept it. */
export function readActor(actor: Loose, notes: Notes): Omit<FoundShip, 'kind' | 'findings'> {
  const system = systemOf(actor)
  const traits = fieldsOf(system.traits)
  const secrets: string[] = []
  const name = notes.name('Name', wordsOf(actor.name), '')
  if (name === '') notes.missing('Name')
  const biography = plainField('Biography', fieldAt(system, 'details.biography'), secrets, notes)
  const items = sortItems(actor, secrets, notes)
  const prose = {
    traits: notes.textBlocks('Traits', [
      ...items.traits,
      ...(biography ? [{ name: 'Description', text: biography }] : []),
    ]),
    actions: notes.textBlocks(
      'Actions',
      items.actions.length > 0 ? items.actions : actionsByCrew({ actionThresholds: thresholdsOf(system) }),
    ),
  }
  const lines = linesOf([{ name: '', text: biography }, ...items.traits, ...items.actions])

  const medium = mediumOf(system)
  const names = items.parts.map((item) => item.name)
  const listed = [
    hullOf(system, items.hull, linesOf([{ name: '', text: biography }]), notes),
    ...notes.list('Components', items.parts).map((item) => partOf(item, medium, names, notes)),
  ]
  const speeds = listed.some(({ movement }) => movement)
    ? []
    : speedsOf({ speed: roundSpeeds(actor, system) }, lines, notes, medium)
  const particulars = readParticulars(actor, system, medium, lines, notes)
  const parts = [...listed.map(({ damage: _damage, ...part }) => part), ...speeds]
  const components = componentsFrom(withSpeed(parts, particulars.mph, medium, notes), notes)
  const lost = listed.flatMap(({ count = 1, damage }) => Array<number>(count).fill(damage))

  const scores = Object.fromEntries(
    ABILITIES.map((ability) => [ability, numeric(fieldAt(system, `abilities.${ability}.value`))]),
  )
  const [immune, resist, vulnerable, conditionImmune] = [traits.di, traits.dr, traits.dv, traits.ci].map(traitWords)
  const actionCrew =
    actionCrewFrom(thresholdsOf(system)).actionCrew ?? readActionCrew(items.actions.map(({ text }) => text).join('\n'))
  const design = Design.parse({
    name: name || 'Unnamed vehicle',
    source: notes.name('Source', sourceOf(system), ''),
    size: SIZES.find((size) => SIZE_CODES[size] === traits.size) ?? readSize(traits, notes),
    ...dimensionsOf({ dimensions: sidesOf(traits) }, notes),
    ...particulars,
    shortHanded: shortHandedFrom(prose.actions, notes),
    ...(actionCrew && { actionCrew }),
    abilities: abilitiesOf(scores, notes),
    ...defencesOf({ immune, resist, vulnerable, conditionImmune }, notes),
    ...prose,
    components,
  })
  const traitsLeft = design.traits.flatMap((trait) => {
    if (!biography || trait.text !== biography) return [trait]
    const text = withoutRestated(biography.replace(/^description\n/i, ''), design)
    return text ? [{ ...trait, text }] : []
  })
  const kept = { ...design, traits: traitsLeft, silhouette: silhouetteOf(design, medium) }
  flagUnread(kept, sourceOfActor(actor, system, biography, items.fitted), notes)
  return {
    design: kept,
    damage: Object.fromEntries(components.flatMap(({ id }, place) => (lost[place] ? [[id, lost[place]]] : []))),
    ...aboardOf(system, items.goods, notes),
    secret: notes.text('Secret', secrets.join('\n')),
  }
}
