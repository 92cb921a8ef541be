import { clamp } from '../../basics/numbers'
import type { Drawing } from './drawing'
import type { DrawnFitting } from './fittings'
import type { Sail } from './kinds/kind'
import { rent, torn } from './marks'
import { column, patch, row, spot } from './panel'
import { arc, arcOn, line, ruledLines, scatter, showing, solid, spread, stretch, through, type PenPoint } from './pen'

const TATTERED_FROM = 0.55
/** Where a sail tears, in order: so far across, and so far down. A triangle has little room near its head. */
// prettier-ignore
const TEARS: Record<'square' | 'triangle', PenPoint[]> = {
  square: [[0.62, 0.42], [0.24, 0.56], [0.85, 0.7], [0.4, 0.22], [0.48, 0.76]],
  triangle: [[0.5, 0.52], [0.25, 0.8], [0.76, 0.76], [0.45, 0.3]],
}

/** The first sail suffers first, and the last has caught up when the part is gone. */
function wearOf(harm: number, place: number): number {
  const spared = 0.4 * ((place * 0.618) % 1)
  return Math.max(0, (harm - spared) / (1 - spared))
}

/** How far down the cloth still hangs. */
const dropOf = (wear: number): number => (wear < TATTERED_FROM ? 1 : wear === 1 ? 0.2 : 1.25 - 0.8 * wear)

function widthOf({ cloth }: Sail): number {
  const [aft, , fore] = row(cloth, 0.7)
  return Math.abs(fore[0] - aft[0])
}

function raggedEdge(sail: Sail, drop: number): PenPoint[] {
  const teeth = 2 * Math.ceil(widthOf(sail) / 11)
  return Array.from({ length: teeth + 1 }, (_, place) =>
    spot(
      sail.cloth,
      1 - place / teeth,
      place % 2 ? drop + 0.07 + 0.12 * scatter(place) : drop - (place % teeth ? 0.1 * scatter(place) : 0),
    ),
  )
}

function outline(sail: Sail, drop: number): string {
  const { cloth } = sail
  if (drop === 1) return patch(cloth)
  const edges = [
    arc(row(cloth, 0)),
    arcOn(stretch(column(cloth, 1), 0, drop)),
    through(raggedEdge(sail, drop)),
    arcOn(stretch(column(cloth, 0), drop, 0)),
  ]
  return `${edges.join('')}Z`
}

/** Seams, and the engraver's shading that crowds them at the after edge. */
function seams(sail: Sail, drop: number): string[] {
  const cloths = Math.max(2, Math.round(widthOf(sail) / 10))
  const top = sail.cut === 'fore-and-aft' ? 0.12 : 0
  const bottom = drop === 1 ? 1 : drop - 0.08
  const seam = (forward: number, from: number): string =>
    arc(stretch(column(sail.cloth, forward), from * bottom, bottom))
  const whole = Array.from({ length: cloths - 1 }, (_, place) => seam((place + 1) / cloths, top))
  return [...whole, seam(0.25 / cloths, 0.2), seam(0.55 / cloths, 0.5)]
}

/** What is painted on it in her fleet's colour. */
function device({ cloth, cut }: Sail, drop: number): string[] {
  const hem = drop === 1 ? 1 : drop - 0.08
  if (cut === 'striped')
    return spread(4, 1 / 18, 17 / 18).map((at) => patch(cloth, [0, hem], [at - 1 / 18, at + 1 / 18]))
  if (cut !== 'quartered') return []
  const upper = patch(cloth, [0, Math.min(hem, 0.5)], [0, 0.5])
  return hem > 0.5 ? [upper, patch(cloth, [0.5, hem], [0.5, 1])] : [upper]
}

function rents(sail: Sail, wear: number, place: number): string[] {
  const height = spot(sail.cloth, 0.5, 1)[1] - spot(sail.cloth, 0.5, 0)[1]
  const size = Math.max(0.5, Math.min(1.3, height / 32, widthOf(sail) / 24))
  const most = clamp(Math.round((height * widthOf(sail)) / 900), 1, 5)
  return TEARS[sail.cut === 'fore-and-aft' ? 'triangle' : 'square']
    .slice(0, Math.ceil(Math.min(1, wear / TATTERED_FROM) * most))
    .flatMap(([across, down], count) =>
      down < dropOf(wear) - 0.1
        ? rent(spot(sail.cloth, place % 2 ? 1 - across : across, down), size, place + count)
        : [],
    )
}

/** Sails that show one part and do not overlap, with the place of the first among that part's sails. */
export function drawSails(sails: Sail[], { id, harm }: DrawnFitting, first: number): Drawing {
  const set = sails.map((sail, index) => {
    const wear = wearOf(harm, first + index)
    return { sail, wear, drop: dropOf(wear), place: first + index }
  })
  return showing(id, [
    solid(
      set.map(({ sail, drop }) => outline(sail, drop)),
      'canvas',
    ),
    ruledLines(
      set.flatMap(({ sail, drop }) => (sail.cut === 'striped' ? [] : seams(sail, drop))),
      0.3,
    ),
    solid(
      set.flatMap(({ sail, drop }) => device(sail, drop)),
      'colour',
      0.4,
    ),
    solid(
      sails.map((sail) => sail.spars),
      'line',
      0.5,
    ),
    torn(set.flatMap(({ sail, wear, place }) => rents(sail, wear, place))),
    ruledLines(
      set.flatMap(({ sail, drop }) => (drop < 1 ? line(...raggedEdge(sail, drop)) : [])),
      1,
      'harm',
    ),
  ])
}
