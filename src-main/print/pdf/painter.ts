import { DRAWING_HEIGHT, DRAWING_WIDTH, type Drawing } from '@shared/drawings/drawing'
import { colourOf, type Palette } from '../inks'
import type { Mark, Pen, Size } from '../marks'
import { remembered } from '../remembered'
import { short, type Document, type Stamp } from './document'
import { Lettering } from './lettering'

/** JPEG and PNG files, by their hashes. */
export type Pictures = Record<string, Uint8Array>

const rgb = remembered((hex: string) =>
  [1, 3, 5].map((start) => short(parseInt(hex.slice(start, start + 2), 16) / 255)).join(' '),
)

function painted(path: string, { fill, stroke, weight = 1 }: Pen, palette: Palette): string {
  const filling = fill ? `${rgb(colourOf(fill, palette))} rg ` : ''
  const stroking = stroke ? `${rgb(colourOf(stroke, palette))} RG ${weight} w ` : ''
  return `${filling}${stroking}${path} ${fill ? (stroke ? 'B' : 'f') : stroke ? 'S' : 'n'}`
}

function pair(x: number, y: number): string {
  return `${short(x)} ${short(y)}`
}

function moved({ x, y }: { x: number; y: number }, operators: string, scale = 1): string {
  return x === 0 && y === 0 && scale === 1 ? operators : `q ${scale} 0 0 ${scale} ${pair(x, y)} cm ${operators} Q`
}

/** Puts marks on the pages of one document. */
export class Painter {
  readonly #document: Document
  readonly #palette: Palette
  readonly #lettering: Lettering
  readonly #picture: (sha256: string) => Stamp
  readonly #painted = new WeakMap<Mark[], string>()
  readonly #path = remembered((d: string) => this.#document.record(() => this.#document.path(d)))
  readonly #stamp = remembered((operators: string) =>
    this.#document.stamp(operators, { width: DRAWING_WIDTH, height: DRAWING_HEIGHT }),
  )
  readonly #stampsOf = remembered(
    (drawing: Drawing) => remembered((colour: string | null) => this.#drawing(drawing, colour)),
    500,
  )
  readonly #roundedBox = remembered((measures: string) => {
    const [width, height, radius] = measures.split(' ').map(Number)
    return this.#document.record(() => this.#document.roundedRect(0, 0, width!, height!, radius))
  })

  constructor(document: Document, palette: Palette, pictures: Pictures) {
    this.#picture = remembered((sha256: string) => document.picture(pictures[sha256]!))
    this.#document = document
    this.#palette = palette
    this.#lettering = new Lettering(document)
  }

  /** The characters met so far that no font has. */
  get missing(): string[] {
    return [...this.#lettering.missing]
  }

  addPage({ width, height }: Size, marks: Mark[]): void {
    const stamps: Stamp[] = []
    const operators = this.#paint(marks, stamps)
    this.#document.writePage([width, height], operators, stamps)
  }

  /** Groups are moved, not redrawn, so marks that recur are turned into operators once and compress well. */
  #paint(marks: Mark[], stamps: Stamp[]): string {
    const known = this.#painted.get(marks)
    if (known !== undefined) return known
    const before = stamps.length
    const operators = marks.map((mark) => this.#operators(mark, stamps)).join('\n')
    // Each page has to be told of its stamps, so marks with one are gone through again.
    if (stamps.length === before) this.#painted.set(marks, operators)
    return operators
  }

  #operators(mark: Mark, stamps: Stamp[]): string {
    const palette = this.#palette
    switch (mark.kind) {
      case 'group':
        return moved(mark, this.#paint(mark.marks, stamps), mark.isTurned ? -1 : 1)
      case 'text': {
        const { font, size, ink } = mark.style
        return `${rgb(colourOf(ink, palette))} rg ${this.#lettering.operators(mark.text, font, size, mark.x, mark.y)}`
      }
      case 'lines': {
        const strokes = mark.strokes.map(([x, y, toX, toY]) => `${pair(x, y)} m ${pair(toX, toY)} l`)
        return strokes.length > 0 ? painted(strokes.join(' '), mark.pen, palette) : ''
      }
      case 'box': {
        const size = pair(mark.width, mark.height)
        if (!mark.radius) return painted(`${pair(mark.x, mark.y)} ${size} re`, mark.pen, palette)
        return moved(mark, painted(this.#roundedBox(`${size} ${mark.radius}`), mark.pen, palette))
      }
      case 'path':
        return moved(mark, painted(this.#path(mark.d), mark.pen, palette))
      case 'picture': {
        const stamp = this.#picture(mark.sha256)
        stamps.push(stamp)
        const clip = mark.cameo
          ? `${this.#document.record(() => this.#document.circle(mark.x + mark.width / 2, mark.y + mark.height / 2, mark.cameo!))} W n `
          : ''
        return `q ${clip}${short(mark.width)} 0 0 ${short(-mark.height)} ${pair(mark.x, mark.y + mark.height)} cm /${stamp.name} Do Q`
      }
      case 'drawing': {
        const stamp = this.#stampsOf(mark.drawing)(mark.colour)
        stamps.push(stamp)
        return moved(mark, `/${stamp.name} Do`, short(mark.width / DRAWING_WIDTH))
      }
    }
  }

  /** Ships that look alike share one copy of their drawing in the file. */
  #drawing(drawing: Drawing, colour: string | null): Stamp {
    const { inks, own } = this.#palette
    const palette = colour ? { inks: { ...inks, colour: own(colour) }, own } : this.#palette
    const shapes = drawing.map(({ d, fill, stroke, width }) =>
      painted(this.#path(d), { fill, stroke, weight: width }, palette),
    )
    return this.#stamp(`1 J 1 j ${shapes.join('\n')}`)
  }
}
