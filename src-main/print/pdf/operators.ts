import PDFDocument from 'pdfkit'
import { colourOf, type Ink, type Palette } from '../inks'
import type { Pen } from '../marks'
import { cached } from '@shared/basics/cache'

/** PDF operators need no more than a hundredth of a point. */
export function short(value: number): number {
  return Math.round(value * 100) / 100
}

export function pair(x: number, y: number): string {
  return `${short(x)} ${short(y)}`
}

export function moved({ x, y }: { x: number; y: number }, operators: string, scale = 1): string {
  return x === 0 && y === 0 && scale === 1 ? operators : `q ${scale} 0 0 ${scale} ${pair(x, y)} cm ${operators} Q`
}

export const rgb = cached((hex: string) =>
  [1, 3, 5].map((start) => short(parseInt(hex.slice(start, start + 2), 16) / 255)).join(' '),
)

export function inked(ink: Ink, palette: Palette): string {
  return rgb(colourOf(ink, palette))
}

/** Paints a path. An ink named as `given` is left as whoever shows the path has set it. */
export function painted(path: string, { fill, stroke, weight = 1 }: Pen, palette: Palette, given?: Ink): string {
  const filling = fill && fill !== given ? `${inked(fill, palette)} rg ` : ''
  const stroking = stroke ? `${stroke === given ? '' : `${inked(stroke, palette)} RG `}${weight} w ` : ''
  return `${filling}${stroking}${path} ${fill ? (stroke ? 'B' : 'f') : stroke ? 'S' : 'n'}`
}

/** A document that is never written, for the operators that PDFKit's drawing calls give. */
const scratch = new PDFDocument({ autoFirstPage: false, font: '' })

function recorded(draw: (on: PDFKit.PDFDocument) => void): string {
  const operators: string[] = []
  scratch.addContent = (more: string) => (operators.push(more), scratch)
  draw(scratch)
  return operators.join(' ').replace(/-?\d+\.\d{3,}/g, (value) => String(short(Number(value))))
}

export const svgPath = cached((d: string) => recorded((on) => on.path(d)))

/** By "width height radius", from the origin. */
export const roundedBox = cached((measures: string) => {
  const [width, height, radius] = measures.split(' ').map(Number)
  return recorded((on) => on.roundedRect(0, 0, width!, height!, radius))
})
