import { heightOf, type Mark, type Row, type TextStyle } from '../marks'
import { cached } from '@shared/basics/cache'
import type { FontName } from './faces'
import { charactersOf, runsIn, textWords } from './runs'

export const SMALLEST_TYPE = 6.5

export interface TextSpan {
  text: string
  style: TextStyle
}

export interface TextLine {
  spans: (TextSpan & { x: number })[]
  width: number
}

const emsIn = cached((font: FontName) =>
  cached((text: string) => {
    let ems = 0
    for (const word of textWords(text)) for (const run of runsIn(font)(word)) ems += run.width
    return ems
  }),
)

/** The width of one line of text. */
export function widthOf(text: string, { font, size }: TextStyle): number {
  return emsIn(font)(text) * size
}

/** The style, made as much smaller as the text needs to stay on one line, but no smaller than `least`. */
export function shrunk(text: string, style: TextStyle, width: number, least = SMALLEST_TYPE): TextStyle {
  const fitting = Math.floor((4 * style.size * width) / widthOf(text, style)) / 4
  return fitting >= style.size ? style : { ...style, size: Math.max(least, fitting) }
}

/** Cuts a word that is wider than a whole line. Each piece is measured whole, since kerning changes its width. */
function pieces(word: string, style: TextStyle, width: number): string[] {
  const cut = ['']
  for (const character of charactersOf(word)) {
    const longer = cut.at(-1) + character
    if (cut.at(-1) && widthOf(longer, style) > width) cut.push(character)
    else cut[cut.length - 1] = longer
  }
  return cut
}

/** Breaks text into lines no wider than `width`. Nothing is ever left out. */
export function wrap(spans: readonly TextSpan[], width: number): TextLine[] {
  const lines: TextLine[] = []
  let line: TextLine | null = null
  let space = 0

  function add(word: string, style: TextStyle, wide: number): void {
    if (!line || line.width + space + wide > width) {
      lines.push((line = { spans: [], width: 0 }))
      space = 0
    }
    const last = line.spans.at(-1)
    if (last?.style === style) last.text += space > 0 ? ` ${word}` : word
    else line.spans.push({ text: word, style, x: line.width + space })
    line.width += space + wide
    space = 0
  }

  /** A word that is wider than a line is parted at its hyphens if that will do. */
  function addInParts(word: string, style: TextStyle): void {
    for (const part of word.split(/(?<=\p{L}-)(?=\p{L})/u)) {
      const cut = widthOf(part, style) <= width ? [part] : pieces(part, style, width)
      for (const piece of cut) {
        if (cut.length > 1) line = null
        add(piece, style, widthOf(piece, style))
      }
    }
  }

  for (const { text, style } of spans) {
    for (const word of textWords(text)) {
      if (word === '\n') {
        // Any number of empty lines close up into one.
        if (!line && lines.at(-1)?.spans.length) lines.push({ spans: [], width: 0 })
        line = null
        continue
      }
      const wide = widthOf(word, style)
      if (word === ' ') space = wide
      else if (wide <= width) add(word, style, wide)
      else addInParts(word, style)
    }
  }
  return lines
}

export interface Column {
  x: number
  width: number
  align?: 'centre' | 'right'
  /** The height of a line, as a multiple of its type size. */
  leading?: number
}

/** How far below the top of its row a line stands, for its letters to sit in the middle. */
export function baselineOf(size: number, leading: number): number {
  return size * (leading / 2 + 0.3)
}

/** Text wrapped in a column: one row for each line. */
export function paragraph(spans: readonly TextSpan[], { x, width, align, leading = 1.2 }: Column): Row[] {
  const size = Math.max(...spans.map(({ style }) => style.size))
  const baseline = baselineOf(size, leading)
  return wrap(spans, width).map((line) => {
    const left = x + (width - line.width) * (align === 'right' ? 1 : align === 'centre' ? 0.5 : 0)
    return {
      height: size * leading * (line.spans.length > 0 ? 1 : 0.5),
      marks: line.spans.map(({ text, style, x }): Mark => ({ kind: 'text', text, style, x: left + x, y: baseline })),
    }
  })
}

/** One line that is known to fit, with its left end, middle or right end at `x` and its baseline at `y`. */
export function label(text: string, style: TextStyle, x: number, y: number, align?: Column['align']): Mark {
  const shift = align ? widthOf(text, style) / (align === 'centre' ? 2 : 1) : 0
  return { kind: 'text', text, style, x: x - shift, y }
}

/** A title as large as it can be: on one line if a little shrinking will do, else wrapped to about `height`. */
export function headline(text: string, style: TextStyle, column: Column, height: number): Row[] {
  let { size } = shrunk(text, style, column.width, Math.max(SMALLEST_TYPE, Math.round(style.size * 0.72)))
  for (; ; size = Math.max(SMALLEST_TYPE, size - 1)) {
    const rows = paragraph([{ text, style: { ...style, size } }], { leading: 1.12, ...column })
    if (rows.length < 2 || heightOf(rows) <= height || size === SMALLEST_TYPE) return rows
  }
}
