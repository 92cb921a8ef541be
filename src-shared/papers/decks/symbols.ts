import type { FurnitureLook, WeaponLook } from '../../ships/decks/model'
import { line, oval, polygon, spar } from '../drawings/pen'
import { filled, inked, stroked, type DeckShape } from './inks'
import { box, oar, round, times } from './pen'

function barrel(x: number, y: number, radius: number): DeckShape[] {
  const stave = (off: number): string =>
    line([x + off * radius, y - radius * 0.66], [x + off * radius, y + radius * 0.66])
  return [
    inked(round(x, y, radius), 'iron'),
    inked(round(x, y, radius * 0.8), 'wood', 0.7),
    stroked([-0.3, 0.3].map(stave), 0.7),
  ]
}

function crate(x: number, y: number, side: number): DeckShape[] {
  const [left, top, inner] = [x + 5, y + 5, side - 10]
  return [
    inked(box(x, y, side, side), 'wood'),
    inked(box(left, top, inner, inner), 'pale', 0.8),
    stroked(
      times(3, (at) => line([left, top + (inner * (at + 1)) / 4], [left + inner, top + (inner * (at + 1)) / 4])),
      0.6,
    ),
    inked(spar([left + 2, top + inner - 2], [left + inner - 2, top + 2], 3), 'wood', 0.8),
  ]
}

const sack = (x: number, y: number): DeckShape[] => [
  inked(polygon([x + 14, y], [x + 25, y - 6], [x + 24, y + 6]), 'canvas', 1),
  inked(oval([x, y], 18, 12), 'canvas', 1.1),
  stroked(`M${x + 5} ${y - 5}L${x + 16} ${y}L${x + 5} ${y + 4}`, 0.6),
]

/** Each is drawn round the middle of its square. A weapon points to the right. */
export const WEAPONS: Record<WeaponLook, DeckShape[]> = {
  ballista: [
    inked(round(-2, 0, 20), 'rail'),
    inked(round(-2, 0, 14), 'wood', 0.8),
    stroked('M2 -35L-24 0L2 35', 1.2),
    inked('M2 -36C22 -24 27 -10 27 0C27 10 22 24 2 36C15 21 19 10 19 0C19 -10 15 -21 2 -36Z', 'dark'),
    inked(box(-36, -5, 64, 10), 'pale'),
    inked([box(-34, -12, 5, 24), box(17, -9, 11, 18)], 'iron', 1),
    stroked('M-24 0L30 0', 2),
    inked('M28 -5L40 0L28 5Z', 'steel', 1),
  ],
  thrower: [
    inked(
      [-27, 13].flatMap((x) => [box(x, -31, 16, 6), box(x, 25, 16, 6)]),
      'iron',
      1,
    ),
    inked([box(-30, -22, 7, 44), box(22, -22, 8, 44)], 'rail'),
    inked([box(-35, -25, 70, 8), box(-35, 17, 70, 8)], 'wood'),
    inked(box(2, -17, 12, 34), 'canvas', 1),
    stroked(
      times(5, (at) => line([2, at * 6 - 14], [14, at * 6 - 10])),
      0.7,
    ),
    inked(box(-18, -4, 34, 8), 'pale'),
    inked(round(-23, 0, 12), 'dark'),
    inked(round(-23, 0, 7), 'steel', 0.8),
  ],
  gun: [
    inked(
      [-28, 2].flatMap((x) => [box(x, -23, 15, 7), box(x, 16, 15, 7)]),
      'dark',
      1,
    ),
    inked(box(-33, -16, 54, 32), 'red'),
    inked([box(0, -18, 6, 36), round(-31, 0, 5)], 'iron', 1),
    inked('M-20 -11L34 -6.5L35 -8.5L41 -8.5L41 8.5L35 8.5L34 6.5L-20 11C-31 10 -31 -10 -20 -11Z', 'iron'),
    stroked('M-16 -10L-16 10M10 -8L10 8', 1.1),
    stroked('M-12 -5L30 -3', 1.6, 'steel'),
  ],
}

