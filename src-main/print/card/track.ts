import { figure } from '@shared/basics/text/words'
import type { StatPart } from '@shared/papers/stat-block/model'
import { at, sealed, type Mark, type Row, type Stroke, type TextStyle } from '../marks'
import { cachedByContent } from '@shared/basics/cache'
import { label, SMALLEST_TYPE, widthOf } from '../type/fitting'

const BOX_HEIGHT = 8
const ROW_PITCH = BOX_HEIGHT + 2
const USUAL_BOXES = 20
/** Where speed hangs on the count, a few narrower boxes are better than a coarser scale. */
const MOST_BOXES = 25
/** From the middle of a pointer to the figures on either side. */
const POINTER = 3
const SPEED: TextStyle = { font: 'bold', size: SMALLEST_TYPE, ink: 'text' }

/** 1, 2, 5, 10, 20, 25, 50, 100 and so on: amounts that are easy to count in. */
const ROUND_AMOUNTS = Array.from({ length: 12 }, (_, power) => [1, 2, 2.5, 5].map((step) => step * 10 ** power))
  .flat()
  .filter(Number.isInteger)

/** The cache key of a part's line, so that many ships can share one line. */
export type Tracked = Pick<StatPart, 'name' | 'kind' | 'hp' | 'maxHp' | 'sharesHull' | 'slowsAt' | 'isVeiled'>

export interface Scale {
  /** The HP that one box stands for. */
  each: number
  boxesInRow: number
}

/** The finest scale that fits. One where speed drops at the end of a box is preferred. A hull has two rows. */
export function scaleOf({ kind, slowsAt }: Pick<StatPart, 'kind' | 'slowsAt'>, maxHp: number): Scale {
  const most = kind === 'hull' ? 2 * USUAL_BOXES : slowsAt.length > 0 ? MOST_BOXES : USUAL_BOXES
  const fitting = ROUND_AMOUNTS.filter((amount) => maxHp / amount <= most)
  const even = fitting.find((amount) => maxHp / amount >= 4 && slowsAt.every(({ damage }) => damage % amount === 0))
  const each = even ?? fitting[0]!
  if (kind === 'hull') return { each, boxesInRow: USUAL_BOXES }
  // A track with speeds under it takes the whole row, to leave room for them.
  return { each, boxesInRow: Math.max(slowsAt.length > 0 ? 1 : USUAL_BOXES, Math.ceil(maxHp / each)) }
}

/** Boxes that are gone are struck through, and the shading shows the exact damage. A last, part box is narrower. */
const boxes = cachedByContent((count: number, gone: number, pitch: number): Mark[] => {
  const walls: Stroke[] = []
  const fives: Stroke[] = []
  const strikes: Stroke[] = []
  for (let box = 0; box < count; box++) {
    const [x, end] = [box * pitch, Math.min(box + 1, count)]
    if (box > 0) (box % 5 === 0 ? fives : walls).push([x, 0, x, BOX_HEIGHT])
    if (end <= gone) strikes.push([x, BOX_HEIGHT, end * pitch, 0])
  }
  const strip = { kind: 'box', x: 0, y: 0, height: BOX_HEIGHT } as const
  const marks: Mark[] = [
    ...(gone > 0 ? [{ ...strip, width: Math.min(gone, count) * pitch, pen: { fill: 'spent' } } as const] : []),
    { kind: 'lines', strokes: strikes, pen: { stroke: 'harm', weight: 0.8 } },
    { kind: 'lines', strokes: walls, pen: { stroke: 'muted', weight: 0.35 } },
    { kind: 'lines', strokes: fives, pen: { stroke: 'text', weight: 0.8 } },
    { ...strip, width: count * pitch, pen: { stroke: 'text', weight: 0.6 } },
  ]
  return sealed({ height: BOX_HEIGHT, marks }).marks
})

/**
 * A pointer under the track wherever she slows, with her speed from there on. Where they would crowd each other, those
 * between are only notches.
 */
function speedDrops({ slowsAt }: Tracked, perHp: number, width: number): Mark[] {
  const drops = slowsAt.filter(({ speed }, index) => speed !== slowsAt[index - 1]?.speed)
  const last = (drops.at(-1)?.damage ?? 0) * perHp
  let taken = -Infinity
  return drops.flatMap(({ damage, speed }, index): Mark[] => {
    const x = damage * perHp
    // The last drop, her slowest, always keeps its pointer.
    const crowdsLast = x < last && x + 2 * POINTER + widthOf(figure(speed), SPEED) > last
    if (x - POINTER < taken || crowdsLast)
      return [{ kind: 'lines', strokes: [[x, BOX_HEIGHT, x, BOX_HEIGHT + 1.3]], pen: { stroke: 'text', weight: 0.5 } }]
    const room = (drops[index + 1] ? drops[index + 1]!.damage * perHp - POINTER : width) - x - POINTER
    const words = widthOf(`${figure(speed)} ft.`, SPEED) <= room ? `${figure(speed)} ft.` : figure(speed)
    taken = x + POINTER + widthOf(words, SPEED)
    return [
      { kind: 'path', x, y: BOX_HEIGHT, d: 'M0 .5L2.2 5H-2.2Z', pen: { fill: 'text' } },
      label(words, SPEED, x + POINTER, BOX_HEIGHT + 6.3),
    ]
  })
}

/** A part's damage, from none at the left to all of its HP at the right. */
export function track(part: Tracked, maxHp: number, { each, boxesInRow }: Scale, width: number): Row {
  const pitch = width / boxesInRow
  const [count, gone] = [maxHp / each, (maxHp - (part.hp ?? maxHp)) / each]
  const rows = Array.from({ length: Math.ceil(count / boxesInRow) }, (_, row) => {
    const before = row * boxesInRow
    return at(
      0,
      row * ROW_PITCH,
      boxes(Math.min(boxesInRow, count - before), Math.min(boxesInRow, Math.max(0, gone - before)), pitch),
    )
  })
  const drops = speedDrops(part, pitch / each, width)
  return { height: (rows.length - 1) * ROW_PITCH + BOX_HEIGHT + (drops.length > 0 ? 8 : 0), marks: [...rows, ...drops] }
}
