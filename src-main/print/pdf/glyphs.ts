import type { Glyph } from 'fontkit'
import { openFace } from '../open-face'
import { remembered } from '../remembered'
import { FALLBACKS, type FaceName } from '../type/faces'

/** Nearly all that is ever printed. */
const COMMON = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;'’()/+-−–—·°%×"

/** A face's glyphs as a file numbers them, by their ids in the face. */
export type Numbering = Map<number, { number: number; glyph: Glyph }>

/** Gives the glyph the next number if it has none. */
export function numberIn(numbering: Numbering, glyph: Glyph): number {
  if (!numbering.has(glyph.id)) numbering.set(glyph.id, { number: numbering.size, glyph })
  return numbering.get(glyph.id)!.number
}

/**
 * The glyphs that begin a face in every file, after the one for "not defined". As their numbers never change, text in
 * them is encoded once for all files, and so is the font itself unless a file needs more.
 */
export const commonGlyphs = remembered((name: FaceName): Numbering => {
  const face = openFace(name)
  const numbering: Numbering = new Map()
  numberIn(numbering, face.getGlyph(0))
  for (const glyph of FALLBACKS.includes(name) ? [] : face.layout(COMMON).glyphs) numberIn(numbering, glyph)
  return numbering
})

export function hex(number: number): string {
  return number.toString(16).padStart(4, '0')
}
