import { refuse } from '../../../basics/refusal'
import { figure, quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import { MOST_ROWS } from '../../../ships/ledger/import-entries'
import { columnCalled, type SheetColumn } from './columns'
import { byContents } from './guess-columns'
import { findHeader, headerAt, isBlank, ROWS_ABOVE_HEADER } from './header'
import { inContext } from './in-context'
import { withoutSideTables } from './side-tables'
import { SEPARATORS, splitText } from './split-text'

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number
  cells: string[]
  /** The places of the cells whose formulas add up their own column. */
  sums?: number[]
  /** Why it cannot be read, whatever its columns are. */
  fault?: string
}

export interface Sheet {
  name: string
  /** Its own name, in a workbook. */
  title?: string
  /** Null for a workbook's sheet. */
  separator: string | null
  /** As they were matched, by their headings or by what they hold. */
  columns: SheetColumn[]
  /** Those under the header that have anything in them. */
  rows: SheetRow[]
  /** What the GM should know about how the file was opened. */
  remarks: string[]
}

const SAVE_AS = 'In the spreadsheet, choose Save As and "CSV UTF-8".'
const MOST_LINES = MOST_ROWS * 3

const noHeadings = (name: string): never =>
  refuse(`${name} is not a ledger that can be read: it has no row of headings, such as Date, From, To and Amount.`)
const tooLong = (name: string): never =>
  refuse(`${name} has more than the limit of ${figure(MOST_ROWS)} rows in one import.`)

function markGarbled(rows: SheetRow[]): void {
  for (const row of rows) {
    const garbled = row.cells.find((cell) => cell.includes('\uFFFD'))
    if (garbled !== undefined) row.fault = `${quoted(garbled)} has a letter that could not be read. ${SAVE_AS}`
  }
}

/** An amount such as 1,500 without its quotation marks would otherwise be read as 1. */
function markTooWide(rows: SheetRow[], width: number, separator: string): void {
  const usual = rows.reduce((fewest, { cells }) => Math.min(fewest, Math.max(width, cells.length)), Infinity)
  const cause = separator === '\t' ? 'a tab' : `a "${separator}"`
  for (const row of rows)
    if (row.cells.length > usual || !row.cells.slice(width).every(isBlank))
      row.fault = `it has more cells than there are headings. Put any cell that has ${cause} in it in quotation marks.`
}

function sheetUnder(state: State, data: string[][], place: number, name: string, separator: string | null): Sheet {
  const { headings, lines, end } = headerAt(data, place)
  const isHeader = (cells: string[]): boolean =>
    lines.some((line) => line.every((heading, at) => heading === (cells[at] ?? '')))
  const rows: SheetRow[] = data.flatMap((cells, at) =>
    at > end && !cells.every(isBlank) && !isHeader(cells) ? [{ number: at + 1, cells }] : [],
  )
  if (rows.length > MOST_ROWS) tooLong(name)
  if (separator !== null) {
    markGarbled(rows)
    markTooWide(rows, headings.length, separator)
  }
  const sound = rows.filter(({ fault }) => !fault)
  const named = withoutSideTables(headings.map(columnCalled), sound)
  const columns = inContext(byContents(state, named, sound, separator), sound)
  return { name, separator, columns, rows, remarks: [] }
}

/** A sheet of a workbook. */
export function openRows(state: State, data: string[][], name: string): Sheet {
  return sheetUnder(state, data, (findHeader(data) ?? noHeadings(name)).place, name, null)
}

/** A sheet saved as text. Its separator is the one that gives the likeliest header, as a title would mislead a count. */
export function openSheet(state: State, given: string, name: string): Sheet {
  const text = given.replace(/^\uFEFF/, '')
  const [best] = SEPARATORS.flatMap((separator) => {
    const header = findHeader(splitText(text.slice(0, 100_000), separator, ROWS_ABOVE_HEADER).data)
    return header ? [{ separator, ...header }] : []
  }).sort((a, b) => b.likeness - a.likeness || a.place - b.place)
  if (!best && text.includes('\0')) refuse(`${name} is not a sheet saved as text. ${SAVE_AS}`)
  const { separator, place } = best ?? noHeadings(name)
  const { data, errors } = splitText(text, separator, MOST_LINES)
  const [fault] = errors
  if (fault) refuse(`${name}, row ${figure((fault.row ?? 0) + 1)}: a quotation mark is out of place, or never closed.`)
  if (data.length === MOST_LINES) tooLong(name)
  return sheetUnder(state, data, place, name, separator)
}
