import bidiFactory, { type Bidi } from 'bidi-js'
import type { FontName } from './faces'
import { charactersOf, runsIn, type TextRun } from './runs'

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u
const OTHER_LETTER = /(?![\p{scx=Arabic}\p{scx=Hebrew}])\p{L}/u

let bidi: Bidi | undefined

/** A line's runs from left to right. fontkit turns the letters inside an Arabic or Hebrew run, but not the runs. */
export function inPrintedOrder(runs: TextRun[], font: FontName): TextRun[] {
  const line = runs.map(({ text }) => text).join('')
  if (!RIGHT_TO_LEFT.test(line)) return runs
  bidi ??= bidiFactory()
  // In an English line, a number after a name stays after it: the 500 of "paid דוד 500 gp" belongs with "gp".
  const isMixed = OTHER_LETTER.test(line)
  const judged = isMixed ? line.replace(/\d/g, 'a') : line
  const embedding = bidi.getEmbeddingLevels(judged, isMixed ? 'ltr' : 'rtl')

  // Punctuation among such words is turned a character at a time, and its brackets are mirrored.
  const pieceAt: { runs: TextRun[] }[] = []
  const isTurned = (at: number): boolean => embedding.levels[at]! % 2 === 1
  for (const run of runs) {
    const levels = embedding.levels.subarray(pieceAt.length, pieceAt.length + run.text.length)
    const isWhole = run.missing !== null || RIGHT_TO_LEFT.test(run.text) || levels.every((level) => level % 2 === 0)
    for (const text of isWhole ? [run.text] : charactersOf(run.text)) {
      const shown = (isTurned(pieceAt.length) && bidi.getMirroredCharacter(text)) || text
      const piece = { runs: isWhole ? [run] : runsIn(font)(shown) }
      pieceAt.push(...Array.from({ length: text.length }, () => piece))
    }
  }
  const pieces = new Set(bidi.getReorderedIndices(judged, embedding).map((at) => pieceAt[at]!))
  return [...pieces].flatMap((piece) => piece.runs)
}
