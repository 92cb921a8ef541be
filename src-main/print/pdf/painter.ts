import type { DeckLayer } from '@shared/papers/decks/draw-deck'
import { DRAWING_HEIGHT, DRAWING_WIDTH, type Layer } from '@shared/papers/drawings/drawing'
import type { Palette } from '../inks'
import type { Mark, BoxSize } from '../marks'
import { cached } from '@shared/basics/cache'
import { packed, type Document } from './document'
import { Lettering } from './lettering'
import { inked, moved, painted, pair, roundedBox, short, svgPath } from './operators'
import { planOperators, planStream } from './plan'

/** JPEG and PNG files, by their hashes. */
export type Pictures = Record<string, Uint8Array>

/** A layer of fewer characters than this costs less to repeat than to store. */
const LEAST_STAMP = 900

/** Its box holds the largest deck, and a symbol that is drawn round the origin. */
const DECK_FORM = { Type: 'XObject', Subtype: 'Form', BBox: [-200, -200, 8200, 4200], Resources: {} }

/** What is kept from one file to the next, for each palette. */
const workOf = cached((palette: Palette) => ({
  sealed: new WeakMap<Mark[], string>(),
  layer: cached(
    (layer: Layer) => {
      // Her fleet's colour is set outside the layer, so that every fleet can share it.
      const shapes = layer
        .draw()
        .map(
          ({ d, fill, stroke, width }) =>
            `q ${painted(svgPath(d), { fill, stroke, weight: width }, palette, 'colour')} Q`,
        )
      const operators = shapes.join('\n')
      return operators.length < LEAST_STAMP ? operators : packed(operators)
    },
    { keyOf: ({ key }) => key },
  ),
}))

/** Puts marks on the pages of one document. */
export class Painter {
  readonly #document: Document
  readonly #palette: Palette
  readonly #work: ReturnType<typeof workOf>
  readonly #pictures: Pictures
  readonly #lettering = new Lettering()
  /** Pictures and layers of drawings are stored once, however often they are shown. */
  readonly #stamps = new Map<string, { name: string; stored: PDFKit.PDFKitReference }>()
  #stampsOnPage: Record<string, PDFKit.PDFKitReference> = {}

  constructor(document: Document, palette: Palette, pictures: Pictures) {
    this.#document = document
    this.#palette = palette
    this.#work = workOf(palette)
    this.#pictures = pictures
  }

  /** The characters met so far that no font has. */
  get missing(): string[] {
    return [...this.#lettering.missing]
  }

  addPage(size: BoxSize, marks: Mark[], bleed = 0): void {
    this.#stampsOnPage = {}
    const operators = this.#paint(marks)
    this.#lettering.noteFaces(operators)
    this.#document.writePage(size, operators, this.#stampsOnPage, bleed)
  }

  finish(): Uint8Array {
    return this.#document.finish(this.#lettering.embed(this.#document))
  }

  #paint(marks: Mark[]): string {
    let operators = ''
    for (const mark of marks) operators += `${this.#operators(mark)}\n`
    return operators
  }

  #sealed(marks: Mark[]): string {
    const known = this.#work.sealed.get(marks)
    if (known !== undefined) return known
    const before = this.#lettering.uncommonLines
    const operators = marks.map((mark) => this.#operators(mark)).join('\n')
    if (this.#lettering.uncommonLines === before) this.#work.sealed.set(marks, operators)
    return operators
  }

  #stamped(key: string, store: () => PDFKit.PDFKitReference): string {
    if (!this.#stamps.has(key)) this.#stamps.set(key, { name: `S${this.#stamps.size}`, stored: store() })
    const { name, stored } = this.#stamps.get(key)!
    this.#stampsOnPage[name] = stored
    return `/${name} Do`
  }

  #layer(layer: Layer): string {
    const stream = this.#work.layer(layer)
    if (typeof stream === 'string') return stream
    const form = { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, DRAWING_WIDTH, DRAWING_HEIGHT], Resources: {} }
    return this.#stamped(layer.key, () => this.#document.object(form, stream))
  }

  #deckLayer(layer: DeckLayer): string {
    const shown = this.#stamped(layer.key, () => this.#document.object(DECK_FORM, planStream(this.#palette)(layer)))
    return layer.place ? `q ${layer.place.join(' ')} cm ${shown} Q` : shown
  }

  #operators(mark: Mark): string {
    const palette = this.#palette
    switch (mark.kind) {
      case 'group': {
        const inner = this.#paint(mark.marks)
        const shown = mark.clip ? `q 0 0 ${pair(mark.clip.width, mark.clip.height)} re W n ${inner} Q` : inner
        return moved(mark, shown, mark.isTurned ? -1 : 1)
      }
      case 'plan': {
        const layers = mark.layers.map((layer) => this.#deckLayer(layer)).join(' ')
        // A hundredth would be too coarse a scale for a long deck.
        const scale = Number(mark.scale.toFixed(5))
        return `q ${scale} 0 0 ${scale} 0 0 cm ${layers} ${mark.shapes ? planOperators(mark.shapes, palette) : ''} Q`
      }
      case 'sealed':
        return this.#sealed(mark.marks)
      case 'text':
        return `${inked(mark.style.ink, palette)} rg ${this.#lettering.operators(mark.text, mark.style, mark.x, mark.y)}`
      case 'lines': {
        const strokes = mark.strokes.map(([x, y, toX, toY]) => `${pair(x, y)} m ${pair(toX, toY)} l`)
        return strokes.length > 0 ? painted(strokes.join(' '), mark.pen, palette) : ''
      }
      case 'box': {
        const size = pair(mark.width, mark.height)
        if (!mark.radius) return painted(`${pair(mark.x, mark.y)} ${size} re`, mark.pen, palette)
        return moved(mark, painted(roundedBox(`${size} ${mark.radius}`), mark.pen, palette))
      }
      case 'path':
        return moved(mark, painted(svgPath(mark.d), mark.pen, palette))
      case 'picture': {
        const { width, height, sha256, cameo = 0 } = mark
        const shown = this.#stamped(sha256, () => this.#document.picture(this.#pictures[sha256]!))
        // A cameo's corner is the origin while it is cut out.
        const [left, top] = cameo ? [width / 2 - cameo, height / 2 - cameo] : [0, 0]
        const clip = cameo ? `${roundedBox(`${2 * cameo} ${2 * cameo} ${cameo}`)} W n ` : ''
        return `q 1 0 0 1 ${pair(mark.x + left, mark.y + top)} cm ${clip}${short(width)} 0 0 ${short(-height)} ${pair(-left, height - top)} cm ${shown} Q`
      }
      case 'drawing': {
        const colour = inked(mark.colour, palette)
        const layers = mark.layers.map((layer) => this.#layer(layer)).join(' ')
        return moved(mark, `q 1 J 1 j ${colour} rg ${colour} RG ${layers} Q`, short(mark.width / DRAWING_WIDTH))
      }
    }
  }
}
