import { cached } from '../../basics/cache'
import { clamp } from '../../basics/numbers'
import { clearance } from '../../ships/decks/hull-line'
import type { Deck, FittingLook, FurnitureLook, Thing, WeaponLook } from '../../ships/decks/model'
import { movedShapes, placing, type Move } from '../drawings/pen'
import { FITTINGS } from './fittings'
import { drawDeckBelow, drawFloor, drawGrid, drawSide } from './hull'
import { UNIT, type DeckLabel, type DeckShape } from './inks'
import { labelsOf } from './labels'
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

const DEGREES = { bow: 0, starboard: 90, stern: 180, port: 270 }

/** Where her side curves into its square, a thing is moved toward the keel and drawn smaller. */
export function fitOf({ x, y, width, height }: Thing, { hull }: Deck): { x: number; y: number; scale: number } {
  const [midX, midY] = [x + width / 2, y + height / 2]
  const room = Math.min(...[-0.3, 0.3].map((along) => clearance(hull, midX + along, midY)))
  const lack = clamp(0.46 - room, 0, 0.5)
  const shift = Math.sign(hull.keel - midY) * lack * 0.4
  const along = x === 0 && hull.ends !== 'plain' ? Math.min(0.14, hull.stern + 0.05) : 0
  return { x: midX + along, y: midY + shift, scale: clamp(1 - lack * (shift === 0 ? 2 : 1.3) - along, 0.45, 1) }
}

export function drawThing(thing: Thing, deck: Deck): DeckShape[] {
  const { look, points, width, height, decks } = thing
  const { x, y, scale } = fitOf(thing, deck)
  const put = placing([x * UNIT, y * UNIT], scale, look in FURNITURE ? 0 : DEGREES[points])
  const move: Move = look in FURNITURE && points === 'starboard' ? ([across, down]) => put([across, -down]) : put
  const shapes =
    WEAPONS[look as WeaponLook] ??
    FURNITURE[look as FurnitureLook] ??
    FITTINGS[look as FittingLook](width * UNIT, height * UNIT, decks[0] === deck.id)
  return shapes.map((shape) => ({ ...shape, d: movedShapes(shape.d, move) }))
}

const shown = (shapes: DeckShape[]): DeckShape[] => shapes.filter(({ d }) => d !== '')

export const drawDeck = cached((deck: Deck): DeckArt => {
  const grid = shown([drawGrid(deck)])
  if (deck.picture) return { below: [], floor: [], grid, fixtures: [], labels: [] }
  const things = deck.things.flatMap((thing) => drawThing(thing, deck))
  return {
    below: deck.id === 'upper' ? drawDeckBelow(deck) : [],
    floor: shown(drawFloor(deck)),
    grid,
    fixtures: shown([...drawWalls(deck), ...drawSide(deck), ...drawWindows(deck), ...things]),
    labels: labelsOf(deck),
  }
})
