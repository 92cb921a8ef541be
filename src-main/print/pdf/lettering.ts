import type { Glyph } from 'fontkit'
import type { TextStyle } from '../marks'
import { openFace } from '../open-face'
import { cached } from '@shared/basics/cache'
import { inPrintedOrder } from '../type/direction'
import { FACE_FILES, type FaceName, type FontName } from '../type/faces'
import { runsIn, textWords, type TextRun } from '../type/runs'
import type { Document } from './document'
import { embedFont } from './font'
import { commonGlyphs, hex, glyphNumber } from './glyphs'
import { pair, short } from './operators'

const FACES = Object.keys(FACE_FILES) as FaceName[]

/** Glyphs of one face, ready for a TJ operator, and how far above the baseline they sit, in thousandths of the size. */
interface Stretch {
  face: FaceName
  rise: number
  glyphs: string
}

function extend(stretches: Stretch[], next: Stretch): void {
  const last = stretches.at(-1)
  if (last?.face === next.face && last.rise === next.rise) last.glyphs += next.glyphs
  else stretches.push({ ...next })
}

function encoded({ face, text }: TextRun, numberOf: (glyph: Glyph) => number): Stretch[] {
  const { glyphs, positions } = openFace(face).layout(text)
  const scale = 1000 / openFace(face).unitsPerEm
  const stretches: Stretch[] = []
  positions.forEach(({ xOffset, yOffset, xAdvance }, index) => {
    const before = short(-xOffset * scale) || ''
    const after = short((xOffset + glyphs[index]!.advanceWidth - xAdvance) * scale) || ''
    extend(stretches, {
      face,
      rise: yOffset * scale,
      glyphs: `${before && ` ${before}`}<${hex(numberOf(glyphs[index]!))}>${after}`,
    })
  })
  return stretches
}

function joined(runs: readonly Stretch[][]): Stretch[] {
  const stretches: Stretch[] = []
  for (const run of runs) for (const stretch of run) extend(stretches, stretch)
  return stretches.map((stretch) => ({ ...stretch, glyphs: stretch.glyphs.replaceAll('><', '') }))
}

const runsOf = (line: string, font: FontName): TextRun[] =>
  inPrintedOrder(
    textWords(line).flatMap((one) => runsIn(font)(one)),
    font,
  )

/** Null unless all its glyphs are common ones. */
const commonRun = cached((run: TextRun): Stretch[] | null => {
  const numbers = commonGlyphs(run.face)
  const isCommon = openFace(run.face)
    .layout(run.text)
    .glyphs.every((glyph) => numbers.has(glyph.id))
  return isCommon ? encoded(run, (glyph) => glyphNumber(numbers, glyph)) : null
})

const commonLine = cached((font: FontName) =>
  cached((line: string): Stretch[] | null => {
    const runs = runsOf(line, font).map((one) => commonRun(one))
    return runs.every((run) => run !== null) ? joined(runs) : null
  }),
)

/** Turns lines of text into PDF operators for one file, and embeds the glyphs that they need. */
export class Lettering {
  readonly missing = new Set<string>()
  /** Counts the lines whose operators would mean nothing in another file. */
  uncommonLines = 0
  readonly #shown = new Set<FaceName>()
  readonly #numbers = cached((face: FaceName) => new Map(commonGlyphs(face)))

  readonly #ownRun = cached((run: TextRun): Stretch[] => {
    if (run.missing) this.missing.add(run.missing)
    const numbers = this.#numbers(run.face)
    return encoded(run, (glyph) => glyphNumber(numbers, glyph))
  })

  #ownLine(line: string, font: FontName): Stretch[] {
    this.uncommonLines++
    return joined(runsOf(line, font).map((run) => commonRun(run) ?? this.#ownRun(run)))
  }

  operators(line: string, { font, size }: TextStyle, x: number, y: number): string {
    // The page's y runs downward, so the text matrix turns the letters back upright.
    let operators = `BT 1 0 0 -1 ${pair(x, y)} Tm`
    for (const { face, rise, glyphs } of commonLine(font)(line) ?? this.#ownLine(line, font)) {
      const shown = rise === 0 ? `[${glyphs}]TJ` : `${short((rise * size) / 1000)} Ts[${glyphs}]TJ 0 Ts`
      operators += `/${face} ${size} Tf ${shown}`
    }
    return `${operators} ET`
  }

  /** Faces are looked for in the page itself, as some of its operators were made for an earlier file. */
  noteFaces(page: string): void {
    for (const face of FACES) if (!this.#shown.has(face) && page.includes(`/${face} `)) this.#shown.add(face)
  }

  embed(document: Document): Record<string, PDFKit.PDFKitReference> {
    return Object.fromEntries(
      [...this.#shown].map((face) => [
        face,
        embedFont(
          document,
          face,
          Array.from(this.#numbers(face).values(), ({ glyph }) => glyph),
        ),
      ]),
    )
  }
}
