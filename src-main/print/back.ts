import type { Portrait } from '@shared/papers/stat-block/model'
import { ruledLines } from './card/sections'
import { CAPTION } from './card/styles'
import { fleetInk } from './inks'
import { at, circle, gap, stacked, type Mark, type BoxSize, type Stroke } from './marks'
import { cameo, portrait, portraitHeight } from './portrait'
import { cachedByContent } from '@shared/basics/cache'
import { headline, label } from './type/fitting'

/** Nothing that matters comes nearer the edge than this, so a back survives a drift of 2 mm with room to spare. */
const SAFE = 16

/** The 32 lines of a chart's compass, out to the card's edges. Unlike a border, they hide a crooked cut. */
const rhumbLines = cachedByContent((width: number, height: number, y: number): Mark[] => {
  const strokes = Array.from({ length: 32 }, (_, point): Stroke => {
    const [dx, dy] = [Math.sin((point * Math.PI) / 16), -Math.cos((point * Math.PI) / 16)]
    const reach = Math.min(width / 2 / Math.abs(dx), (dy < 0 ? y : height - y) / Math.abs(dy))
    return [width / 2, y, width / 2 + dx * reach, y + dy * reach]
  })
  return [{ kind: 'lines', strokes, pen: { stroke: 'gilt', weight: 0.3 } }]
})

/** Her picture and a name: no more than the players can see, so it may lie on the table. */
export function pokerBack(title: string, likeness: Portrait, { width, height }: BoxSize): Mark[] {
  const inner = width - 2 * SAFE
  const name = stacked(
    headline(title, { font: 'title', size: 14, ink: 'onGround' }, { x: 6, width: inner - 12, align: 'centre' }, 30),
  )
  const plate = { width: inner, height: name.height + 10 }
  const radius = Math.min(inner, height - 2 * SAFE - plate.height - 10) / 2
  const top = (height - 2 * radius - 10 - plate.height) / 2
  const [x, y] = [width / 2, top + radius]
  return [
    at(0, 0, rhumbLines(width, height, y)),
    circle(x, y, radius, { fill: 'ground', stroke: 'gilt', weight: 0.8 }),
    circle(x, y, radius - 3.5, {
      fill: 'parchment',
      stroke: fleetInk(likeness.colour, 'gilt'),
      weight: 2.5,
    }),
    cameo(likeness, x, y, radius - 4.75),
    at(SAFE, y + radius + 10, [
      { kind: 'box', x: 0, y: 0, ...plate, radius: 3, pen: { fill: 'ground', stroke: 'gilt', weight: 0.8 } },
      at(0, 5, name.marks),
    ]),
  ]
}

/** Her picture and name, over a log to keep in pencil. It has no frame that a drift would show up. */
export function halfBack(title: string, likeness: Portrait, { width, height }: BoxSize): Mark[] {
  const inner = width - 2 * SAFE
  const wide = inner * 0.82
  const head = stacked([
    gap(SAFE),
    { height: portraitHeight(wide) + 8, marks: [portrait(likeness, (inner - wide) / 2, 0, wide)] },
    ...headline(title, { font: 'title', size: 26, ink: 'text' }, { x: 0, width: inner, align: 'centre' }, 50),
    { height: 22, marks: [label('NOTES', CAPTION, inner / 2, 18, 'centre')] },
  ])
  return [at(SAFE, 0, stacked([head, ruledLines(inner, height - SAFE - head.height)]).marks)]
}
