import type { DeckId } from '../../records/decks'
import type { Facing } from '../../records/designs'
import type { Picture } from '../../records/pictures'
import type { HullLine } from './hull-line'

export const FEET_PER_SQUARE = 5

/** Counted from 0. `x` runs from the stern to the bow, and `y` from port to starboard. */
export interface Square {
  x: number
  y: number
}

export interface Area extends Square {
  width: number
  height: number
}

export type RoomUse =
  | 'open'
  | 'captain'
  | 'cabin'
  | 'crew'
  | 'oars'
  | 'guns'
  | 'galley'
  | 'sick-bay'
  | 'stores'
  | 'locker'
  | 'armoury'
  | 'engine'
  | 'hold'

export interface Room extends Area {
  id: string
  use: RoomUse
  name: string
  /** For the GM's eyes only. */
  note: string
  /** The squares that are kept clear for its name. */
  label: Area | null
}

export type WeaponLook = 'ballista' | 'thrower' | 'gun'
export type FittingLook =
  'stairs' | 'mast' | 'hatch' | 'wheel' | 'tiller' | 'steering-oar' | 'capstan' | 'anchor' | 'engine'
export type FurnitureLook =
  'bed' | 'desk' | 'table' | 'chest' | 'hammock' | 'bench' | 'stove' | 'barrels' | 'crate' | 'sacks' | 'rope' | 'rack'

export interface Thing extends Area {
  id: string
  look: WeaponLook | FittingLook | FurnitureLook
  /** Furniture and cargo have no name, and cannot be moved. */
  name: string
  /** The decks that it is on, from the top. Stairs, hatches and masts are on several. */
  decks: DeckId[]
  points: Exclude<Facing, 'all-round'>
  /** Nobody can stand on it. Only a thing of one square is solid. */
  isSolid: boolean
  /** The component whose damage it shows. */
  partId?: string
}

export interface Deck {
  id: DeckId
  name: string
  columns: number
  rows: number
  hull: HullLine
  rooms: Room[]
  /** Each is in the wall on the stern side of its square. */
  doors: Square[]
  things: Thing[]
  /** By row, then column: whether a creature can stand there. */
  standing: boolean[][]
  /** The GM's own picture, which takes the place of all the rest. */
  picture: Picture | null
}

export interface Plan {
  /** From the top down. */
  decks: Deck[]
  /** The names of weapons that there is no square for. */
  leftOff: string[]
  /** She is larger than the largest plan, and is drawn at that size. */
  isShrunk: boolean
}

export function squaresOf({ x, y, width, height }: Area): Square[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }))
}

export function holds(area: Area, { x, y }: Square): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
}

export function isWeapon({ look }: Pick<Thing, 'look'>): boolean {
  return look === 'ballista' || look === 'thrower' || look === 'gun'
}
