import type { DeckId } from '../../records/decks'
import { waistOf, type Build } from './build'
import { putBest, type Floor } from './floor'
import type { Square, Thing } from './model'
import type { Outline, PlannedWeapon } from './outline'

type Side = Thing['points']

interface Mount extends Square {
  decks: [DeckId]
  /** How many squares lie between it and her side. */
  inboard: number
  /** What counts against it for being indoors. */
  cover: number
  /** It is in the open beside a mast, under the ropes that run to her rail. */
  isUnderRopes: boolean
}

/** Weapons that bear all round go to her ends first, and then to each side in turn. */
function sidesOf({ weapons, rows }: Outline): Map<PlannedWeapon, Side> {
  const free = weapons.filter(({ facing }) => facing === 'all-round')
  const atEachEnd = free.length >= 4 && free.length % 2 === 0 && rows >= 3 ? 2 : 1
  const sideOf = (place: number): Side => {
    if (place < atEachEnd) return 'bow'
    if (place >= free.length - atEachEnd && free.length % 2 === 0) return 'stern'
    return (place - atEachEnd) % 2 === 0 ? 'port' : 'starboard'
  }
  return new Map(weapons.map((one) => [one, one.facing === 'all-round' ? sideOf(free.indexOf(one)) : one.facing]))
}

function mountsOf(floor: Floor): Mount[] {
  const { id, rows } = floor.deck
  if (id === 'hold') return []
  const masts = floor.things.filter(({ look }) => look === 'mast').map(({ x }) => x)
  return floor.squares.map(({ x, y }) => {
    const outward = y < rows / 2 ? -1 : 1
    let inboard = 0
    while (floor.roomAt(x, y + outward * (inboard + 1))) inboard++
    const { use } = floor.roomAt(x, y)!
    const cover = use === 'open' ? 0 : ['guns', 'crew', 'oars', 'hold'].includes(use) ? 1 : 3
    return { x, y, decks: [id], inboard, cover, isUnderRopes: use === 'open' && masts.includes(x) }
  })
}

/** Whether a square is in the half of her that a weapon faces. */
export function isOnSide(side: Side, { x, y }: Square, columns: number, rows: number): boolean {
  const [along, across] = [x + 0.5 - columns / 2, y + 0.5 - rows / 2]
  return { bow: along >= 0, stern: along <= 0, port: across <= 0, starboard: across >= 0 }[side]
}

/** Gives each weapon a square, and returns the names of those that found none. */
export function mountWeapons(floors: Floor[], outline: Outline, build: Build): string[] {
  const { columns, rows, weapons } = outline
  const sides = sidesOf(outline)
  const waist = waistOf(outline, build)
  const [from, to] = [waist.from + 1, Math.min(waist.to - 1, columns - Math.min(rows * 0.7, columns * 0.25))]
  const mounts = floors.flatMap(mountsOf)
  const floorOf = new Map(floors.map((floor) => [floor.deck.id, floor]))
  const leftOff: string[] = []

  for (const side of ['bow', 'stern', 'port', 'starboard'] as const) {
    const battery = weapons.filter((weapon) => sides.get(weapon) === side)
    // A broadside too long for the open deck is shared with the deck below.
    const above = build.below > 0 && battery.length > (to - from) * 0.6 ? Math.ceil(battery.length / 2) : battery.length
    battery.forEach((weapon, place) => {
      const isBelow = place >= above
      const share = isBelow ? (place - above + 0.5) / (battery.length - above) : (place + 0.5) / above
      const cost = (mount: Mount): number => {
        if (!floorOf.get(mount.decks[0])!.isFree(mount.x, mount.y)) return Infinity
        const isFacing = isOnSide(side, mount, columns, rows)
        if (!isFacing && weapon.facing !== 'all-round') return Infinity
        const astray = (isFacing ? 0 : 100) + (mount.isUnderRopes ? 2 : 0)
        if (side === 'bow') return astray + Math.abs(columns - 2 - mount.x) + mount.cover * 6 + mount.y / 100
        // The squares at the sides of a quarterdeck are cut short.
        const aside = Math.abs(mount.inboard - (mount.decks[0] === 'upper' ? 1 : 0))
        if (side === 'stern') return astray + Math.abs(mount.x - 0.9) + mount.cover * 6 + aside * 0.3
        const level = mount.decks[0] === (isBelow ? 'lower' : 'main') ? 0 : 4
        const off = Math.abs(from + (to - from) * share - 0.5 - mount.x)
        return astray + off + level + mount.inboard * 30 + Math.max(0, mount.cover - 1) * 5
      }
      const { id, name, look } = weapon
      const thing = {
        id,
        name,
        look,
        partId: id,
        points: side,
        decks: [],
        isSolid: true,
        x: 0,
        y: 0,
        width: 1,
        height: 1,
      }
      if (!putBest(floors, thing, mounts, cost)) leftOff.push(name)
    })
  }
  return leftOff
}
