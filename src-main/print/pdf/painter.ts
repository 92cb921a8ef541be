import { DRAWING_HEIGHT, DRAWING_WIDTH, type Drawing } from '@shared/drawings/drawing'
import type { Palette } from '../inks'
import type { Mark, Pen, Size } from '../marks'
import { remembered } from '../remembered'
import { short, type Document } from './document'
import { Lettering } from './lettering'

const rgb = remembered((hex: string) =>
  [1, 3, 5].map((start) => short(parseInt(hex.slice(start, start + 2), 16) / 255)).join(' '),
)

function painted(path: string, { fill, stroke, weight = 1 }: Pen, palette: Palette): string {
  const filling = fill ? `${rgb(palette[fill])} rg ` : ''
  const stroking = stroke ? `${rgb(palette[stroke])} RG ${weight} w ` : ''
  return `${filling}${stroking}${path} ${fill ? (stroke ? 'B' : 'f') : stroke ? 'S' : 'n'}`
}

/** Puts marks on the pages of one document. */
export class Painter {
  readonly #document: Document
  readonly #palette: Palette
  readonly #lettering: Lettering
  readonly #path = remembered((d: string) => this.#document.record(() => this.#document.path(d)))
  readonly #stamp = remembered((operators: string) =>
    this.#document.stamp(operators, { width: DRAWING_WIDTH, height: DRAWING_HEIGHT }),
  )
  readonly #roundedBox = remembered((measures: string) => {
    const [width, height, radius] = measures.split(' ').map(Number)
    return this.#document.record(() => this.#document.roundedRect(0, 0, width!, height!, radius))
  })

  constructor(document: Document, palette: Palette) {
    this.#document = document
    this.#palette = palette
    this.#lettering = new Lettering(document)
  }

  /** The characters met so far that no font has. */
  get missing(): string[] {
    return [...this.#lettering.missing]
  }

  addPage({ width, height }: Size, marks: Mark[]): void {
    this.#document.addPage({ size: [width, height], margin: 0 })
    const operators: string[] = []
    this.#paint(marks, 0, 0, operators)
    this.#document.addContent(Buffer.from(operators.join('\n'), 'latin1') as never)
  }

  #paint(marks: Mark[], left: number, top: number, operators: string[]): void {
    for (const mark of marks) {
      if (mark.kind === 'group') this.#paint(mark.marks, left + mark.x, top + mark.y, operators)
      else operators.push(this.#operators(mark, left, top))
    }
  }

  #operators(mark: Exclude<Mark, { kind: 'group' }>, left: number, top: number): string {
    const palette = this.#palette
    const point = (x: number, y: number): string => `${short(left + x)} ${short(top + y)}`
    const moved = (x: number, y: number, operators: string, scale = 1): string =>
      `q ${scale} 0 0 ${scale} ${point(x, y)} cm ${operators} Q`
    switch (mark.kind) {
      case 'text': {
        const { font, size, ink } = mark.style
        return `${rgb(palette[ink])} rg ${this.#lettering.operators(mark.text, font, size, left + mark.x, top + mark.y)}`
      }
      case 'lines': {
        const strokes = mark.strokes.map(([x, y, toX, toY]) => `${point(x, y)} m ${point(toX, toY)} l`)
        return strokes.length > 0 ? painted(strokes.join(' '), mark.pen, palette) : ''
      }
      case 'box': {
        const size = `${short(mark.width)} ${short(mark.height)}`
        if (!mark.radius) return painted(`${point(mark.x, mark.y)} ${size} re`, mark.pen, palette)
        return moved(mark.x, mark.y, painted(this.#roundedBox(`${size} ${mark.radius}`), mark.pen, palette))
      }
      case 'path':
        return moved(mark.x, mark.y, painted(this.#path(mark.d), mark.pen, palette))
      case 'drawing':
        return moved(mark.x, mark.y, this.#drawing(mark.drawing, mark.colour), short(mark.width / DRAWING_WIDTH))
    }
  }

  /** Ships that look alike share one copy of their drawing in the file. */
  #drawing(drawing: Drawing, colour: string | null): string {
    const palette = colour ? { ...this.#palette, colour } : this.#palette
    const shapes = drawing.map(({ d, fill, stroke, width }) =>
      painted(this.#path(d), { fill, stroke, weight: width }, palette),
    )
    return this.#stamp(`1 J 1 j ${shapes.join('\n')}`)()
  }
}
