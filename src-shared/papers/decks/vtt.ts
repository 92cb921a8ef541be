import type { Deck } from '../../ships/decks/model'
import type { PenPoint } from '../drawings/pen'
import { outlinePoints } from './hull'
import { doorway, wallsOf } from './walls'

/** Twice Roll20's 70, so that it stays sharp when zoomed. A vast deck gets fewer, to stay within what a tabletop loads. */
export function pixelsPerSquare({ columns, rows }: Deck): number {
  return Math.max(columns, rows) * 140 > 8192 ? 70 : 140
}

/** Tabletops read the size in squares from the name. */
export function deckFileName(ship: string, { name, columns, rows }: Deck): string {
  return `${ship} - ${name} [${columns}x${rows}]`
}

const point = ([x, y]: PenPoint): { x: number; y: number } => ({
  x: Math.round(x * 1000) / 1000,
  y: Math.round(y * 1000) / 1000,
})

/** Her side blocks sight wherever there is a roof. A rail does not. */
function sidesOf({ rooms, hull }: Deck): PenPoint[][] {
  const indoors = rooms.filter(({ use, y }) => use !== 'open' && y === 0)
  return indoors.flatMap(({ x, width }) => {
    const points = outlinePoints(hull, x, x + width)
    const [port, starboard] = [points.slice(0, points.length / 2), points.slice(points.length / 2)]
    return x === 0 ? [[...starboard, ...port]] : [port, starboard]
  })
}

/** A deck as a Universal VTT file: its picture, with walls, doors and a lantern in each room. */
export function universalVtt(deck: Deck, pngBase64: string): object {
  const walls = deck.picture ? [] : [...sidesOf(deck), ...wallsOf(deck)]
  return {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: deck.columns, y: deck.rows },
      pixels_per_grid: pixelsPerSquare(deck),
    },
    line_of_sight: walls.map((wall) => wall.map(point)),
    objects_line_of_sight: [],
    portals: deck.doors.map((door) => ({
      position: point([door.x, door.y + 0.5]),
      bounds: doorway(door).map(point),
      rotation: Math.PI / 2,
      closed: true,
      freestanding: false,
    })),
    lights: deck.rooms.flatMap(({ use, label, width }) =>
      use === 'open' || !label
        ? []
        : {
            position: point([label.x + label.width / 2, label.y + 0.5]),
            range: Math.max(3, width / 2),
            intensity: 0.6,
            color: 'ffffd9a0',
            shadows: true,
          },
    ),
    environment: { baked_lighting: false, ambient_light: 'ffffffff' },
    image: pngBase64,
  }
}
