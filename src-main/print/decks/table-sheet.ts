import type { Settled } from '@shared/papers/print/compose'
import { GM_MARK_WIDTH, gmMark } from '../gm-mark'
import { at, type BoxSize, type Mark, type Stroke, type TextStyle } from '../marks'
import { MM } from '../sheets'
import { headline, label } from '../type/fitting'

/** Half an inch. */
export const EDGE = 36
export const NOTE: TextStyle = { font: 'body', size: 8, ink: 'muted' }
const RULER_SQUARES = 3

export const squareOf = ({ square }: Settled): number => (square === 'inch' ? 72 : 25 * MM)

/** The foot of a sheet that must be printed at its true size: what it shows, and a ruler to check it by. */
export function sheetFoot(title: string, hasSecrets: boolean | undefined, page: BoxSize, request: Settled): Mark {
  const square = squareOf(request)
  const ticks = Array.from({ length: RULER_SQUARES + 1 }, (_, at): Stroke => [at * square, -1, at * square, -7])
  const length = request.square === 'inch' ? `${RULER_SQUARES} inches` : `${RULER_SQUARES * 25} mm`
  const left = RULER_SQUARES * square + 12
  const right = page.width - 2 * EDGE
  const column = { x: left, width: right - left - (hasSecrets ? GM_MARK_WIDTH + 6 : 0), align: 'right' } as const
  return at(EDGE, page.height - 30.5, [
    { kind: 'lines', strokes: [[0, -1, RULER_SQUARES * square, -1], ...ticks], pen: { stroke: 'text', weight: 0.6 } },
    label(`At 100% this line is ${length} long. A square is 5 ft.`, NOTE, 0, 8),
    at(0, -3, headline(title, { font: 'title', size: 10, ink: 'text' }, column, 11)[0]?.marks ?? []),
    at(right - GM_MARK_WIDTH, -3, gmMark(hasSecrets).marks),
  ])
}
