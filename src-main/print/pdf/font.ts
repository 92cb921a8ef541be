import { createHash } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import type { Glyph } from 'fontkit'
import { openFace } from '../open-face'
import { cached } from '@shared/basics/cache'
import type { FaceName } from '../type/faces'
import { packed, type Document } from './document'
import { hex } from './glyphs'
import { short } from './operators'

/** A character map may list no more in one block. */
const BLOCK = 100

/** What lets the text be selected and searched. */
function characterMap(glyphs: readonly Glyph[]): string {
  const utf16 = ({ codePoints }: Glyph): string =>
    Buffer.from(String.fromCodePoint(...codePoints), 'utf16le')
      .swap16()
      .toString('hex')
  const pairs = glyphs.flatMap((glyph, number) =>
    glyph.codePoints.length > 0 ? [`<${hex(number)}><${utf16(glyph)}>`] : [],
  )
  const blocks = Array.from({ length: Math.ceil(pairs.length / BLOCK) }, (_, block) =>
    pairs.slice(block * BLOCK, (block + 1) * BLOCK),
  )
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000><ffff> endcodespacerange',
    ...blocks.map((block) => `${block.length} beginbfchar\n${block.join('\n')}\nendbfchar`),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n')
}

type Wanted = [name: FaceName, glyphs: readonly Glyph[]]

const keyOf = ([name, glyphs]: Wanted): string =>
  name + glyphs.map(({ id, codePoints }) => `${id}:${codePoints}`).join(' ')

const subsetOf = cached(
  ([name, glyphs]: Wanted) => {
    const face = openFace(name)
    const subset = face.createSubset()
    for (const glyph of glyphs) subset.includeGlyph(glyph)
    const program = subset.encode()
    const scaled = (units: number): number => short((units * 1000) / face.unitsPerEm)
    // Six capitals tell one subset of a face from another.
    const tag = String.fromCharCode(
      ...createHash('sha256')
        .update(keyOf([name, glyphs]))
        .digest()
        .subarray(0, 6)
        .map((byte) => 65 + (byte % 26)),
    )
    const { minX, minY, maxX, maxY } = face.bbox
    return {
      program: deflateSync(program),
      length: program.length,
      characters: packed(characterMap(glyphs)),
      widths: glyphs.map(({ advanceWidth }) => scaled(advanceWidth)),
      descriptor: {
        Type: 'FontDescriptor',
        FontName: `${tag}+${face.postscriptName}`,
        Flags: 4,
        FontBBox: [minX, minY, maxX, maxY].map(scaled),
        ItalicAngle: face.italicAngle,
        Ascent: scaled(face.ascent),
        Descent: scaled(face.descent),
        CapHeight: scaled(face.capHeight),
        StemV: 0,
      },
    }
  },
  { most: 40, keyOf },
)

/** Embeds just these glyphs, numbered in order. PDFKit's own embedding would subset the face again for every file. */
export function embedFont(document: Document, name: FaceName, glyphs: readonly Glyph[]): PDFKit.PDFKitReference {
  const { program, length, characters, widths, descriptor } = subsetOf([name, glyphs])
  const font = { Type: 'Font', BaseFont: descriptor.FontName }
  const outlines = document.object({
    ...font,
    Subtype: 'CIDFontType2',
    // PDFKit writes a bare string as a name, and a String as text.
    CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
    CIDToGIDMap: 'Identity',
    FontDescriptor: document.object({ ...descriptor, FontFile2: document.object({ Length1: length }, program) }),
    W: [0, widths],
  })
  return document.object({
    ...font,
    Subtype: 'Type0',
    Encoding: 'Identity-H',
    DescendantFonts: [outlines],
    ToUnicode: document.object({}, characters),
  })
}
