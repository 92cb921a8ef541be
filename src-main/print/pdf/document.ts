import type { Font, GlyphPosition } from 'fontkit'
import PDFDocument from 'pdfkit'
import type { Size } from '../marks'

/** A face as PDFKit embeds it. Encoding a word adds its glyphs to the subset in the file. */
export interface EmbeddedFace {
  id: string
  ref(): PDFKit.PDFKitReference
  encode(text: string): [glyphs: string[], positions: (GlyphPosition & { advanceWidth: number })[]]
}

/** A picture that is stored once, however often it is shown. */
export interface Stamp {
  name: string
  form: PDFKit.PDFKitReference
}

interface OpenedImage {
  label: string
  obj: PDFKit.PDFKitReference
  embed(document: Document): void
}

const OPEN_AND_WHOLE = { expanded: true, fit: true }

/** PDF operators need no more than a hundredth of a point. */
export function short(value: number): number {
  return Math.round(value * 100) / 100
}

/**
 * PDFKit keeps the file, its pages and its fonts. Its drawing calls cost a buffer for each operator, so pages are
 * written as one string instead. All that relies on PDFKit's unlisted members is here.
 */
export class Document extends PDFDocument {
  #recording: string[] | null = null
  #stamps = 0
  readonly #chapters = new Map<string, PDFKit.PDFOutline>()
  readonly #faces = new Set<EmbeddedFace>()

  constructor(title: string) {
    // With no default font Helvetica is never loaded, and with a fixed date the same cards give the same bytes.
    const info = { Title: title, Creator: 'Harbormaster', CreationDate: new Date(0) }
    super({ autoFirstPage: false, font: '', lang: 'en', displayTitle: true, info })
    // That date is no true one, so it stays out of the file.
    Object.defineProperty(this.info, 'CreationDate', { enumerable: false })
    // Asks the viewer's print dialog for actual size, without which cards come out small and miss their backs.
    const { data } = (this as unknown as { _root: { data: { ViewerPreferences: { data: object } } } })._root
    Object.assign(data.ViewerPreferences.data, { PrintScaling: 'None' })
  }

  override addContent(operators: string): this {
    if (this.#recording) this.#recording.push(operators)
    else super.addContent(operators)
    return this
  }

  /** The operators that some drawing calls would have written. */
  record(draw: () => void): string {
    const recording = (this.#recording = [])
    draw()
    this.#recording = null
    return recording.join(' ').replace(/-?\d+\.\d{3,}/g, (value) => String(short(Number(value))))
  }

  embed(face: Font): EmbeddedFace {
    this.font(face as never)
    const embedded = (this as unknown as { _font: EmbeddedFace })._font
    this.#faces.add(embedded)
    return embedded
  }

  stamp(operators: string, { width, height }: Size): Stamp {
    const form = this.ref({ Type: 'XObject', Subtype: 'Form', BBox: [0, 0, width, height], Resources: {} })
    form.end(operators)
    return { name: `S${++this.#stamps}`, form }
  }

  picture(file: Uint8Array): Stamp {
    const image = (this as unknown as { openImage(file: Buffer): OpenedImage }).openImage(Buffer.from(file))
    image.embed(this)
    return { name: image.label, form: image.obj }
  }

  /** Marks the page last written, under a chapter that begins at its first bookmark. */
  bookmark(chapter: string, title: string): void {
    if (!this.#chapters.has(chapter)) this.#chapters.set(chapter, this.outline.addItem(chapter, OPEN_AND_WHOLE))
    if (title !== chapter) this.#chapters.get(chapter)!.addItem(title, OPEN_AND_WHOLE)
  }

  writePage(size: [width: number, height: number], operators: string, stamps: readonly Stamp[]): void {
    this.addPage({ size, margin: 0 })
    for (const face of this.#faces) this.page.fonts[face.id] = face.ref()
    for (const { name, form } of stamps) this.page.xobjects[name] = form
    this.page.write(Buffer.from(operators, 'latin1'))
  }
}
