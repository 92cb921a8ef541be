import { deflateSync } from 'node:zlib'
import PDFDocument from 'pdfkit'
import type { BoxSize } from '../marks'

type Reference = PDFKit.PDFKitReference

interface OpenedImage {
  obj: Reference
  embed(document: Document): void
}

const OPEN_AND_WHOLE = { expanded: true, fit: true }

/** The quickest level: higher ones cost much time and save little. */
const PACKING = { level: 1 }

/** Copied, as zlib's own result holds on to a buffer many times its size. */
export function packed(operators: string): Uint8Array {
  return new Uint8Array(deflateSync(Buffer.from(operators, 'latin1'), PACKING))
}

/**
 * PDFKit keeps the file, with its pages, pictures and bookmarks. Its drawing calls cost a buffer for each operator, so
 * pages are written as one string instead. All that relies on PDFKit's unlisted members is here.
 */
export class Document extends PDFDocument {
  /** Only declared, as PDFKit's constructor writes before a field would be set. */
  declare private parts: (string | Uint8Array)[]
  declare private _offset: number
  readonly #chapters = new Map<string, PDFKit.PDFOutline>()
  /** Every page shares one list of the fonts, which is complete only at the end. */
  readonly #fonts = this.ref({})

  constructor(title: string) {
    // With no default font Helvetica is never loaded, and with a fixed date the same cards give the same bytes.
    const info = { Title: title, Creator: 'Harbormaster', CreationDate: new Date(0) }
    // Transparency needs PDF 1.4, and PrintScaling needs 1.6.
    super({ pdfVersion: '1.6', autoFirstPage: false, compress: false, font: '', lang: 'en', displayTitle: true, info })
    // The date is fixed, not real, so it is left out of the file.
    Object.defineProperty(this.info, 'CreationDate', { enumerable: false })
    // Asks the viewer's print dialog for actual size, without which cards come out small and miss their backs.
    const { data } = (this as unknown as { _root: { data: { ViewerPreferences: Reference } } })._root
    Object.assign(data.ViewerPreferences.data, { PrintScaling: 'None' })
  }

  /** PDFKit would make a buffer of every line, and pass each through a stream. */
  _write(data: string | Uint8Array): void {
    const part = typeof data === 'string' ? `${data}\n` : data
    this.parts ??= []
    this.parts.push(part)
    this._offset += part.length
  }

  /** Past PDF 1.3, PDFKit would repeat the title as XML, with the date that is not real. */
  override endMetadata(): void {}

  /** PDFKit would begin each page with operators of its own. */
  override addContent(): this {
    return this
  }

  /** Adds an object to the file. A stream comes already packed, so that one which many files share is packed once. */
  object(entries: object, stream?: Uint8Array): Reference {
    const reference = this.ref(stream ? { ...entries, Filter: 'FlateDecode' } : entries)
    reference.end(stream)
    return reference
  }

  picture(file: Uint8Array): Reference {
    const image = (this as unknown as { openImage(file: Buffer): OpenedImage }).openImage(Buffer.from(file))
    image.embed(this)
    return image.obj
  }

  /** Marks the page last written, under a chapter that begins at its first bookmark. */
  bookmark(chapter: string, title: string): void {
    if (!this.#chapters.has(chapter)) this.#chapters.set(chapter, this.outline.addItem(chapter, OPEN_AND_WHOLE))
    if (title !== chapter) this.#chapters.get(chapter)!.addItem(title, OPEN_AND_WHOLE)
  }

  /** The operators measure from the top left. `stamps` are the pictures and drawings that they name. */
  writePage({ width, height }: BoxSize, operators: string, stamps: Record<string, Reference>, bleed: number): void {
    const { dictionary, resources, content } = this.addPage({ size: [width, height], margin: 0 })
      .page as unknown as Record<string, Reference>
    if (bleed > 0) {
      const TrimBox = [bleed, bleed, width - bleed, height - bleed]
      Object.assign(dictionary!.data, { TrimBox, BleedBox: [0, 0, width, height] })
    }
    Object.assign(resources!.data, { Font: this.#fonts, XObject: stamps })
    Object.assign(content!.data, { Filter: 'FlateDecode' })
    content!.write(packed(`1 0 0 -1 0 ${height} cm\n${operators}`))
  }

  /** The file, in a buffer of its own, which can be handed to another thread. */
  finish(fonts: Record<string, Reference>): Uint8Array {
    Object.assign(this.#fonts.data, fonts)
    this.#fonts.end(undefined)
    this.end()
    const file = Buffer.allocUnsafeSlow(this._offset)
    let at = 0
    for (const part of this.parts) {
      if (typeof part === 'string') file.write(part, at, 'latin1')
      else file.set(part, at)
      at += part.length
    }
    return file
  }
}
