import Papa from 'papaparse'
import { columnCalled, isMoney } from './columns'

const SEPARATORS = [',', ';', '\t', '|']
const ROWS_ABOVE_HEADER = 50
const MOST_COLUMNS = 200

export const isBlankRow = (cell = ''): boolean => cell.trim() === ''

/** A header has no figures in it, and the more of its words that we know, the likelier it is. */
function likeness(cells: string[]): number {
  if (cells.length > MOST_COLUMNS || cells.some((cell) => cell.length > 200 || /^\s*[-+(]?\d/.test(cell))) return 0
  const columns = cells.filter((cell) => !isBlankRow(cell)).map(columnCalled)
  const known = columns.filter(({ isUnknown }) => !isUnknown)
  return known.length + (known.some(isMoney) ? 0.5 : 0) + Math.min(columns.length, 3) * 0.3
}

/** The separator is whichever one gives the likeliest header, as a title above it would mislead a count of them. */
export function findHeader(text: string): { separator: string; place: number } | undefined {
  const candidates = SEPARATORS.flatMap((separator) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter: separator, preview: ROWS_ABOVE_HEADER }).data.map(
      (cells, place) => ({ separator, place, likeness: likeness(cells) }),
    ),
  )
  return candidates.sort((a, b) => b.likeness - a.likeness || a.place - b.place).find(({ likeness }) => likeness > 0.5)
}

/** A merged cell is saved as its text and then blanks, so each blank is under the last text to its left. */
const groupOver = (groups: string[], place: number): string =>
  groups.slice(0, place + 1).findLast((cell) => !isBlankRow(cell)) ?? ''

/** "Gold" over "In" is "Gold In". Undefined where the two say nothing of money together. */
function joined(group: string, heading = ''): string | undefined {
  if (isBlankRow(heading)) return undefined
  const [alone, both] = [columnCalled(heading), columnCalled(`${group} ${heading}`)]
  const isOpen = alone.isUnknown || alone.role === 'amount' || alone.role === both.role
  return isOpen && (isMoney(both) || both.role === 'balance') ? both.heading : undefined
}

/** Unlike a title, it has something past its first cell. */
function namesGroups(above: string[], header: string[]): boolean {
  return likeness(above) > 0 && above.length <= header.length && !above.slice(1).every(isBlankRow)
}

/** It gives units or the parts of a column, and has nothing that an entry would. */
function goesOn(header: string[], below: string[]): boolean {
  const isPart = (cell: string, place: number): boolean => joined(groupOver(header, place), cell) !== undefined
  const isAside = (cell: string): boolean => /^\s*(\(.*\)|[-dmy/.]*)\s*$/i.test(cell) || !columnCalled(cell).isUnknown
  return (
    likeness(below) > 0 &&
    below.some((cell, place) => isPart(cell, place) && /[\p{L}\p{Sc}+]/u.test(cell)) &&
    below.every((cell, place) => isPart(cell, place) || isAside(cell))
  )
}

/** The headings that were found at `place`, with any second row of them above or below, and the rows that they take. */
export function headerAt(rows: string[][], place: number): { headings: string[]; lines: string[][]; end: number } {
  const [above = [], header, below = []] = [rows[place - 1], rows[place]!, rows[place + 1]]
  const merged = (upper: string[], lower: string[]): string[] =>
    Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
      const [over = '', under = ''] = [upper[at], lower[at]]
      const keepsOwn = !isBlankRow(under) && (lower === header || isBlankRow(over) || !columnCalled(under).isUnknown)
      return joined(groupOver(upper, at), under) ?? (keepsOwn ? under : over)
    })
  if (goesOn(header, below)) return { headings: merged(header, below), lines: [header, below], end: place + 1 }
  if (namesGroups(above, header)) return { headings: merged(above, header), lines: [above, header], end: place }
  return { headings: header, lines: [header], end: place }
}
