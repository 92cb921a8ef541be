import type { Drawing } from './drawing'
import { capped, type DrawnFitting } from './fittings'
import { deckAt } from './hull'
import type { ShipShape, Mast, Sail } from './kinds/kind'
import { splinters } from './marks'
import { spot } from './panel'
import {
  arc,
  pointBetween,
  bowed,
  line,
  movedShapes,
  placing,
  ruledLines,
  shift,
  showing,
  solid,
  spar,
  spread,
  type PenPoint,
} from './pen'
import { drawSails } from './sails'

const PENNANT = 'M0 0C7 -3 12 3 26 0.5C19 6 9 2.5 0 6.5Z'
const RAG = 'M-2 1L-16 7L-15 16L-12 11L-9 20L-7 10L-4 14Z'
const TOP = 'M-5 -2L5 -2L3.6 3.4L-3.6 3.4Z'

function railAt({ side }: ShipShape, x: number): PenPoint {
  const [aft, fore] = [side[0][0][0], side[2][0][0]]
  return spot(side, (x - aft) / (fore - aft), 0.05)
}

const footOf = (kind: ShipShape, { head, rake = 0 }: Mast): PenPoint => railAt(kind, head[0] + rake)

function shrouds(kind: ShipShape, mast: Mast): string[] {
  const foot = footOf(kind, mast)
  const hounds = pointBetween(foot, mast.head, 0.62)
  const [aft, fore] = [railAt(kind, foot[0] - 15), railAt(kind, foot[0] - 5)]
  const ratlines = spread(4, 0.02, 0.36).map((up) =>
    line(pointBetween(aft, hounds, up), pointBetween(fore, hounds, up)),
  )
  return [line(aft, hounds, fore), line(pointBetween(aft, fore, 0.5), hounds), ...ratlines]
}

/** Stays run from the stern, over each masthead, to the bow. */
function stays(kind: ShipShape, masts: Mast[]): string[] {
  const points = [deckAt(kind, 0), ...masts.map(({ head }) => shift(head, 0, 8)), kind.bowsprit ?? deckAt(kind, 1)]
  const spans = masts.length > 0 ? points.slice(1).map((to, place) => arc(bowed(points[place]!, to, 0, 4))) : []
  return kind.bowsprit ? [...spans, line(kind.bowsprit, spot(kind.side, 1, 0.55))] : spans
}

const pennant = (head: PenPoint): Drawing => [solid(movedShapes(PENNANT, placing(head)), 'colour', 0.6)]

function ensign(kind: ShipShape): Drawing {
  const [foot, head] = kind.staff ?? [deckAt(kind, 0.45), shift(deckAt(kind, 0.45), 0, -44)]
  return [ruledLines(line(foot, head), 1.2), ...pennant(head)]
}

/** What is left of her jibs hangs from the bowsprit. */
const rag = (tack: PenPoint): Drawing => [{ ...solid(movedShapes(RAG, placing(tack)), 'canvas', 1), stroke: 'harm' }]

/** The upper half hangs from the break. */
function brokenMast(kind: ShipShape, mast: Mast): Drawing {
  const foot = footOf(kind, mast)
  const stump = pointBetween(foot, mast.head, 0.48)
  const fallen = railAt(kind, foot[0] - 34)
  return [
    solid([spar(foot, stump, 1.7, 1.3), spar(shift(stump, -3, 3), fallen, 1.2, 0.7)], 'timber', 0.7),
    ruledLines(arc(bowed(stump, railAt(kind, foot[0] + 16), -6, 14)), 0.4),
    ruledLines(splinters(stump), 1, 'harm'),
  ]
}

function standing(kind: ShipShape, masts: Mast[]): Drawing {
  const tops = masts.flatMap(({ head, top }) => (top ? movedShapes(TOP, placing([head[0], top])) : []))
  return [
    ruledLines([...stays(kind, masts), ...masts.flatMap((mast) => shrouds(kind, mast))], 0.4),
    solid(
      masts.map((mast) => spar(footOf(kind, mast), mast.head, 1.7, 0.6)),
      'timber',
      0.7,
    ),
    solid(tops, 'hull', 0.6),
  ]
}

/** Masts, sails and her pennant. Each mast shows one of her sets of sails, and the jibs another. */
export function drawRig(kind: ShipShape, fittings: DrawnFitting[]): Drawing {
  if (fittings.length === 0) return ensign(kind)
  const groups = [...kind.masts.map((mast) => mast.sails), ...(kind.jibs ? [kind.jibs] : [])]
  const parts = capped(fittings, groups.length)
  const partAt = (place: number): DrawnFitting => parts[place % parts.length]!
  const tallest = kind.masts.toSorted((one, other) => one.head[1] - other.head[1])[0]
  // One mast always stands, to fly her colours.
  const isBroken = (place: number): boolean => partAt(place).harm === 1 && kind.masts[place] !== tallest
  const sailsBefore = (place: number): number =>
    groups.filter((_, index) => index < place && partAt(index) === partAt(place)).flat().length
  const drawGroup = (sails: Sail[], place: number): Drawing => {
    const [part, mast] = [partAt(place), kind.masts[place]]
    if (part.harm === 1 && !mast) return showing(part.id, rag(kind.bowsprit ?? deckAt(kind, 1)))
    return mast && isBroken(place)
      ? showing(part.id, brokenMast(kind, mast))
      : drawSails(sails, part, sailsBefore(place))
  }
  const masts = kind.masts.filter((_, place) => !isBroken(place))
  return [
    ...showing(partAt(0).id, standing(kind, masts)),
    ...groups.flatMap(drawGroup),
    ...(tallest ? pennant(tallest.head) : ensign(kind)),
  ]
}
