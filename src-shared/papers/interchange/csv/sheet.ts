import Papa from 'papaparse'
import { refuse } from '../../../basics/refusal'
import { figure, folded, quoted } from '../../../basics/text/words'
import { MOST_ROWS } from '../../../ships/ledger/import-entries'
import { columnCalled, directionOf, isMoney, type SheetColumn } from './columns'
import { findHeader, headerAt, isBlankRow } from './header'

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number
  cells: string[]
}

export interface Sheet {
  name: string
  separator: string
  /** As they were matched by their headings. */
  columns: SheetColumn[]
  /** Those under the header that have anything in them. */
  rows: SheetRow[]
}

const SAVE_AS = 'In the spreadsheet, choose Save As and "CSV UTF-8".'

/** Beside amounts that have no signs, "Expense" is no mere category: without it, the row would be read as income. */
function saysWhichWay(heading: string, cells: string[], isSigned: boolean): boolean {
  const ways = cells.map(directionOf)
  if (folded(heading) === 'category') return !isSigned && ways.includes('out')
  if (isSigned) return ways.length > 0 && ways.every(Boolean)
  return ways.includes('out') || cells.some((cell) => /^(in|income|credit)$/.test(folded(cell)))
}

/** Some headings mean one thing or another by what stands beside them or under them. */
function inContext(columns: SheetColumn[], rows: SheetRow[]): SheetColumn[] {
  const has = (role: SheetColumn['role']): boolean => columns.some((column) => column.role === role)
  const isPair = has('from') && has('to')
  const isSigned = rows.some(({ cells }) =>
    columns.some(({ role }, place) => role === 'amount' && /^\s*[-−–(]/.test(cells[place] ?? '')),
  )
  const hasQuantity = columns.some(({ heading }) => /^(qty|quantity)\b/i.test(heading))
  const hasTotal = columns.some(({ heading, role }) => role === 'balance' && /^total\b/i.test(heading))
  return columns.map((column, place): SheetColumn => {
    const { role, heading } = column
    const filled = (): string[] => rows.flatMap(({ cells }) => (isBlankRow(cells[place] ?? '') ? [] : [cells[place]!]))
    if ((role === 'from' || role === 'to') && !isPair) return { ...column, role: 'memo' }
    if (role === 'account' && isPair) return { ...column, role: 'memo' }
    if (hasQuantity && hasTotal && role === 'balance' && /^total\b/i.test(heading)) return { ...column, role: 'amount' }
    if (hasQuantity && hasTotal && isMoney(column)) return { ...column, role: 'ignore' }
    if (role === 'category' && !isPair && has('amount') && saysWhichWay(heading, filled(), isSigned))
      return { ...column, role: 'direction' }
    return column
  })
}

/** Excel's plain CSV does not say which country's alphabet it is in, and one byte is £ in one and Ł in another. */
function requireLetters(name: string, rows: SheetRow[]): void {
  for (const { number, cells } of rows) {
    const garbled = cells.find((cell) => cell.includes('\uFFFD'))
    if (garbled === undefined) continue
    const cause = `${quoted(garbled)} has a letter that was not saved as UTF-8, and could be any of several`
    refuse(`${name}, row ${figure(number)}: ${cause}. ${SAVE_AS}`)
  }
}

export function openSheet(given: string, name: string): Sheet {
  // Line ends of two kinds in one file would otherwise join two rows.
  const text = given.replace(/^\uFEFF/, '').replace(/("[^"]*")|\r\n?/g, (_, inQuotes?: string) => inQuotes ?? '\n')
  const { separator, place } =
    findHeader(text) ??
    refuse(
      text.includes('\0')
        ? `${name} is not a sheet saved as text. ${SAVE_AS}`
        : `${name} is not a ledger that can be read: it has no row of headings, such as Date, From, To and Amount.`,
    )
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', preview: MOST_ROWS * 3 })
  const [fault] = errors
  if (fault) refuse(`${name}, row ${figure((fault.row ?? 0) + 1)}: a quotation mark is out of place, or never closed.`)
  const { headings: header, lines, end } = headerAt(data, place)
  const isHeader = (cells: string[]): boolean =>
    lines.some((line) => line.every((heading, at) => heading === (cells[at] ?? '')))
  const rows = data.flatMap((cells, at) =>
    at > end && !cells.every(isBlankRow) && !isHeader(cells) ? [{ number: at + 1, cells }] : [],
  )
  if (rows.length > MOST_ROWS || data.length === MOST_ROWS * 3)
    refuse(`${name} has more than the limit of ${figure(MOST_ROWS)} rows in one import.`)

  const usual = rows.reduce((fewest, { cells }) => Math.min(fewest, Math.max(header.length, cells.length)), Infinity)
  const long = rows.find(({ cells }) => cells.length > usual || !cells.slice(header.length).every(isBlankRow))
  if (long) {
    const cause = separator === '\t' ? 'a tab' : `a "${separator}"`
    refuse(
      `${name}, row ${figure(long.number)}: it has more cells than there are headings. Put any cell that has ${cause} in it in quotation marks.`,
    )
  }
  requireLetters(name, rows)
  return { name, separator, columns: inContext(header.map(columnCalled), rows), rows }
}
