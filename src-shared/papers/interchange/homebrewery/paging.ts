import { sum } from '../../../basics/money/money'

// Homebrewery clips whatever runs past a page, so the breaks are ours to put in. Heights are estimated in lines of
// the monster block's text. The estimate runs high, as it counts few letters to a line and a gap after each paragraph,
// so 68 of its lines fit in the 63 real ones of a Letter column.
const LINES_IN_COLUMN = 68
const LETTERS_IN_LINE = 50
const LONGEST_PIECE = 900

export interface Chunk {
  markdown: string
  lines: number
  /** It must not end a column, as a heading must not. */
  leads?: boolean
}

function widthOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0
  return text.length + count(/\p{Lu}/gu) * 0.4 + count(/[\u2E80-\uD7FF\uFF00-\uFF60]/g) * 1.3
}

/** `scale` is the size of its type beside that of the text. Half a line follows it. */
export function markdownParagraph(markdown: string, text: string, scale = 1): Chunk {
  return { markdown, lines: Math.ceil((widthOf(text) * scale) / LETTERS_IN_LINE) * scale + 0.5 }
}

const PIECE = new RegExp(
  String.raw`\S.{0,${LONGEST_PIECE}}(?:$|(?<=[.!?]) )|\S.{0,${LONGEST_PIECE}} |\S.{0,${LONGEST_PIECE}}`,
  'gsu',
)

/** A paragraph too long for a column is parted after a sentence, or else after a word. */
export function piecesOf(text: string): string[] {
  return text.match(PIECE) ?? []
}

const heightOf = (chunks: readonly Chunk[]): number => sum(chunks.map(({ lines }) => lines))

export function columnsOf(chunks: readonly Chunk[], continued: Chunk): Chunk[][] {
  const columns: Chunk[][] = [[]]
  let together: Chunk[] = []
  for (const chunk of chunks) {
    together.push(chunk)
    if (chunk.leads) continue
    const column = columns.at(-1)!
    if (column.length > 0 && heightOf([...column, ...together]) > LINES_IN_COLUMN)
      columns.push([continued, ...together])
    else column.push(...together)
    together = []
  }
  return columns
}

/** Two columns to a page. */
export function pagedMarkdown(columns: readonly string[]): string {
  const before = (place: number): string => (place === 0 ? '' : place % 2 === 1 ? '\n\\column\n\n' : '\n\\page\n\n')
  return columns.map((column, place) => `${before(place)}${column}\n`).join('')
}
