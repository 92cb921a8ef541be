import type { DeckId } from '../../records/decks'
import { waistOf, type Build } from './build'
import { putBest, type Floor } from './floor'
import { clearance } from './hull-line'
import type { FittingLook, Square, Thing } from './model'
import type { Outline } from './outline'

/** Each mast's name and place along her length, for a ship with fewer than three. */
// prettier-ignore
const MASTS: [string, number][][] = [
  [],
  [['Mast', 0.54]],
  [['Mainmast', 0.42], ['Foremast', 0.7]],
]

function fitting(look: FittingLook, name: string, decks: DeckId[], more: Partial<Thing> = {}): Thing {
  const id = `@${name.toLowerCase().replaceAll(' ', '-')}`
  return { id, look, name, decks, x: 0, y: 0, width: 1, height: 1, points: 'bow', isSolid: false, ...more }
}

/** Stairs from each raised deck come down beside its edge, one on each side where she is wide enough. */
function raisedStairs(floors: Floor[], { rows }: Outline): void {
  const upper = floors.find(({ deck }) => deck.id === 'upper')
  for (const room of upper?.deck.rooms ?? []) {
    const isAft = room.x === 0
    const edge = upper!.squares.filter(({ x }) => x === (isAft ? room.width - 1 : room.x))
    for (const side of rows >= 4 ? ['port', 'starboard'] : ['port']) {
      const stairs = fitting('stairs', `${room.name} stairs ${side}`, ['upper', 'main'], {
        points: isAft ? 'bow' : 'stern',
      })
      putBest(floors, { ...stairs, name: `${room.name} stairs, ${side}` }, edge, ({ y }) => (side === 'port' ? y : -y))
    }
  }
}

/** A ship with a pointed stern is steered by an oar that hangs over her starboard side. */
function steeringOar(floor: Floor, helm: Thing): Thing | null {
  const { hull, columns } = floor.deck
  const aft = floor.squares.filter(({ x, y }) => x > 0 && x < columns / 3 && y >= hull.keel)
  const cost = ({ x, y }: Square): number => x * 0.3 + Math.abs(clearance(hull, x + 0.5, y + 0.5) - 0.75) * 3
  return putBest([floor], { ...helm, look: 'steering-oar' }, aft, cost)
}

/** Stairs, masts, the helm and the rest, most needed first. */
export function fitOut(floors: Floor[], outline: Outline, build: Build): void {
  const { columns, rows, parts, kind } = outline
  const ids = floors.map(({ deck }) => deck.id)
  const hullDecks = ids.filter((id) => id !== 'upper')
  const main = floors[ids.indexOf('main')]!
  const waist = waistOf(outline, build)
  const inWaist = (share: number): number => waist.from + (waist.to - waist.from) * share - 0.5
  // The keel of a ship with an even number of rows runs between two of them.
  const keel = { y: Math.floor((rows - 1) / 2), height: 2 - (rows % 2) }
  const isSolid = keel.height === 1 && rows >= 3
  const onKeel = (thing: Thing, at: number, reach = Infinity): Thing | null => {
    const places = Array.from({ length: columns }, (_, x) => ({ x, y: keel.y }))
    return putBest(floors, { ...thing, ...keel }, places, ({ x }) =>
      Math.abs(x - at) > reach ? Infinity : Math.abs(x - at),
    )
  }
  const near = (thing: Thing, on: Floor, x: number, y: number): Thing | null =>
    putBest(floors, thing, on.squares, (square) => Math.abs(square.x - x) + Math.abs(square.y - y))

  raisedStairs(floors, outline)
  hullDecks.slice(1).forEach((id, above) => {
    const stairs = fitting('stairs', id === 'hold' ? 'Hold stairs' : 'Main stairs', [hullDecks[above]!, id])
    const at = inWaist(id === 'hold' ? 0.45 : 0.25)
    if (!onKeel(stairs, at, 2)) near(stairs, main, at, keel.y)
  })
  const mast = (name: string, at: number): number =>
    onKeel(fitting('mast', name, hullDecks, { isSolid, partId: parts.sails }), at, 3)?.x ?? at
  if (build.masts === 3) {
    // The foremast stands on a forecastle that has room for a weapon ahead of it, and the mainmast is halfway.
    const fore = mast('Foremast', columns - waist.to >= 4 ? waist.to + 1 : columns * 0.75)
    const mizzen = mast('Mizzenmast', Math.max(0, waist.from - 2.1))
    mast('Mainmast', (fore + mizzen) / 2 + 0.1)
  } else for (const [name, share] of MASTS[build.masts]!) mast(name, columns * share - 0.4)

  if (parts.helm !== undefined || build.hasCabin || build.ends === 'pointed') {
    const isSteeredByOar = !build.hasCabin && build.ends !== 'plain'
    const helm = fitting(isSteeredByOar ? 'tiller' : 'wheel', 'Helm', [ids[0]!], { isSolid, partId: parts.helm })
    // On a quarterdeck, the wheel stands a square back from the forward rail.
    const wheelAt = waist.from + (build.hasQuarterdeck ? -1.1 : 1)
    if (build.ends !== 'pointed' || rows < 4 || !steeringOar(main, helm))
      onKeel(helm, build.ends === 'plain' ? columns - 1 : build.hasCabin ? wheelAt : 0)
  }
  if (parts.engine !== undefined) {
    const below = floors.find(({ deck }) => deck.rooms.some(({ use }) => use === 'engine')) ?? main
    const room = below.deck.rooms.find(({ use }) => use === 'engine') ?? below.deck.rooms.at(-1)!
    const engine = fitting('engine', 'Engine', [below.deck.id], { isSolid, partId: parts.engine })
    if (room.height < rows || !onKeel(engine, room.x + 1, 1))
      near({ ...engine, isSolid: true }, below, room.x + 1, rows - 1)
  }
  if (build.ends === 'plain' || columns < 6) return

  if (build.below > 0) {
    const hatch = fitting('hatch', 'Cargo hatch', hullDecks.slice(0, -1))
    if (!onKeel({ ...hatch, width: 2 }, inWaist(0.62) - 0.5, 1.5)) onKeel(hatch, inWaist(0.6), 4)
  }
  if (build.hasCabin && columns >= 10)
    onKeel(fitting('capstan', 'Capstan', ['main']), inWaist(build.hasForecastle ? 0.12 : 0.72), 4)
  if (kind !== 'rowboat') {
    // In an open boat it lies ahead of the benches.
    const bow = build.hasForecastle ? floors[0]! : main
    const at = columns - (build.hasCabin ? 3.6 : 2)
    const isCutShort = ({ x, y }: Square): boolean => clearance(bow.deck.hull, x + 0.5, y + 0.5) < 0.35
    const cost = (square: Square): number => Math.abs(square.x - at) + rows - square.y + (isCutShort(square) ? 2 : 0)
    putBest(floors, fitting('anchor', 'Anchor', [bow.deck.id]), bow.squares, cost)
  }
}