/** Each is drawn as it stands on her port side, with the hull above it. */
export const FURNITURE: Record<FurnitureLook, DeckShape[]> = {
  bed: [
    inked(box(-42, -28, 84, 50), 'rail'),
    inked(box(-38, -24, 76, 42), 'canvas', 0.8),
    inked(oval([-26, -3], 8, 15), 'canvas', 0.9),
    inked(box(-12, -24, 50, 42), 'blue', 0.9),
    inked(box(-12, -24, 8, 42), 'canvas', 0.8),
  ],
  desk: [
    inked(round(0, 22, 13), 'red'),
    inked(box(-38, -28, 76, 42), 'rail'),
    inked('M-26 -20L12 -23L14 5L-24 8Z', 'canvas', 0.8),
    stroked('M-20 -2C-14 -18 -8 2 -2 -10C2 -16 5 -12 8 -16', 0.9, 'blue'),
    inked(round(26, -14, 5), 'brass', 0.8),
  ],
  table: [
    inked([round(-17, 28, 8), round(17, 28, 8), round(-17, -27, 8), round(17, -27, 8)], 'rail', 1),
    inked(box(-37, -20, 74, 41), 'wood'),
    stroked('M-37 -6L37 -6M-37 8L37 8', 0.6),
    inked([round(-17, 7, 7), round(17, -7, 7), round(20, 11, 3), round(-8, -11, 3)], 'steel', 0.7),
  ],
  chest: [
    inked(box(-26, -24, 52, 34), 'wood'),
    stroked('M-26 -13L26 -13M-26 -1L26 -1', 0.6),
    inked([box(-19, -24, 6, 34), box(13, -24, 6, 34)], 'iron', 0.7),
    inked(box(-4, 5, 8, 8), 'brass', 0.8),
  ],
  hammock: [-15, 17].flatMap((y) => [
    stroked(`M-31 ${y - 8}L-45 ${y}L-31 ${y + 8}M31 ${y - 8}L45 ${y}L31 ${y + 8}M-45 ${y}L45 ${y}`, 0.8),
    inked(
      `M-31 ${y - 8}C-12 ${y - 15} 12 ${y - 15} 31 ${y - 8}L31 ${y + 8}C12 ${y + 15} -12 ${y + 15} -31 ${y + 8}Z`,
      'canvas',
      1.1,
    ),
    stroked(
      `M-24 ${y - 3}C-8 ${y - 6} 8 ${y - 6} 22 ${y - 3}M-18 ${y + 4}C-6 ${y + 7} 8 ${y + 7} 24 ${y + 3}`,
      0.6,
      'floorSeam',
    ),
  ]),
  bench: [
    inked(box(2, -37, 24, 74), 'wood'),
    stroked('M14 -37L14 37', 0.6),
    // The oar is pulled in, because a plan ends at her side.
    inked(oar([-8, 47], [-27, -36], 8), 'pale', 1.2),
  ],
  stove: [
    inked(box(-36, -30, 72, 58), 'red'),
    inked(box(-30, -25, 60, 44), 'iron'),
    inked(round(-13, -4, 13), 'steel', 1),
    inked(round(-13, -4, 9), 'brass', 0.7),
    inked(round(16, -4, 9), 'fire', 1),
    stroked('M8 -8L24 -8M7 -4L25 -4M8 0L24 0', 1),
  ],
  barrels: [...barrel(-18, -14, 18), ...barrel(19, -13, 18), ...barrel(1, 19, 18)],
  crate: [...crate(-35, -33, 52), ...crate(3, 3, 33)],
  sacks: [...sack(-14, -17), ...sack(11, 0), ...sack(-12, 19)],
  rope: [
    inked(round(0, 0, 26), 'pale'),
    stroked(
      [21, 16, 11].map((radius) => round(0, 0, radius)),
      0.9,
    ),
    filled(round(0, 0, 6), 'dark'),
  ],
  rack: [
    inked([box(-36, -20, 72, 7), box(-36, 8, 72, 7)], 'rail', 1),
    stroked(
      times(5, (at) => line([at * 14 - 28, -22], [at * 14 - 28, 30])),
      2.4,
    ),
    inked(
      times(5, (at) => polygon([at * 14 - 28, -34], [at * 14 - 24, -21], [at * 14 - 32, -21])),
      'steel',
      0.8,
    ),
  ],
}
