import type { DeckId } from '../../records/decks'
import { waistOf, type Build } from './build'
import { hullLine, isFloor, type HullLine } from './hull-line'
import { squaresOf, type Deck, type Room, type RoomUse, type Square } from './model'
import type { Outline } from './outline'

/** A deck before anything is put on it. */
export type BareDeck = Omit<Deck, 'things' | 'standing' | 'picture'>

type Named = [use: RoomUse, name: string]
/** From one column up to another: a room, or two side by side where she is wide enough. */
type Band = [from: number, to: number, room: Named, starboard?: Named]

const CREW: Named = ['crew', "Crew's quarters"]
const GALLEY: Named = ['galley', 'Galley']
const SICK_BAY: Named = ['sick-bay', 'Sick bay']
const STORES: Named = ['stores', 'Stores']
const OFFICERS: Named = ['cabin', "Officers' cabin"]
const HOLD: Named = ['hold', 'Hold']

function roomsOf(deck: DeckId, hull: HullLine, rows: number, [from, to, first, second]: Band): Room[] {
  const room = ([use, name]: Named, y: number, height: number): Room => {
    const id = `${deck}-${use === 'open' ? name.toLowerCase().replace(' ', '-') : use}`
    return { id, use, name, note: '', label: null, x: from, y, width: to - from, height }
  }
  const middle = Math.floor(rows / 2)
  const pair = second && rows >= 4 ? [room(first, 0, middle), room(second, middle, rows - middle)] : []
  const hasFloor = (one: Room): boolean => squaresOf(one).some(({ x, y }) => isFloor(hull, x, y))
  return pair.length > 0 && pair.every(hasFloor) ? pair : [room(first, 0, rows)].filter(hasFloor)
}

/** A door joins each room to each room just aft of it, as near the keel as it can. */
function doorsOf(rooms: Room[], hull: HullLine): Square[] {
  return rooms.flatMap((room) =>
    rooms
      .filter((aft) => aft.x + aft.width === room.x)
      .flatMap((aft) =>
        squaresOf({ ...room, width: 1 })
          .filter(({ x, y }) => y >= aft.y && y < aft.y + aft.height && isFloor(hull, x, y) && isFloor(hull, x - 1, y))
          .sort((a, b) => Math.abs(a.y + 0.5 - hull.keel) - Math.abs(b.y + 0.5 - hull.keel))
          .slice(0, 1),
      ),
  )
}

function lowerBands({ kind, columns, parts, weapons }: Outline, build: Build): Band[] {
  const at = (share: number): number => Math.round(columns * share)
  const [aft, fore] = [Math.max(2, at(0.19)), columns - Math.max(3, at(0.24))]
  const engine: Named | undefined = parts.engine === undefined ? undefined : ['engine', 'Engine room']
  const isRowed = parts.oars !== undefined
  const work: Named | null = isRowed ? ['oars', "Rowers' benches"] : weapons.length > 8 ? ['guns', 'Gun deck'] : null
  const bow: Band = [fore, columns, GALLEY, SICK_BAY]
  if (build.below === 2) {
    const stern: Band = [0, aft, OFFICERS, engine ?? ['armoury', 'Armoury']]
    if (!work) return [stern, [aft, fore, CREW], bow]
    return [stern, [aft, fore - at(0.16), work], [fore - at(0.16), fore, CREW], bow]
  }
  if (kind === 'galley' && isRowed && columns >= 18)
    return [
      [0, at(0.16), engine ?? HOLD],
      [at(0.16), at(0.7), work!],
      [at(0.7), at(0.82), CREW],
      [at(0.82), columns, GALLEY, SICK_BAY],
    ]
  const stern: Band = engine ? [0, aft, engine] : [0, aft, GALLEY, STORES]
  const quarters = columns - Math.max(3, at(0.32))
  return [stern, [aft, quarters, kind === 'galley' && isRowed ? work! : HOLD], [quarters, columns, CREW]]
}

/** Her decks from the top down, with their rooms and doors. */
export function bareDecks(outline: Outline, build: Build): BareDeck[] {
  const { columns, rows, kind } = outline
  const deck = (id: DeckId, name: string, depth: number, bands: (Band | false | undefined)[]): BareDeck => {
    const hull = hullLine(build.ends, columns, rows, depth)
    const rooms = bands.flatMap((band) => (band ? roomsOf(id, hull, rows, band) : []))
    return { id, name, columns, rows, hull, rooms, doors: doorsOf(rooms, hull) }
  }
  const { from, to } = waistOf(outline, build)
  const mainName = build.hasCabin ? 'Main deck' : 'Deck'
  const [aft, fore] = [Math.max(2, Math.round(columns * 0.19)), columns - Math.round(columns * 0.24)]
  return [
    // Each raised deck overhangs the room under it by a square, where its stairs come down.
    build.hasQuarterdeck &&
      deck('upper', build.hasForecastle ? 'Quarterdeck and forecastle' : 'Quarterdeck', 0, [
        [0, from + 1, ['open', 'Quarterdeck']],
        build.hasForecastle && [to - 1, columns, ['open', 'Forecastle']],
      ]),
    deck('main', mainName, 0, [
      build.hasCabin && [0, from, ['captain', build.below > 0 ? "Captain's cabin" : 'Cabin']],
      [from, to, ['open', mainName]],
      build.hasForecastle && [to, columns, ['locker', 'Sail locker']],
    ]),
    build.below > 0 &&
      deck(
        'lower',
        kind === 'galley' && outline.parts.oars !== undefined ? 'Oar deck' : 'Lower deck',
        1,
        lowerBands(outline, build),
      ),
    build.below > 1 &&
      deck('hold', 'Hold', 2, [
        [0, aft, STORES],
        [aft, fore, HOLD],
        [fore, columns, ['locker', 'Cable locker']],
      ]),
  ].filter((one) => typeof one === 'object')
}
