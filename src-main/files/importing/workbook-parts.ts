import { Unzip, UnzipInflate } from 'fflate'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { figure } from '@shared/basics/text/words'

/** No piece of this size unpacks to more than about 16 MB. */
const PIECE = 16_384
const MOST_CELLS = 20_000_000

export function tooLarge(name: string): never {
  refuse(
    `${name} is larger than the limit of ${figure(LIMITS.importBytes / 1_000_000)} MB when unpacked. Save the sheet that you need as CSV.`,
  )
}

/** The XML files in a workbook. They are measured as they unpack, because the sizes that a zip file states can be wrong. */
export function unpackedParts(bytes: Uint8Array, name: string): Map<string, string> {
  const parts = new Map<string, string>()
  let size = 0
  let fault: Error | null = null
  const zip = new Unzip((file) => {
    if (!/\.xml(\.rels)?$/.test(file.name)) return
    const pieces: Uint8Array[] = []
    file.ondata = (error, piece, isLast) => {
      fault ??= error
      if (error) return
      size += piece.length
      pieces.push(piece)
      if (isLast) parts.set(file.name, Buffer.concat(pieces).toString())
    }
    file.start()
  })
  zip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += PIECE) {
    zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length)
    if (size > LIMITS.importBytes) tooLarge(name)
    if (fault) throw fault
  }
  return parts
}

const ROW = /<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)/g
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)[^<>]*(?<!\/)>/g

/** A sheet is read as a full rectangle, so one cell in its far corner would fill the memory. */
export function requireFewCells(parts: Iterable<string>, name: string): void {
  let cells = 0
  for (const xml of parts) {
    let [rows, height, width] = [0, 0, 0]
    for (const [, number] of xml.matchAll(ROW)) rows = Math.max(rows, Number(number))
    for (const [, letters = '', number] of xml.matchAll(FILLED_CELL)) {
      const column = [...letters].reduce((place, letter) => place * 26 + letter.charCodeAt(0) - 64, 0)
      ;[height, width] = [Math.max(height, Number(number)), Math.max(width, column)]
    }
    cells += rows + height * width
  }
  if (cells > MOST_CELLS)
    refuse(`${name} spans more than the limit of ${figure(MOST_CELLS)} cells. Save the sheet that you need as CSV.`)
}
