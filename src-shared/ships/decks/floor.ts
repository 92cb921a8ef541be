import type { DeckId } from '../../records/decks'
import { isFloor } from './hull-line'
import { squaresOf, type Area, type Deck, type Room, type Square, type Thing } from './model'
import type { BareDeck } from './rooms'

/** The eight squares round one, in order. Those at even places share a side with it. */
// prettier-ignore
const RING = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]] as const

/** A deck that is being filled. It takes nothing that would overlap, leave the hull or cut off a square. */
export class Floor {
  readonly deck: BareDeck
  readonly squares: Square[] = []
  readonly things: Thing[] = []
  readonly #rooms: (Room | undefined)[] = []
  readonly #taken = new Set<number>()
  readonly #solid = new Set<number>()

  constructor(deck: BareDeck) {
    this.deck = deck
    for (const room of deck.rooms)
      for (const square of squaresOf(room).filter(({ x, y }) => isFloor(deck.hull, x, y))) {
        this.#rooms[this.#at(square.x, square.y)] = room
        this.squares.push(square)
      }
    for (const { x, y } of deck.doors) this.keepClear({ x: x - 1, y, width: 2, height: 1 })
  }

  #at(x: number, y: number): number {
    // A spare column keeps the end of one row from touching the start of the next.
    return (y + 1) * (this.deck.columns + 1) + x + 1
  }

  roomAt(x: number, y: number): Room | undefined {
    return x < 0 || x >= this.deck.columns ? undefined : this.#rooms[this.#at(x, y)]
  }

  isFree(x: number, y: number): boolean {
    return this.roomAt(x, y) !== undefined && !this.#taken.has(this.#at(x, y))
  }

  keepClear(area: Area): void {
    for (const { x, y } of squaresOf(area)) this.#taken.add(this.#at(x, y))
  }

  /** Whether the open squares beside this one can still reach each other by walking round it. */
  #canBlock(x: number, y: number): boolean {
    const room = this.roomAt(x, y)
    const open = RING.map(
      ([dx, dy]) => this.roomAt(x + dx, y + dy) === room && !this.#solid.has(this.#at(x + dx, y + dy)),
    )
    const sides = [0, 2, 4, 6].filter((side) => open[side])
    const joins = sides.filter((side) => open[side + 1] && open[(side + 2) % 8])
    return sides.length > 0 && sides.length - joins.length <= 1
  }

  takes(thing: Area & Pick<Thing, 'isSolid' | 'look'>): boolean {
    if (!this.isFree(thing.x, thing.y)) return false
    const room = this.roomAt(thing.x, thing.y)
    // A mast can stand in the wall between two rooms.
    const isInRoom = (x: number, y: number): boolean => thing.look === 'mast' || this.roomAt(x, y) === room
    if (!squaresOf(thing).every(({ x, y }) => this.isFree(x, y) && isInRoom(x, y))) return false
    return !thing.isSolid || this.#canBlock(thing.x, thing.y)
  }

  put(thing: Thing): void {
    this.things.push(thing)
    this.keepClear(thing)
    if (thing.isSolid) this.#solid.add(this.#at(thing.x, thing.y))
  }

  finished(): Deck {
    const { columns, rows } = this.deck
    const standing = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => this.roomAt(x, y) !== undefined && !this.#solid.has(this.#at(x, y))),
    )
    return { ...this.deck, things: this.things, standing, picture: null }
  }
}

/** Puts a thing on all its decks at once, or on none. A mast also rises through a raised deck that is over it. */
export function putOn(floors: Floor[], thing: Thing): Thing | null {
  const on = floors.filter((floor) =>
    thing.look === 'mast' && floor.deck.id === 'upper'
      ? floor.roomAt(thing.x, thing.y) !== undefined
      : thing.decks.includes(floor.deck.id),
  )
  if (on.length === 0 || !on.every((floor) => floor.takes(thing))) return null
  const placed = { ...thing, decks: on.map((floor) => floor.deck.id) }
  for (const floor of on) floor.put(placed)
  return placed
}

/** Puts a thing in the cheapest place that takes it. A place that costs Infinity is never used. */
export function putBest<Place extends Square & { decks?: DeckId[] }>(
  floors: Floor[],
  thing: Thing,
  places: Place[],
  cost: (place: Place) => number,
): Thing | null {
  const ranked = places.map((place) => ({ place, cost: cost(place) })).filter((one) => one.cost < Infinity)
  for (const { place } of ranked.sort((a, b) => a.cost - b.cost)) {
    const placed = putOn(floors, { ...thing, x: place.x, y: place.y, decks: place.decks ?? thing.decks })
    if (placed) return placed
  }
  return null
}
