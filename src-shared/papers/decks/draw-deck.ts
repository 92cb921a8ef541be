import { cached } from '../../basics/cache'
import { clamp } from '../../basics/numbers'
import { clearance } from '../../ships/decks/hull-line'
import type { Deck, FittingLook, FurnitureLook, Thing, WeaponLook } from '../../ships/decks/model'
import { movedShapes, type Move } from '../drawings/pen'
import { FITTINGS } from './fittings'
import { drawDeckBelow, drawFloor, drawGrid, drawSide, railWidth } from './hull'
import { UNIT, type DeckLabel, type DeckShape } from './inks'
import { labelsOf } from './labels'
import { drawRigging, mastsInOpen } from './rigging'
import { FURNITURE, WEAPONS } from './symbols'
import { drawWalls, drawWindows } from './walls'

/** A deck from back to front. The window, the PDF and the picture all draw this, and leave out what they don't want. */
export interface DeckArt {
  /** What shows around a raised deck. */
  below: DeckShape[]
  floor: DeckShape[]
  grid: DeckShape[]
  fixtures: DeckShape[]
  labels: DeckLabel[]
}

const TURNS = { bow: [1, 0, 0, 1], starboard: [0, 1, -1, 0], stern: [-1, 0, 0, -1], port: [0, -1, 1, 0] } as const

/** Where her side curves into its square, a thing is moved toward the keel and drawn smaller. */
function fitOf({ x, y, width, height }: Thing, deck: Deck): { x: number; y: number; scale: number } {
  const { hull } = deck
  const [midX, midY] = [x + width / 2, y + height / 2]
  const room = Math.min(...[-0.3, 0.3].map((along) => clearance(hull, midX + along, midY)))
  const shift = Math.sign(hull.keel - midY) * clamp((0.56 - room) * 0.8, 0, 0.12)
  const along = x === 0 ? hull.stern + 0.08 : 0
  const scale = Math.min((room + Math.abs(shift) - railWidth(deck)) / 0.41, 1 - along)
  return { x: midX + along, y: midY + shift, scale: clamp(scale, 0.45, 1) }
}

/** Part of a deck. Layers with one key look the same, so a printer need draw only the first. */
export interface DeckLayer {
  key: string
  draw(): DeckShape[]
  /** The matrix that takes it to its place, for a symbol that is drawn round the origin. */
  place?: [a: number, b: number, c: number, d: number, x: number, y: number]
}

function thingLayer(thing: Thing, deck: Deck): Required<DeckLayer> {
  const { look, points, width, height, decks } = thing
  const { x, y, scale } = fitOf(thing, deck)
  const isTop = decks[0] === deck.id
  const [a, b, c, d] = look in FURNITURE ? [1, 0, 0, points === 'starboard' ? -1 : 1] : TURNS[points]
  const size = Math.round(scale * 100) / 100
  return {
    key: `${look} ${width} ${height} ${isTop}`,
    draw: () =>
      WEAPONS[look as WeaponLook] ??
      FURNITURE[look as FurnitureLook] ??
      FITTINGS[look as FittingLook](width * UNIT, height * UNIT, isTop),
    place: [a * size, b * size, c * size, d * size, Math.round(x * UNIT), Math.round(y * UNIT)],
  }
}

function drawThing(thing: Thing, deck: Deck): DeckShape[] {
  const {
    draw,
    place: [a, b, c, d, left, top],
  } = thingLayer(thing, deck)
  const move: Move = ([x, y]) => [a * x + c * y + left, b * x + d * y + top]
  return draw().map((shape) => ({ ...shape, d: movedShapes(shape.d, move) }))
}

const shown = (shapes: DeckShape[]): DeckShape[] => shapes.filter(({ d }) => d !== '')

function drawBare(deck: Deck): Omit<DeckArt, 'labels'> {
  const grid = shown([drawGrid(deck)])
  if (deck.picture) return { below: [], floor: [], grid, fixtures: [] }
  const fixtures = shown([...drawWalls(deck), ...drawSide(deck), ...drawWindows(deck), ...drawRigging(deck)])
  return { below: deck.id === 'upper' ? drawDeckBelow(deck) : [], floor: shown(drawFloor(deck)), grid, fixtures }
}

export const drawDeck = cached((deck: Deck): DeckArt => {
  const bare = drawBare(deck)
  const things = deck.things.flatMap((thing) => drawThing(thing, deck))
  return { ...bare, fixtures: [...bare.fixtures, ...things], labels: labelsOf(deck) }
})

/** The same drawing without its words, in layers that other decks share. */
export const deckLayers = cached((deck: Deck): DeckLayer[] => {
  const { id, columns, rows, hull, rooms, picture } = deck
  const key = JSON.stringify([
    id,
    columns,
    rows,
    hull,
    !picture,
    rooms.map(({ use, x, y }) => [use, x, y]),
    mastsInOpen(deck).map(({ x, y }) => [x, y]),
  ])
  return [
    { key, draw: () => Object.values(drawBare(deck)).flat() },
    ...deck.things.map((thing) => thingLayer(thing, deck)),
  ]
})
