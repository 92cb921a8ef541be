/**
 * A drawing names its inks and leaves the colours to whoever shows it: the light and dark themes, a colour print or an
 * ink-saving one. `colour` is her fleet's, and `harm` marks damage.
 */
export type DrawingInk = 'line' | 'hull' | 'timber' | 'canvas' | 'colour' | 'harm' | 'sea' | 'paper'

export interface Shape {
  /** SVG path data, which the window and PDFKit both draw. */
  d: string
  fill?: DrawingInk
  stroke?: DrawingInk
  width?: number
  /** The component that it shows, if any. */
  partId?: string
}

export const DRAWING_WIDTH = 240
export const DRAWING_HEIGHT = 160

/** Shapes from back to front, with round caps and joins, inside the box above. */
export type Drawing = Shape[]

/** Part of a drawing. Layers with one key look the same, so a printer need draw only the first. */
export interface Layer {
  key: string
  draw(): Drawing
}
