import { cached } from '@shared/basics/cache'
import { FONTS, SCRIPT_FACES, type FaceName, type FontName } from './faces'
import { openFace } from '../open-face'

/** Part of a word, in one face. */
export interface TextRun {
  face: FaceName
  text: string
  /** At a size of 1 pt. */
  width: number
  /** The character that it stands in for, which no face has. */
  missing: string | null
}

const STAND_IN = '\uFFFD'
const NUMBER = /^\d[\d.,/%]+$/
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' })

/** A letter and its accents are one character. */
export function charactersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment)
}

function covers(face: FaceName, text: string): boolean {
  return [...text].every((point) => openFace(face).hasGlyphForCodePoint(point.codePointAt(0)!))
}

function faceFor(character: string, faces: readonly FaceName[]): FaceName | undefined {
  const own = SCRIPT_FACES.find(({ script }) => script.test(character))?.[
    faces.includes('notoBold') ? 'bold' : 'regular'
  ]
  return (own ? [own] : faces).find((face) => covers(face, character))
}

/** Arabic's own digits read from the left, but fontkit would turn a run of them as it does letters. */
const HAS_ARABIC_DIGIT = /[٠-٩۰-۹]/

function splitByFace(word: string, faces: readonly FaceName[]): Omit<TextRun, 'width'>[] {
  if (covers(faces[0]!, word)) return [{ face: faces[0]!, text: word, missing: null }]
  const runs: Omit<TextRun, 'width'>[] = []
  for (const character of charactersOf(word)) {
    const face = faceFor(character, faces)
    const last = runs.at(-1)
    if (!face) runs.push({ face: 'noto', text: STAND_IN, missing: character })
    else if (last?.face === face && !last.missing && !HAS_ARABIC_DIGIT.test(last.text.slice(-1) + character))
      last.text += character
    else runs.push({ face, text: character, missing: null })
  }
  return runs
}

/** `runsIn(font)(word)`. PDFKit has no fallback of its own, and drops what a face lacks without a word. */
export const runsIn = cached((font: FontName) => {
  const runsOf = cached((word: string): TextRun[] => {
    // Shaping is slow and few numbers recur, so they are set a figure at a time.
    if (NUMBER.test(word)) return [...word].flatMap((one) => runsOf(one))
    return splitByFace(word, FONTS[font]).map((run) => {
      const face = openFace(run.face)
      return { ...run, width: face.layout(run.text).advanceWidth / face.unitsPerEm }
    })
  })
  return runsOf
})

// Chinese and Japanese have no spaces: a line may end after any character, but does not begin with punctuation.
const HAN = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`
const WORD = new RegExp(String.raw`[ \n]|[${HAN}][\p{M}\p{Pe}\p{Pf}\p{Po}ー]*|[^ \n${HAN}]+`, 'gu')

/** Words, single spaces and line breaks, with all that is invisible left out. */
export const textWords = cached(
  (text: string): string[] =>
    text
      .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
      .replace(/[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[^\S\n]+/g, ' ')
      .normalize('NFC')
      .match(WORD) ?? [],
)

/** Opens the everyday faces ahead of the first print. */
export function warmUp(): void {
  for (const font of Object.keys(FONTS) as FontName[]) runsIn(font)('Harbormaster')
}
