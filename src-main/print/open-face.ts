import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { create, type Font, type GlyphRun } from 'fontkit'
import { cached } from '@shared/basics/cache'
import { FACE_FILES, type FaceName } from './type/faces'

// This file and the built code both lie two folders below the root.
const FOLDER = join(import.meta.dirname, '..', '..', 'out', 'fonts')

/** In ems. Alegreya's own spaces are so narrow that words run together at a card's sizes. */
const LEAST_SPACE = 0.21

/** Opens a face on first need and keeps it, since parsing fonts is most of the cost of a small PDF. */
export const openFace = cached((name: FaceName): Font => {
  const face = create(readFileSync(join(FOLDER, basename(FACE_FILES[name])))) as Font
  const layout = face.layout.bind(face)

  // Each word is shaped once, with lining figures.
  const shaped = cached((text: string) => {
    const { glyphs, positions, advanceWidth } = layout(text, { lnum: true, liga: false })
    if (text !== ' ') return { glyphs, positions, advanceWidth } as GlyphRun
    const space = Math.max(advanceWidth, LEAST_SPACE * face.unitsPerEm)
    return { glyphs, positions: [{ ...positions[0]!, xAdvance: space }], advanceWidth: space } as GlyphRun
  })
  face.layout = (text) => shaped(text)
  return face
})
