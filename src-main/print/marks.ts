import type { DeckLayer } from '@shared/papers/decks/draw-deck'
import type { DeckShape } from '@shared/papers/decks/inks'
import type { Layer } from '@shared/papers/drawings/drawing'
import type { Ink } from './inks'
import type { FontName } from './type/faces'

export interface TextStyle {
  font: FontName
  size: number
  ink: Ink
}

export interface Pen {
  fill?: Ink
  stroke?: Ink
  weight?: number
}

export interface BoxSize {
  width: number
  height: number
}

/** From one point to another: x, y, x, y. */
export type Stroke = [number, number, number, number]

/**
 * What a layout puts on paper, in points from the top left. Marks are plain data, so a layout can be measured, tried
 * again smaller, or moved to the next card before anything is drawn.
 */
export type Mark =
  | { kind: 'text'; x: number; y: number; text: string; style: TextStyle }
  | { kind: 'box'; x: number; y: number; width: number; height: number; radius?: number; pen: Pen }
  | { kind: 'lines'; strokes: Stroke[]; pen: Pen }
  | { kind: 'path'; x: number; y: number; d: string; pen: Pen }
  | { kind: 'drawing'; x: number; y: number; width: number; layers: Layer[]; colour: Ink }
  /** Part of a deck plan: layers that are stored once in a file, and shapes that are used only here. */
  | { kind: 'plan'; scale: number; layers: DeckLayer[]; shapes?: DeckShape[] }
  /** Marks that recur, and so are turned into operators only once. They hold no picture or drawing. */
  | { kind: 'sealed'; marks: Mark[] }
  /** With a `cameo`, only a circle of that radius at its middle shows. */
  | { kind: 'picture'; x: number; y: number; width: number; height: number; sha256: string; cameo?: number }
  /** A turned group is upside down, about its own origin. Nothing shows outside a `clip`. */
  | { kind: 'group'; x: number; y: number; marks: Mark[]; isTurned?: boolean; clip?: BoxSize }

/** A strip that is never divided between frames, such as one line of text. */
export interface Row {
  height: number
  marks: Mark[]
}

export function at(x: number, y: number, marks: Mark[]): Mark {
  return { kind: 'group', x, y, marks }
}

export function horizontalLine(left: number, right: number, y: number, pen: Pen): Mark {
  return { kind: 'lines', strokes: [[left, y, right, y]], pen }
}

export function sealed({ height, marks }: Row): Row {
  return { height, marks: [{ kind: 'sealed', marks }] }
}

export function gap(height: number): Row {
  return { height, marks: [] }
}

export function heightOf(rows: readonly Row[]): number {
  return rows.reduce((height, row) => height + row.height, 0)
}

/** Rows one below another, as a single row. */
export function stacked(rows: readonly Row[]): Row {
  const marks: Mark[] = []
  let height = 0
  for (const row of rows) {
    if (row.marks.length > 0) marks.push(at(0, height, row.marks))
    height += row.height
  }
  return { height, marks }
}

export function circle(x: number, y: number, radius: number, pen: Pen): Mark {
  return { kind: 'box', x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, radius, pen }
}

/** A filled area that runs past its edges on every side. */
export function field({ width, height }: BoxSize, overrun: number, fill: Ink): Mark {
  return {
    kind: 'box',
    x: -overrun,
    y: -overrun,
    width: width + 2 * overrun,
    height: height + 2 * overrun,
    pen: { fill },
  }
}
