import type { Mark, Pen, TextStyle } from '../marks'
import { cached, cachedByContent } from '@shared/basics/cache'
import { SMALLEST_TYPE } from '../type/fitting'

/** From the card's frame to its text. */
export const PADDING = 12

export const CAPTION: TextStyle = { font: 'bold', size: SMALLEST_TYPE, ink: 'accent' }
export const ASIDE: TextStyle = { font: 'body', size: 7, ink: 'muted' }
export const HEAVY_RULE: Pen = { stroke: 'accent', weight: 1 }
export const HAIRLINE: Pen = { stroke: 'rule', weight: 0.4 }

/** How closely the parts and the prose are set. */
export interface Density {
  /** The size of running text. */
  size: number
  leading: number
  /** The height of a part's line, with its blank and its track. */
  line: number
  /** Between one part or paragraph and the next. */
  gap: number
}

/** A card takes the roomiest of these that costs no extra card. */
export const DENSITIES: Density[] = [
  { size: 9, leading: 1.2, line: 15, gap: 7 },
  { size: 8.5, leading: 1.16, line: 13.5, gap: 4.5 },
  { size: 8.25, leading: 1.14, line: 12.5, gap: 3.5 },
  { size: 7.5, leading: 1.14, line: 12, gap: 3 },
]

/** A card is tried at several densities, so what it is made of is looked up once, and then gives itself at each. */
export type AtDensity<Value> = (density: Density) => Value

export function reusedAtDensity<Given extends unknown[], Value>(
  lay: (density: Density, ...given: Given) => Value,
): (...given: Given) => AtDensity<Value> {
  return cachedByContent((...given: Given) => cached((density: Density) => lay(density, ...given)))
}

export function bodyStyle({ size }: Density): TextStyle {
  return { font: 'body', size, ink: 'text' }
}

/** A space to write in, left white for pencil and eraser. */
export function blank(x: number, y: number, width: number, height: number): Mark {
  return { kind: 'box', x, y, width, height, radius: 2, pen: { fill: 'paper', stroke: 'muted', weight: 0.5 } }
}
