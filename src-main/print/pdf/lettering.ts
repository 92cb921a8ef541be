import { remembered } from '../remembered'
import type { FaceName, FontName } from '../type/faces'
import { openFace } from '../open-face'
import { runsIn, wordsOf, type Run } from '../type/runs'
import { short, type Document, type EmbeddedFace } from './document'

/** Glyphs of one face, ready for a TJ operator, and how far above the baseline they sit, in thousandths of the size. */
interface Stretch {
  face: EmbeddedFace
  rise: number
  glyphs: string
}

function extend(stretches: Stretch[], next: Stretch): void {
  const last = stretches.at(-1)
  if (last?.face === next.face && last.rise === next.rise) last.glyphs += next.glyphs
  else stretches.push({ ...next })
}

/** Turns lines of text into PDF operators, encoding each word once for the whole file. */
export class Lettering {
  readonly missing = new Set<string>()
  readonly #document: Document
  readonly #embedded = remembered((face: FaceName) => this.#document.embed(openFace(face)))

  constructor(document: Document) {
    this.#document = document
  }

  readonly #encoded = remembered(({ face: name, text, missing }: Run): Stretch[] => {
    if (missing) this.missing.add(missing)
    const face = this.#embedded(name)
    const [glyphs, positions] = face.encode(text)
    const stretches: Stretch[] = []
    positions.forEach(({ xOffset, yOffset, xAdvance, advanceWidth }, index) => {
      const before = short(-xOffset) || ''
      const after = short(xOffset + advanceWidth - xAdvance) || ''
      extend(stretches, { face, rise: yOffset, glyphs: `${before && ` ${before}`}<${glyphs[index]}>${after}` })
    })
    return stretches
  })

  readonly #stretchesIn = remembered((font: FontName) =>
    remembered((line: string): Stretch[] => {
      const stretches: Stretch[] = []
      for (const run of wordsOf(line).flatMap(runsIn(font))) {
        for (const stretch of this.#encoded(run)) extend(stretches, stretch)
      }
      return stretches.map((stretch) => ({ ...stretch, glyphs: stretch.glyphs.replaceAll('><', '') }))
    }),
  )

  operators(line: string, font: FontName, size: number, x: number, y: number): string {
    // The page's y runs downward, so the text matrix turns the letters back upright.
    let operators = `BT 1 0 0 -1 ${short(x)} ${short(y)} Tm`
    for (const { face, rise, glyphs } of this.#stretchesIn(font)(line)) {
      const shown = rise === 0 ? `[${glyphs}]TJ` : `${short((rise * size) / 1000)} Ts[${glyphs}]TJ 0 Ts`
      operators += `/${face.id} ${size} Tf ${shown}`
    }
    return `${operators} ET`
  }
}
