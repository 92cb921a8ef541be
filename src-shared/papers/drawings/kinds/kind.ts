import type { Drawing } from '../drawing'
import { panel, type Panel } from '../panel'
import { arc, arcOn, pointBetween, bowed, shift, spar, type Curve, type PenPoint } from '../pen'

export type DrawnDrive = 'sails' | 'oars' | 'engine' | 'wheels'
/** From and to, as shares of her length from the stern or of her depth from the rail. */
type Span = [number, number]

export interface Sail {
  cloth: Panel
  spars: string
  cut: 'square' | 'striped' | 'quartered' | 'fore-and-aft'
}

export interface Mast {
  head: PenPoint
  /** How far the foot stands forward of the head. */
  rake?: number
  /** The height of a lookout's top. */
  top?: number
  sails: Sail[]
}

export interface Castle {
  span: Span
  height: number
  /** The height of the castle that it stands on. */
  base?: number
  battlements?: true
}

export interface ShipShape {
  medium?: 'air' | 'land'
  /** What moves her when the design does not say. */
  drives: [DrawnDrive, ...DrawnDrive[]]
  side: Panel
  /** The dark bands of her paint. */
  wales: Span[]
  castles?: Castle[]
  shields?: Span
  /** What only her kind has, behind the hull and before it. */
  behind?: Drawing
  before?: Drawing
  envelope?: Panel
  bowsprit?: PenPoint
  /** From aft to fore. */
  masts: Mast[]
  jibs?: Sail[]
  /** Where her pennant flies when she has no mast. */
  staff?: [foot: PenPoint, head: PenPoint]
  steering?: 'oar' | 'wheel' | 'none'
  oars?: { count: number; span: Span; banks?: number }
  /** Where along her deck weapons stand, the best places first. */
  mounts: number[]
}

/** Her side, from the sternpost, the stem, and the height of her rail amidships. */
export function side(stern: Curve, stem: Curve, waist: number, keel = stern[2][1]): Panel {
  const pull = (aft: PenPoint, fore: PenPoint, height: number): PenPoint => {
    const [x, y] = pointBetween(aft, fore, 0.5)
    return [x, 2 * height - y]
  }
  return panel(stern, stem, pull(stern[0], stem[0], waist), pull(stern[2], stem[2], keel))
}

/** Square sails one above another. Each level is a yard's height and half its length; the last is the lowest foot. */
export function squares(x: number, levels: PenPoint[], cut: Sail['cut'] = 'square'): Sail[] {
  const ends = (y: number, half: number): [PenPoint, PenPoint] => [
    [x - half, y + half * 0.1],
    [x + half, y - half * 0.1],
  ]
  return levels.slice(1).map(([foot, footHalf], place) => {
    const [head, half] = levels[place]!
    const [aft, fore] = ends(head, half)
    const [aftClew, foreClew] = ends(foot - 2, footHalf)
    const belly = (foot - head) * 0.3
    const cloth = panel(
      bowed(aft, aftClew, belly * 0.8, 0),
      bowed(fore, foreClew, belly * 1.25, 1),
      [x, head],
      [x + belly, foot - 3 - belly],
    )
    return { cloth, spars: spar(...ends(head, half + 2.5), 0.5), cut }
  })
}

export function lateen(peak: PenPoint, tack: PenPoint, clew: PenPoint): Sail {
  const yard = bowed(peak, tack, 5, -6)
  const cloth = panel(bowed(peak, clew, 11, 0), yard, peak, bowed(clew, tack, 2, 6)[1])
  const [upper, lower] = [shift(peak, -2, -2), shift(tack, 2, 2)]
  const spars = `${arc([upper, yard[1], lower])}${arcOn([lower, shift(yard[1], 2, -2), upper])}Z`
  return { cloth, spars, cut: 'fore-and-aft' }
}

export function gaff(peak: PenPoint, throat: PenPoint, tack: PenPoint, clew: PenPoint): Sail {
  const cloth = panel(
    bowed(peak, clew, -6, -2),
    bowed(throat, tack, 0, 0),
    pointBetween(peak, throat, 0.5),
    bowed(clew, tack, 0, -4)[1],
  )
  const spars =
    spar(throat, pointBetween(throat, peak, 1.08), 0.6, 0.4) + spar(tack, pointBetween(tack, clew, 1.06), 0.7, 0.5)
  return { cloth, spars, cut: 'fore-and-aft' }
}

export function jib(head: PenPoint, tack: PenPoint, clew: PenPoint): Sail {
  const cloth = panel(bowed(head, clew, 7, 0), bowed(head, tack, 3, -2), head, bowed(clew, tack, 0, -4)[1])
  return { cloth, spars: '', cut: 'fore-and-aft' }
}
