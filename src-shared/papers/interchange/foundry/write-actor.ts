import { clamp, tidy } from '../../../basics/numbers'
import { feet } from '../../../basics/text/measures'
import { counted, figure } from '../../../basics/text/words'
import { ABILITIES, DAMAGE_TYPES, type Design } from '../../../records/designs'
import { CREATURE_CONDITIONS } from '../../../ships/designs/book-designs'
import { sizeOf } from '../../../ships/designs/designs'
import { partsOf } from '../../../ships/ship/parts'
import type { Arrival } from '../arrivals'
import { asReferences } from '../html'
import type { Loose } from '../loose'
import { actionTexts, particularLines } from '../sentences'
import { stampOf } from '../stamp'
import { SIZE_CODES } from './particulars'
import { paragraphs } from './text'
import { cargoItem, componentItem, featureItem, priceFields } from './write-items'

/** Foundry refuses a file from a core newer than its own, so this is the oldest that has the layout written here. */
const STATS = { coreVersion: '13.341', systemId: 'dnd5e', systemVersion: '5.2.0' }

const ROUND_MODES = { water: 'swim', air: 'fly', land: 'walk', space: 'fly' }
const SQUARE_FEET = 5

function traitFields(words: readonly string[], known: readonly string[]): Loose {
  const custom = words.filter((word) => !known.includes(word))
  return {
    value: [...new Set(words)].filter((word) => known.includes(word)),
    custom: asReferences(custom.join('; '), /[<>]/g),
  }
}

function movementFields({ components, mph, hoursPerDay }: Design): { type: string; movement: Loose; travel: Loose } {
  const drives = components.flatMap(({ movement }) => movement ?? [])
  const type = drives[0]?.medium ?? 'water'
  const slowestFirst = drives.filter(({ speed }) => speed).sort((a, b) => a.speed! - b.speed!)
  const by = (miles: number): Loose => (mph === null ? {} : { [type === 'space' ? 'air' : type]: String(tidy(miles)) })
  return {
    type,
    movement: {
      ...Object.fromEntries(slowestFirst.map(({ medium, speed }) => [ROUND_MODES[medium], String(speed)])),
      units: 'ft',
    },
    travel: { speeds: by(mph ?? 0), paces: by((mph ?? 0) * hoursPerDay), time: hoursPerDay, units: 'mph' },
  }
}

function tokenFields({ name, length, beam }: Design): Loose {
  const squares = (side: number | null): number => clamp(Math.round((side ?? 10) / SQUARE_FEET), 1, 100)
  return { name, actorLink: true, width: squares(beam), height: squares(length), bar1: { attribute: 'attributes.hp' } }
}

/** An actor in the layout of dnd5e 5.2 and later, and the ids of her components in the order in which it is read. */
export function writeActor(ship: Pick<Arrival, 'design'> & Partial<Arrival>): { actor: Loose; order: string[] } {
  const { design, damage = {}, stores = [], crew = {} } = ship
  const parts = partsOf({ design, fittings: [] })
  const hull = parts[0]!
  const { type, movement, travel } = movementFields(design)
  const people = [
    design.crew !== null && `${figure(design.crew)} crew`,
    design.passengers !== null && counted(design.passengers, 'passenger'),
  ]
  const items = [
    ...parts.slice(1).map((part) => componentItem(part, damage[part.id] ?? 0)),
    ...actionTexts(design).map((action) => featureItem(action, true)),
    ...design.traits.map((trait) => featureItem(trait, false)),
    ...stores.map(cargoItem),
  ]
  const scored = ABILITIES.filter((ability) => design.abilities[ability] !== null)
  const size = sizeOf(design)
  // In Foundry's own field, 0 means that nobody has filled it in.
  const noHold = design.cargoTons === 0 ? 'Cargo: 0 tons' : ''
  const system = {
    abilities: Object.fromEntries(scored.map((ability) => [ability, { value: design.abilities[ability] }])),
    attributes: {
      ac: { calc: 'flat', flat: hull.ac },
      hp: { value: hull.hp === null ? null : hull.hp - (damage[hull.id] ?? 0), max: hull.hp, dt: hull.threshold },
      movement,
      travel,
      // By thresholds, Foundry would count only linked actors as crew and allow her no actions.
      actions: { stations: true },
      capacity: { creature: people.filter(Boolean).join(', '), cargo: { value: design.cargoTons, units: 'tn' } },
      ...(design.price !== null && { price: priceFields(design.price) }),
      ...(crew.quality !== undefined && { quality: { value: clamp(crew.quality, -10, 10) } }),
    },
    crew: { max: design.crew, value: [] },
    passengers: { max: design.passengers, value: [] },
    details: {
      type,
      biography: { value: paragraphs(noHold, ...particularLines(design), hull.text && `Hull: ${hull.text}`) },
    },
    source: { custom: design.source, rules: '2014' },
    traits: {
      ...(size && { size: SIZE_CODES[size] }),
      keel: { value: design.length, units: 'ft' },
      beam: { value: design.beam, units: 'ft' },
      dimensions:
        design.length === null || design.beam === null ? '' : `${feet(design.length)} by ${feet(design.beam)}`,
      di: traitFields(design.immunities, DAMAGE_TYPES),
      dr: traitFields(design.resistances, DAMAGE_TYPES),
      dv: traitFields(design.vulnerabilities, DAMAGE_TYPES),
      ci: traitFields(design.conditionImmunities, CREATURE_CONDITIONS),
    },
    currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
  }
  const actor = {
    name: design.name,
    type: 'vehicle',
    system,
    items: items.map((item, place) => ({
      _id: `harbormaster${String(place).padStart(4, '0')}`,
      ...item,
      sort: place,
      effects: [],
      flags: {},
      _stats: STATS,
    })),
    effects: [],
    prototypeToken: tokenFields(design),
    // Foundry's sheet hides these until it is told to show them.
    flags: {
      ...stampOf(design),
      dnd5e: { showVehicleAbilities: scored.length > 0, showVehicleQuality: crew.quality !== undefined },
    },
    _stats: STATS,
  }
  return { actor, order: parts.map(({ id }) => id) }
}
