import { cachedByContent } from '@shared/basics/cache'
import { capitalised } from '@shared/basics/text/words'
import { ARC_CENTRES } from '@shared/fights/encounters/ranges'
import type { Counter, CounterSide, ShipCounter } from '@shared/papers/decks/counters'
import { FEET_PER_SQUARE } from '@shared/ships/decks/model'
import { mainDeckOf, planFrom } from '@shared/ships/decks/plan'
import type { Ink } from '../inks'
import { at, circle, stacked, type Mark, type Stroke, type TextStyle } from '../marks'
import { headline, label, shrunk, widthOf } from '../type/fitting'
import { deckMarks } from './plan-marks'

/** A counter, drawn round its middle, and how many squares of the sheet it takes each way. */
export interface Face {
  squares: number
  marks: Mark[]
}

/** The rims differ in their lines too, so that the sides can be told apart in black and white. */
const RIMS: Record<CounterSide, { ink: Ink; lines: number[] }> = {
  party: { ink: '#2f5f9e', lines: [0.6] },
  ally: { ink: '#3f7f63', lines: [0.6, 0.6] },
  enemy: { ink: '#a32a20', lines: [2.4] },
  neutral: { ink: '#c2913a', lines: [] },
}
const RIM = 4.5
const SMALL: TextStyle = { font: 'body', size: 6.5, ink: 'text' }

function disc(side: CounterSide, radius: number): Mark[] {
  const { ink, lines } = RIMS[side]
  return [
    circle(0, 0, radius, { fill: ink, stroke: 'text', weight: 0.5 }),
    circle(0, 0, radius - RIM, { fill: 'parchment' }),
    ...lines.map((weight, at) => circle(0, 0, radius - RIM + at * 2 + weight / 2, { stroke: 'text', weight })),
  ]
}

/** One line, cut short if it must be. */
function line(text: string, usual: TextStyle, width: number, y: number): Mark {
  const style = shrunk(text, usual, width)
  let letters = [...text].slice(0, 60)
  if (widthOf(text, style) <= width) return label(text, style, 0, y, 'centre')
  while (letters.length > 1 && widthOf(`${letters.join('')}…`, style) > width) letters = letters.slice(0, -1)
  return label(`${letters.join('').trim()}…`, style, 0, y, 'centre')
}

/** All but the number, which is the only thing that differs between one sailor and the next. */
const unnumbered = cachedByContent(({ name, detail, side, squares }: Omit<Counter, 'number'>, square: number): Mark => {
  const width = 54 * squares
  const title: TextStyle = { font: 'title', size: 8 + 3 * squares, ink: 'text' }
  const words = stacked(
    headline(name, title, { x: -width / 2, width, align: 'centre', leading: 1 }, 17 * squares).slice(0, 2),
  )
  return {
    kind: 'sealed',
    marks: [
      ...disc(side, (squares * square) / 2 - 0.5),
      at(0, -words.height / 2, words.marks),
      ...(detail ? [line(detail, SMALL, 46, 15.5)] : []),
      label(capitalised(side), { ...SMALL, font: 'bold', size: 4 + 2.5 * squares }, 0, 24 * squares, 'centre'),
    ],
  }
})

export function personFace({ number, ...rest }: Counter, square: number): Face {
  const { squares } = rest
  const style: TextStyle = { font: 'bold', size: 17 * squares, ink: 'text' }
  return { squares, marks: [unnumbered(rest, square), label(String(number), style, 0, -11 * squares, 'centre')] }
}

/** A ship from above, in a ring that is parted into her four firing arcs. One too long for the sheet is drawn smaller. */
export function shipFace(
  { name, side, outline, arcDegrees }: ShipCounter,
  square: number,
  feet: number,
  most: number,
): Face {
  const deck = mainDeckOf(planFrom(outline))
  const across = Math.hypot(deck.columns, deck.rows) * FEET_PER_SQUARE
  const scale = Math.max(feet, Math.ceil(across / (most - 0.9)))
  const squares = Math.max(2, Math.ceil(across / scale + 0.9 - 1e-6))
  const [radius, small] = [(squares * square) / 2 - 0.5, (square * FEET_PER_SQUARE) / scale]
  const arcs = Object.values(ARC_CENTRES)
    .flatMap((centre) => [centre - arcDegrees / 2, centre + arcDegrees / 2].map((degrees) => (degrees * Math.PI) / 180))
    .map((angle): Stroke => [0, 0, (radius - RIM) * Math.cos(angle), (radius - RIM) * Math.sin(angle)])
  const bearing = (facing: string, x: number, y: number): Mark[] => {
    const count = outline.weapons.filter((one) => one.facing === facing || one.facing === 'all-round').length
    return [
      label(capitalised(facing), SMALL, x, y - 3, 'centre'),
      label(String(count), { ...SMALL, font: 'bold', size: 9 }, x, y + 6, 'centre'),
    ]
  }
  const [out, clear] = [radius - 18, (deck.rows * small) / 2]
  const room = Math.max(50, radius * 0.9)
  return {
    squares,
    marks: [
      ...disc(side, radius),
      { kind: 'lines', strokes: arcs, pen: { stroke: 'gilt', weight: 0.6 } },
      at((-deck.columns * small) / 2, -clear, deckMarks(deck, small)),
      ...[
        bearing('bow', out, 0),
        bearing('stern', -out, 0),
        bearing('port', 0, -out),
        bearing('starboard', 0, out - 3),
      ].flat(),
      line(
        name,
        { font: 'title', size: 11, ink: 'text' },
        room,
        -Math.min(out - 17, Math.max(clear + 5, radius * 0.45)),
      ),
      line(
        `${capitalised(side)}, ${scale} ft. a square`,
        SMALL,
        room + 20,
        Math.min(out - 14, Math.max(clear + 9, radius * 0.5)),
      ),
    ],
  }
}
