import { figure, spelledOut } from '@shared/basics/text/words'
import { MOST_OFFSET_MM } from '@shared/papers/print/options'
import { paged } from './form'
import { onReverse } from './impose'
import { at, circle, gap, stacked, type Mark, type BoxSize, type Stroke, type TextStyle } from './marks'
import { MM, sheetOf } from './sheets'
import { label, paragraph } from './type/fitting'

const TITLE: TextStyle = { font: 'title', size: 20, ink: 'accent' }
const BODY: TextStyle = { font: 'body', size: 10.5, ink: 'text' }
const NUMBER: TextStyle = { font: 'body', size: 6.5, ink: 'text' }
const ARM = 32 * MM

/** The two scales stand this far out along the cross's arms, so that their numbers keep apart. */
const SCALE_AT = 18 * MM

const lines = (strokes: Stroke[], weight: number): Mark => ({ kind: 'lines', strokes, pen: { stroke: 'text', weight } })

function instructions(title: string, steps: string[], page: BoxSize): Mark {
  const column = { x: page.width / 2 - 210, width: 420 }
  const rows = steps.flatMap((text) => [gap(4), ...paragraph([{ text, style: BODY }], column)])
  return at(0, 48, stacked([...paragraph([{ text: title, style: TITLE }], column), ...rows]).marks)
}

function ruler({ width, height }: BoxSize): Mark {
  const ticks = Array.from({ length: 11 }, (_, cm): Stroke => [cm * 10 * MM, 0, cm * 10 * MM, cm % 5 ? -4 : -8])
  return at(width / 2 - 50 * MM, height - 80, [
    lines([[0, 0, 100 * MM, 0], ...ticks], 0.5),
    label('This line is 100 mm (3.94 in.) long at actual size.', BODY, 50 * MM, 15, 'centre'),
  ])
}

/** A tick for each half millimetre, around the page's true middle. */
function scales(): Mark[] {
  const steps = Array.from({ length: 4 * MOST_OFFSET_MM + 1 }, (_, step) => step / 2 - MOST_OFFSET_MM)
  const reach = (mm: number): number => (mm % 2 === 0 ? 11 : mm % 1 === 0 ? 7 : 3.5)
  const numbered = steps.filter((mm) => mm % 4 === 0)
  const words = (mm: number): string => figure(mm).replace('-', '−')
  return [
    lines(
      steps.map((mm) => [mm * MM, -SCALE_AT, mm * MM, -SCALE_AT - reach(mm)]),
      0.3,
    ),
    lines(
      steps.map((mm) => [SCALE_AT, mm * MM, SCALE_AT + reach(mm), mm * MM]),
      0.3,
    ),
    ...numbered.map((mm) => label(words(mm), NUMBER, mm * MM, -SCALE_AT - 14, 'centre')),
    ...numbered.map((mm) => label(words(mm), NUMBER, SCALE_AT + 20, mm * MM + 2, 'right')),
    label('Right', BODY, 0, -SCALE_AT - 25, 'centre'),
    label('Down', BODY, SCALE_AT + 25, 3),
  ]
}

/** One leaf that tells the GM whether the flip edge is right, and by how much the printer drifts. */
export const testPage = paged<'test-page'>((stock, request) => {
  const { page } = sheetOf(stock, request)
  const middle = (marks: Mark[]): Mark => at(page.width / 2, page.height / 2, marks)
  const front = [
    instructions(
      'Test page: front',
      [
        `Print both sides at 100% (actual size), flipping on the ${spelledOut(request.backs)}.`,
        'Then turn the sheet over like the page of a book. If the back is upside down, the printer flips on the other edge: choose that one.',
      ],
      page,
    ),
    middle([
      lines(
        [
          [-ARM, 0, ARM, 0],
          [0, -ARM, 0, ARM],
        ],
        0.9,
      ),
    ]),
    ruler(page),
  ]
  const back = [
    instructions(
      'Test page: back',
      [
        'Hold this side toward you, against a light. Read each scale where the cross shows through. Those two numbers are the offset, in millimetres.',
        `The ring is drawn with the current offset, ${figure(request.offsetX)} right and ${figure(request.offsetY)} down. When that is right, the cross runs through its middle.`,
      ],
      page,
    ),
    middle([...scales(), circle(request.offsetX * MM, request.offsetY * MM, 2 * MM, { stroke: 'text', weight: 0.6 })]),
  ]
  return [front, onReverse(back, page, request)].map((marks) => ({ size: page, marks }))
})
