import { putOn, type Floor } from './floor'
import { clearance } from './hull-line'
import { holds, type Area, type FurnitureLook, type Room, type RoomUse, type Square } from './model'
import { FULL_LOAD, type Outline } from './outline'

/** What a room has, in order. A large room starts the list again, unless it is one of `FURNISHED_ONCE`. */
const FURNITURE: Partial<Record<RoomUse, FurnitureLook[]>> = {
  captain: ['bed', 'desk', 'chest', 'table', 'rack', 'barrels', 'chest'],
  cabin: ['bed', 'bed', 'chest'],
  crew: ['hammock', 'hammock', 'hammock', 'hammock', 'table', 'chest'],
  galley: ['stove', 'barrels', 'table', 'sacks', 'barrels', 'crate'],
  'sick-bay': ['bed', 'chest', 'bed'],
  stores: ['barrels', 'sacks', 'barrels', 'crate'],
  locker: ['rope', 'sacks', 'rope'],
  armoury: ['rack', 'chest', 'rack'],
  engine: ['barrels', 'chest'],
}
const FURNISHED_ONCE: RoomUse[] = ['captain', 'galley', 'engine']
const CARGO: FurnitureLook[] = ['crate', 'barrels', 'crate', 'sacks', 'crate', 'crate', 'barrels']
const STEPPED_OVER: FurnitureLook[] = ['hammock', 'bench', 'rope']

/** A sheet of paper holds this many squares, and no name is put across the join. */
export const SHEET_SQUARES = { columns: 10, rows: 7 }

/** Keeps up to three clear squares in a row for the room's name, as near its middle as there are any. */
function labelOf(floor: Floor, room: Room): Area | null {
  const { doors, hull } = floor.deck
  const isClear = (x: number, y: number): boolean =>
    floor.roomAt(x, y) === room &&
    (floor.isFree(x, y) || doors.some((door) => door.y === y && [0, 1].includes(door.x - x)))
  // It goes by the room's use, so that a new name moves no furniture.
  const wanted = ['captain', 'cabin', 'crew', 'oars'].includes(room.use) && room.width > 3 ? 3 : 2
  let best: { area: Area; cost: number } | null = null
  for (const { x, y } of floor.squares.filter((square) => holds(room, square)))
    for (let width = 1; width <= wanted && isClear(x + width - 1, y); width++) {
      if (width > 1 && (x + width - 1) % SHEET_SQUARES.columns === 0) break
      const off = Math.abs(x + width / 2 - room.x - room.width / 2) * 0.3 + Math.abs(y + 0.5 - hull.keel) * 2
      const cost = off + (width === 1 ? 50 : (wanted - width) * 0.6)
      if (!best || cost < best.cost) best = { area: { x, y, width, height: 1 }, cost }
    }
  if (best) floor.keepClear(best.area)
  return best?.area ?? null
}

/** The free squares of a room that are wide enough to furnish, those along her sides first. */
function spaceIn(floor: Floor, room: Room): Square[] {
  const { hull } = floor.deck
  const fromKeel = ({ y }: Square): number => Math.abs(y + 0.5 - hull.keel)
  return floor.squares
    .filter((square) => holds(room, square) && floor.isFree(square.x, square.y))
    .filter(({ x, y }) => clearance(hull, x + 0.5, y + 0.5) >= 0.3)
    .sort((a, b) => fromKeel(b) - fromKeel(a) || a.x - b.x)
}

function fill(floor: Floor, squares: Square[], looks: FurnitureLook[], most: number): void {
  const { id, hull } = floor.deck
  let count = 0
  for (const { x, y } of squares) {
    if (count >= most) return
    const look = looks[count % looks.length]!
    const points = y < hull.keel ? 'port' : 'starboard'
    const isSolid = !STEPPED_OVER.includes(look)
    if (
      putOn([floor], {
        id: `@${id}-${x}-${y}`,
        look,
        name: '',
        decks: [id],
        x,
        y,
        width: 1,
        height: 1,
        points,
        isSolid,
      })
    )
      count++
  }
}

/** Names the rooms, and then fills the space that is left with benches, cargo and furniture. */
export function furnish(floors: Floor[], { load, parts, kind, columns }: Outline): void {
  const rooms = floors.flatMap((floor) => floor.deck.rooms.map((room) => ({ floor, room })))
  const isOpenBoat = floors.length === 1
  const hold =
    rooms.find(({ room }) => room.use === 'hold') ??
    rooms.find(({ room }) => room.id.startsWith('main') && room.use === 'open')
  for (const { floor, room } of rooms) {
    const { hull } = floor.deck
    // The title already names the one room of an open deck.
    if (room.name !== floor.deck.name || room.use !== 'open') room.label = labelOf(floor, room)
    const space = spaceIn(floor, room)
    if (room === hold?.room) {
      const isInHold = room.use === 'hold'
      const stowed = isInHold
        ? space
        : space
            .filter(({ x }) => x > columns * 0.3)
            .reverse()
            .sort((a, b) => Math.abs(a.y + 0.5 - hull.keel) - Math.abs(b.y + 0.5 - hull.keel))
      fill(floor, stowed, CARGO, Math.ceil((space.length * (isInHold ? 0.7 : 0.2) * load) / FULL_LOAD))
    }
    if (
      room.use === 'oars' ||
      (room.use === 'open' && isOpenBoat && hull.ends !== 'plain' && parts.oars !== undefined)
    ) {
      const atSides = space.filter(({ x, y }) => !floor.roomAt(x, y - 1) || !floor.roomAt(x, y + 1))
      const amidships = atSides.filter(
        ({ x }) => Math.abs(x + 0.5 - columns / 2) <= columns * (kind === 'keelboat' ? 0.15 : 0.33),
      )
      const seats = room.use === 'oars' ? atSides : amidships
      // She needs as many oars on one side as on the other.
      const paired = seats.filter(({ x, y }) => seats.some((one) => one.x === x && one.y === floor.deck.rows - 1 - y))
      fill(floor, paired, ['bench'], Infinity)
    }
    const looks = FURNITURE[room.use]
    if (!looks) continue
    const most = Math.ceil(space.length * (space.length > 24 ? 0.4 : 0.62))
    fill(floor, space, looks, FURNISHED_ONCE.includes(room.use) ? Math.min(most, looks.length) : most)
  }
}
