import { bareLabel, statIn } from './labels'
import { UNMARKED, type Line } from './line'

const MOST_COLUMNS = 40

function cellsOf(text: string): string[] {
  const cells = text.replace(/^\| ?| ?\|$/g, '').split('|', MOST_COLUMNS + 1)
  return cells.length > MOST_COLUMNS ? [text] : cells.map((cell) => cell.trim())
}

const isHeader = (cells: string[]): boolean =>
  cells.filter(bareLabel).length >= 2 && !cells.some((cell) => /^[\d—]/.test(cell))

const labelled = (line: Line, text: string): Line => ({ at: line.at, text, stat: statIn(text, true), isApart: true })

/** A row under labels is a ship or a component, named in its first cell. */
function underHeader(header: string[], cells: string[], line: Line): Line[] {
  return cells.flatMap((cell, column) => {
    if (cell === '') return []
    if (column === 0 && !bareLabel(header[0]!)) return [{ at: line.at, text: cell, level: UNMARKED }]
    return [labelled(line, `${header[column]}: ${cell}`)]
  })
}

/** A row may hold several stats, each in one cell or with its label in the cell before. */
function sideBySide(cells: string[], line: Line): Line[] | undefined {
  const texts: string[] = []
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place]!
    if (bareLabel(cell) && cells[place + 1]) texts.push(`${cell.replace(/:$/, '')}: ${cells[++place]}`)
    else if (cell) texts.push(cell)
  }
  const lines = texts.map((text) => labelled(line, text))
  return lines.some(({ stat }) => stat) ? lines : undefined
}

/** Gives each stat in a table a labelled line of its own. */
export function withoutTables(lines: readonly Line[]): Line[] {
  let header: string[] = []
  return lines.flatMap((line) => {
    const cells = line.level || line.lead || !line.text.includes('|') ? [] : cellsOf(line.text)
    if (cells.length < 2 || cells.length > header.length) header = []
    if (cells.length < 2) return [line]
    if (isHeader(cells)) {
      header = cells
      return []
    }
    if (header.length > 0) return underHeader(header, cells, line)
    return sideBySide(cells, line) ?? [{ ...line, text: cells.filter(Boolean).join(' | '), isApart: true }]
  })
}
