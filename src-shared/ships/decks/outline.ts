import { plain } from '../../basics/lookup'
import { clamp } from '../../basics/numbers'
import { MOST_SQUARES, type DeckChanges } from '../../records/decks'
import type { Design, Facing, Silhouette, Size } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { cargoOf } from '../cargo/load'
import { partsOf, type Part } from '../ship/parts'
import { FEET_PER_SQUARE, type WeaponLook } from './model'

interface Measures {
  length: number
  beam: number
}

/** What a ship is drawn as when her design gives no measurements. */
const PLAIN_HULL: Measures = { length: 60, beam: 20 }

const SMALL_HULLS: Partial<Record<Size, Measures>> = {
  Tiny: { length: 5, beam: 5 },
  Small: { length: 5, beam: 5 },
  Medium: { length: 5, beam: 5 },
  Large: { length: 10, beam: 5 },
  Huge: { length: 15, beam: 10 },
}

export interface PlannedWeapon {
  id: string
  name: string
  look: WeaponLook
  facing: Facing
}

/** All that a plan is derived from. It is plain data, so that ships alike share one plan. */
export interface Outline {
  kind: Silhouette
  columns: number
  rows: number
  isShrunk: boolean
  /** The id of her first component of each kind. `sails` and `oars` are empty if she only looks as if she had them. */
  parts: Partial<Record<'sails' | 'oars' | 'engine' | 'helm' | 'ram', string>>
  weapons: PlannedWeapon[]
  /** How full of goods she is, in twentieths. */
  load: number
  changes: DeckChanges | null
}

export const FULL_LOAD = 20

function weaponLook(name: string): WeaponLook {
  if (/pounder|cannon|gun|carronade|culverin|bombard/i.test(name)) return 'gun'
  return /mangonel|catapult|trebuchet|onager/i.test(name) ? 'thrower' : 'ballista'
}

function measuresOf({ length, beam, size, silhouette }: Design): Measures {
  const usual =
    (silhouette === 'land-vehicle' && size && SMALL_HULLS[size]) ||
    (silhouette === 'rowboat' ? SMALL_HULLS.Large! : PLAIN_HULL)
  return {
    length: length || Math.max(usual.length, beam ?? 0),
    beam: beam || Math.min(usual.beam, (length || Infinity) / 3),
  }
}

function partsShown(kind: Silhouette, parts: readonly Part[]): Outline['parts'] {
  const moving = (means: string): string | undefined => parts.find((part) => part.movement?.means === means)?.id
  const [sails, oars, engine] = [moving('sails'), moving('oars'), moving('engine')]
  const isUnsaid = (sails ?? oars ?? engine) === undefined
  return {
    sails: sails ?? (isUnsaid && kind !== 'rowboat' ? '' : undefined),
    oars: oars ?? (isUnsaid && ['rowboat', 'longship', 'galley'].includes(kind) ? '' : undefined),
    engine,
    helm: parts.find((part) => part.kind === 'control')?.id,
    ram: parts.find((part) => part.kind === 'ram')?.id,
  }
}

function loadOf(ship: Ship): number {
  const { goodsLb, usedLb, percentFull } = cargoOf(ship)
  if (goodsLb === 0) return 0
  // A hold of unknown size is drawn a quarter full.
  const share = percentFull === null ? 0.25 : (percentFull / 100) * (goodsLb / usedLb)
  return clamp(Math.ceil(share * FULL_LOAD), 1, FULL_LOAD)
}

export function deckOutline(ship: Ship): Outline {
  const { length, beam } = measuresOf(ship.design)
  const [columns, rows] = [length, beam].map((feet) => Math.max(1, Math.round(feet / FEET_PER_SQUARE))) as [
    number,
    number,
  ]
  const parts = partsOf(ship)
  return {
    kind: ship.design.silhouette,
    columns: Math.min(columns, MOST_SQUARES.columns),
    rows: Math.min(rows, MOST_SQUARES.rows),
    isShrunk: columns > MOST_SQUARES.columns || rows > MOST_SQUARES.rows,
    parts: partsShown(ship.design.silhouette, parts),
    weapons: parts
      .filter((part) => part.kind === 'weapon')
      .map(({ id, name, attack }) => ({ id, name, look: weaponLook(name), facing: attack?.facing ?? 'all-round' })),
    load: loadOf(ship),
    changes: ship.decks ? plain(ship.decks) : null,
  }
}
