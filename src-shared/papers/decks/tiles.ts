import { SHEET_SQUARES } from '../../ships/decks/furniture'
import { clearance } from '../../ships/decks/hull-line'
import { squaresOf, type Area, type Deck } from '../../ships/decks/model'
import { stretchesOf } from './hull'

type Edge = 'left' | 'right' | 'top' | 'bottom'

/** As much of a deck as one sheet holds. */
export interface Tile extends Area {
  deck: Deck
  /** "Main deck, part 1 of 2" */
  caption: string
  /** The number of the part that each cut edge meets. */
  joins: [Edge, number][]
}

function cuts(from: number, to: number, step: number): [start: number, size: number][] {
  if (to - from <= step) return [[from, to - from]]
  const starts = Array.from({ length: to - from }, (_, at) => from + at).filter((at) => at === from || at % step === 0)
  return starts.map((start, at) => [start, (starts[at + 1] ?? to) - start])
}

function showsAny({ hull, picture }: Deck, area: Area): boolean {
  const corners = squaresOf({ ...area, width: area.width + 1, height: area.height + 1 })
  return (
    picture !== null ||
    hull.half < 1 ||
    corners.some(({ x, y }) => clearance(hull, x + (x === area.x ? 0.1 : -0.1), y) > 0)
  )
}

/** A deck cut on its grid lines, without the parts that are empty. Each raised deck is cut by itself. */
export function tilesOf(deck: Deck): Tile[] {
  return stretchesOf(deck).flatMap(([from, to], stretch) => {
    const name = deck.id === 'upper' && !deck.picture ? deck.rooms[stretch]!.name : deck.name
    const areas = cuts(0, deck.rows, SHEET_SQUARES.rows)
      .flatMap(([y, height]) => cuts(from, to, SHEET_SQUARES.columns).map(([x, width]) => ({ x, y, width, height })))
      .filter((area) => showsAny(deck, area))
    return areas.map((area, at) => {
      const meets: Record<Edge, (other: Area) => boolean> = {
        left: ({ x, y, width }) => y === area.y && x + width === area.x,
        right: ({ x, y }) => y === area.y && x === area.x + area.width,
        top: ({ x, y, height }) => x === area.x && y + height === area.y,
        bottom: ({ x, y }) => x === area.x && y === area.y + area.height,
      }
      const joins = Object.entries(meets).map(([edge, is]): [Edge, number] => [edge as Edge, areas.findIndex(is) + 1])
      const caption = areas.length > 1 ? `${name}, part ${at + 1} of ${areas.length}` : name
      return { ...area, deck, caption, joins: joins.filter(([, part]) => part > 0) }
    })
  })
}
