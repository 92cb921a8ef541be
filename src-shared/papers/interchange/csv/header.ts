import { columnCalled, isMoney } from './columns'

export const ROWS_ABOVE_HEADER = 50
const MOST_COLUMNS = 200

export const isBlank = (cell = ''): boolean => cell.trim() === ''

export const startsWithNumber = (cell: string): boolean => /^\s*[-+−(\p{Sc}]{0,2} ?\d/u.test(cell)

/** The cells of one column that have anything in them. */
export const filledUnder = (rows: readonly { cells: string[] }[], place: number): string[] =>
  rows.flatMap(({ cells }) => (isBlank(cells[place]) ? [] : [cells[place]!]))

/** A header has no numbers in it, and the more of its words that we know, the likelier it is. */
function likeness(cells: string[]): number {
  if (cells.length > MOST_COLUMNS || cells.some((cell) => cell.length > 200 || startsWithNumber(cell))) return 0
  const columns = cells.filter((cell) => !isBlank(cell)).map(columnCalled)
  const known = columns.filter(({ isUnknown }) => !isUnknown)
  return known.length + (known.some(isMoney) ? 0.5 : 0) + Math.min(columns.length, 3) * 0.3
}

/** A table at the side can put numbers in the header's row. The rest of it must then plainly be a ledger's headings. */
function likenessBesideNumbers(cells: string[]): number {
  if (cells.length > MOST_COLUMNS) return 0
  const words = cells.filter((cell) => cell.length <= 200 && !startsWithNumber(cell))
  const columns = words.map(columnCalled)
  const isPlain = columns.some(isMoney) && columns.some(({ role }) => role === 'date' || role === 'memo')
  return isPlain ? likeness(words) - 1 : 0
}

/** In any language, a header has words over the numbers of the rows below. A title or a note seldom has. */
function isOverNumbers(cells: string[], below: string[][]): boolean {
  const next = below.find((row) => row.some(startsWithNumber)) ?? []
  return next.some(startsWithNumber) && next.every((cell, place) => !startsWithNumber(cell) || !isBlank(cells[place]))
}

/** The likeliest row of headings among the first rows. */
export function findHeader(rows: string[][]): { place: number; likeness: number } | undefined {
  const top = rows.slice(0, ROWS_ABOVE_HEADER)
  return top
    .map((cells, place) => ({ cells, place, likeness: likeness(cells) || likenessBesideNumbers(cells) }))
    .filter(({ likeness }) => likeness > 0.5)
    .map(({ cells, place, likeness }) => ({
      place,
      likeness: likeness + (isOverNumbers(cells, top.slice(place + 1)) ? 0.25 : 0),
    }))
    .sort((a, b) => b.likeness - a.likeness)[0]
}

/** A merged cell is saved as its text and then blanks, so each blank is under the last text to its left. */
const groupOver = (groups: string[], place: number): string =>
  groups.slice(0, place + 1).findLast((cell) => !isBlank(cell)) ?? ''

/** "Gold" over "In" is "Gold In". Undefined where the two say nothing of money together. */
function joined(group: string, heading = ''): string | undefined {
  if (isBlank(heading)) return undefined
  const [alone, both] = [columnCalled(heading), columnCalled(`${group} ${heading}`)]
  const isOpen = alone.isUnknown || alone.role === 'amount' || alone.role === both.role
  return isOpen && (isMoney(both) || both.role === 'balance') ? both.heading : undefined
}

/** Unlike a title, it has something past its first cell. */
function namesGroups(above: string[], header: string[]): boolean {
  return likeness(above) > 0 && above.length <= header.length && !above.slice(1).every(isBlank)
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
      const keepsOwn = !isBlank(under) && (lower === header || isBlank(over) || !columnCalled(under).isUnknown)
      return joined(groupOver(upper, at), under) ?? (keepsOwn ? under : over)
    })
  if (goesOn(header, below)) return { headings: merged(header, below), lines: [header, below], end: place + 1 }
  if (namesGroups(above, header)) return { headings: merged(above, header), lines: [above, header], end: place }
  return { headings: header, lines: [header], end: place }
}
