import type { Glyph } from 'fontkit'
import { openFace } from '../open-face'
import { remembered } from '../remembered'
import { FALLBACKS, type FaceName } from '../type/faces'

/** Nearly all that is ever printed. */
const COMMON = ' abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;\'’()/+-−–—·°%×'

/**
 * The glyphs that begin a face in every file, after the one for "not defined". As their numbers never change, text in
 * them is encoded once for all files, and so is the font itself unless a file needs more.
 */
export const commonGlyphs = remembered((name: FaceName): Map<Glyph, number> => {
  const face = openFace(name)
  const characters = FALLBACKS.includes(name) ? [] : [...COMMON]
  const glyphs = new Set([face.getGlyph(0), ...characters.flatMap((character) => face.layout(character).glyphs)])
  return new Map([...glyphs].map((glyph, number) => [glyph, number]))
})

export function hex(number: number): string {
  return number.toString(16).padStart(4, '0')
}
