import { folded, quoted } from '@shared/basics/text/words'
import { ABILITIES } from '@shared/records/designs'
import { MOST_IN_PARTY } from '@shared/ships/crew/party-rows'
import { blankRow, isBlankRow, type PartyRow } from './party-form'

const COLUMNS = ['name', 'level', 'role', 'ac', 'hp', ...ABILITIES] as const
type Column = (typeof COLUMNS)[number]

const OTHER_HEADINGS: [RegExp, Column][] = [
  [/^(?:character|pc)(?: name)?$/, 'name'],
  [/^lvl?$/, 'level'],
  [/^armou?r class$/, 'ac'],
  [/^(?:max )?(?:hp|hit points)$/, 'hp'],
  [/^strength$/, 'str'],
  [/^dexterity$/, 'dex'],
  [/^constitution$/, 'con'],
  [/^intelligence$/, 'int'],
  [/^wisdom$/, 'wis'],
  [/^charisma$/, 'cha'],
]

const isNumber = (cell = ''): boolean => /^\d{1,6}$/.test(cell)

function columnCalled(heading: string): Column | undefined {
  const word = folded(heading)
  return COLUMNS.find((column) => column === word) ?? OTHER_HEADINGS.find(([words]) => words.test(word))?.[1]
}

/** Says whether the cell could be used. */
function fill(row: PartyRow, column: Column | undefined, cell: string): boolean {
  if (column === 'name' || column === 'role') row[column] = cell
  else if (!column || !isNumber(cell)) return false
  else if (column === 'level' || column === 'ac' || column === 'hp') row[column] = Number(cell)
  else row.scores[column] = Number(cell)
  return true
}

/** Whether a text is cells from a spreadsheet, and not the words of one field. */
export const isCells = (text: string): boolean => /[\t\n]/.test(text.trim())

/**
 * Pasted cells go by their headings, or else rightwards from the field that has the cursor. Rows with names are
 * added, and others fill the rows that are there. `unread` says what could not be used.
 */
export function withCells(
  rows: PartyRow[],
  at: { row: number; column: number },
  text: string,
): { rows: PartyRow[]; unread?: string } {
  const lines = text
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => line.split('\t').map((cell) => cell.trim()))
  const isHeaded = lines[0]!.filter(columnCalled).length > 1
  const columns = isHeaded ? lines.shift()!.map(columnCalled) : COLUMNS.slice(at.column)
  if (lines.length > MOST_IN_PARTY) return { rows, unread: `Paste at most ${MOST_IN_PARTY} people at a time.` }
  // A character sheet has no column for a role.
  const role = columns.indexOf('role')
  if (!isHeaded && role > 0 && lines.some((cells) => isNumber(cells[role]))) columns.splice(role, 1)

  const isNamed = columns.includes('name')
  const start = isNamed && !isBlankRow(rows[at.row]!) ? at.row + 1 : at.row
  const lost: string[] = []
  const filled = lines.map((cells, place) => {
    const was = (isNamed ? undefined : rows[start + place]) ?? blankRow()
    const row = { ...was, scores: { ...was.scores } }
    for (const [column, cell] of cells.entries()) if (cell && !fill(row, columns[column], cell)) lost.push(cell)
    return row
  })
  const named = lost.slice(0, 8).map(quoted).join(', ') + (lost.length > 8 ? ' and more' : '')
  return {
    rows: rows.toSpliced(start, isNamed ? 0 : filled.length, ...filled),
    unread: lost.length > 0 ? `These cells do not fit a column, and were left out: ${named}.` : undefined,
  }
}
