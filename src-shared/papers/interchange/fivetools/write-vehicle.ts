import { feet } from '../../../basics/text/measures'
import { capitalised, figure } from '../../../basics/text/words'
import {
  ABILITIES,
  isDamageType,
  isMainHull,
  type Component,
  type Design,
  type TextBlock,
} from '../../../records/designs'
import { sizeOf } from '../../../ships/designs/designs'
import { asReferences } from '../html'
import type { Loose } from '../loose'
import {
  actionTexts,
  dutySentences,
  speedLossWords,
  particularLines,
  speedSentence,
  type AttackMarks,
} from '../sentences'
import { stampOf } from '../stamp'
import { HEADINGS } from './headed-parts'

const TAGGED: AttackMarks = {
  opening: (isRanged) => (isRanged ? '{@atk rw}' : '{@atk mw}'),
  toHit: (bonus) => `{@hit ${bonus}}`,
  hit: '{@h}',
  dice: (formula) => `{@damage ${formula}}`,
}

/** 5etools puts text into its page as HTML, and reads braces as tags. */
export function escaped(text: string): string {
  return asReferences(text, /[<>{}]|&(?=[#\w])/g)
}

function entriesOf(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => (line.trim() ? [escaped(line)] : []))
}

/** The schema takes no null and no empty list. */
function given(fields: Loose): Loose {
  const isGiven = (value: unknown): boolean => value != null && value !== '' && !(Array.isArray(value) && !value.length)
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isGiven(value)))
}

function wordsOn(part: Component): string[] {
  return [dutySentences(part, TAGGED), ...entriesOf(part.text)].filter(Boolean)
}

const LISTINGS = ['hull', 'movement', 'control', 'weapon', 'other'] as const

/** The schema wants an AC and HP of every hull, control and movement, so any without them is written out under `other`. */
function listingOf(part: Component): (typeof LISTINGS)[number] {
  if (part.kind === 'weapon' || part.kind === 'ram') return 'weapon'
  if (isMainHull(part)) return 'hull'
  const isListed = (part.kind === 'control' || part.kind === 'movement') && part.ac !== null && part.hp !== null
  return isListed ? (part.kind as 'control' | 'movement') : 'other'
}

function defence({ ac, hp, threshold }: Component): Loose {
  return { ac, hp, dt: threshold }
}

function writtenOut(part: Component): Loose {
  const { ac, hp, threshold, movement } = part
  const lines = [
    ac !== null && `{@b Armor Class} ${ac}`,
    hp !== null && `{@b Hit Points} ${figure(hp)}`,
    threshold !== null && `{@b Damage Threshold} ${figure(threshold)}`,
    movement?.speed != null && `{@b Speed (${movement.medium})} ${speedSentence(movement)}`,
    movement?.loss && `${capitalised(speedLossWords(movement))}.`,
  ]
  return {
    name: isMainHull(part) ? 'Hull' : `${HEADINGS[part.kind]}: ${escaped(part.name)}`,
    entries: [...lines.filter(Boolean), ...wordsOn(part)],
  }
}

function drive(part: Component): Loose {
  const { movement } = part
  const entries = [movement && speedSentence(movement), ...entriesOf(part.text)].filter(Boolean)
  return given({
    name: escaped(part.name),
    isControl: movement?.steers || null,
    ...defence(part),
    hpNote: movement && speedLossWords(movement),
    speed: entries.length > 0 ? [{ mode: movement?.medium ?? 'water', entries }] : null,
  })
}

function fitting(part: Component): Loose {
  return { ...given({ name: escaped(part.name), ...defence(part) }), entries: wordsOn(part) }
}

/** Neighbours that are alike become one entry with a count. */
function countedWeapons(parts: readonly Component[]): Loose[] {
  const groups: { key: string; entry: Loose; count: number }[] = []
  for (const entry of parts.map(fitting)) {
    const [key, last] = [JSON.stringify(entry), groups.at(-1)]
    if (last?.key === key) last.count++
    else groups.push({ key, entry, count: 1 })
  }
  // Without a count of its own, a name such as "2 Guns" would be read as one.
  return groups.map(({ entry, count }) => (count > 1 || /\d/.test(String(entry.name)) ? { ...entry, count } : entry))
}

function defences(words: readonly string[], isPlain: (word: string) => boolean): unknown[] {
  return [...new Set(words)].map((word) => (isPlain(word) ? word : { special: escaped(word) }))
}

function named({ name, text }: TextBlock): Loose {
  return { name: escaped(name), entries: entriesOf(text) }
}

/** A SHIP entry, and the ids of her components in the order in which it is read. */
export function writeVehicle(design: Design, source: string): { vehicle: Loose; order: string[] } {
  const listed = (listing: (typeof LISTINGS)[number]): Component[] =>
    design.components.filter((part) => listingOf(part) === listing)
  const hull = listed('hull')[0]!
  const hasFigures = hull.ac !== null && hull.hp !== null
  const medium = design.components.find(({ movement }) => movement)?.movement?.medium ?? 'water'
  const particulars = particularLines(design).join('\n')
  const vehicle = given({
    name: escaped(design.name),
    source,
    vehicleType: 'SHIP',
    // 5etools cannot show a ship with no size. In a fight she counts as Gargantuan too.
    size: (sizeOf(design) ?? 'Gargantuan').charAt(0),
    dimensions:
      (design.length ?? design.beam) === null
        ? null
        : [design.length, design.beam].map((side) => (side === null ? '—' : feet(side))),
    terrain: [medium === 'water' ? 'sea' : medium],
    capCrew: design.crew,
    capPassenger: design.passengers,
    capCargo: design.cargoTons,
    pace: design.mph,
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, design.abilities[ability]])),
    immune: defences(design.immunities, isDamageType),
    resist: defences(design.resistances, isDamageType),
    vulnerable: defences(design.vulnerabilities, isDamageType),
    conditionImmune: defences(design.conditionImmunities, (word) => /^[a-z]+$/.test(word)),
    hull: hasFigures ? given({ ...defence(hull), hpNote: entriesOf(hull.text).join(' ') }) : null,
    control: listed('control').map(fitting),
    movement: listed('movement').map(drive),
    weapon: countedWeapons(listed('weapon')),
    other: [...(hasFigures ? [] : [hull]), ...listed('other')].map(writtenOut),
    trait: [...(particulars ? [{ name: 'Details', text: particulars }] : []), ...design.traits].map(named),
    action: actionTexts(design).flatMap((action): unknown[] =>
      action.name ? [{ type: 'entries', ...named(action) }] : entriesOf(action.text),
    ),
    actionThresholds: design.actionCrew?.length
      ? Object.fromEntries([0, ...design.actionCrew].map((least, actions) => [actions, least]))
      : null,
    foundryFlags: stampOf(design),
  })
  return { vehicle, order: LISTINGS.flatMap(listed).map(({ id }) => id) }
}
