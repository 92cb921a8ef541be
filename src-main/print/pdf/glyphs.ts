import type { Glyph } from 'fontkit'
import { openFace } from '../open-face'
import { cached } from '@shared/basics/cache'
import type { FaceName } from '../type/faces'

const LETTERS = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWY0123456789.,'-"
const SIGNS = '()/+−·'

/** Nearly all that each face is used for. Every glyph here adds to every file, so the rarest are left out. */
const COMMON: Partial<Record<FaceName, string>> = {
  smallCaps: LETTERS,
  bookItalic: ' abcdefghiklmnoprstuvwyABCGKLRSW0123456789.,·',
  sans: `${LETTERS}${SIGNS}:;°%×`,
  sansBold: `${LETTERS}${SIGNS}’`,
}

/** A face's glyphs as a file numbers them, by their ids in the face. */
export type Numbering = Map<number, { number: number; glyph: Glyph }>

/** Gives the glyph the next number if it has none. */
export function glyphNumber(numbering: Numbering, glyph: Glyph): number {
  if (!numbering.has(glyph.id)) numbering.set(glyph.id, { number: numbering.size, glyph })
  return numbering.get(glyph.id)!.number
}

/**
 * The glyphs that begin a face in every file, after the one for "not defined". As their numbers never change, text in
 * them is encoded once for all files, and so is the font itself unless a file needs more.
 */
export const commonGlyphs = cached((name: FaceName): Numbering => {
  const face = openFace(name)
  const numbering: Numbering = new Map()
  glyphNumber(numbering, face.getGlyph(0))
  for (const glyph of face.layout(COMMON[name] ?? '').glyphs) glyphNumber(numbering, glyph)
  return numbering
})

export function hex(number: number): string {
  return number.toString(16).padStart(4, '0')
}
