import { pick } from '../../../basics/lookup'
import { attempt, refuse } from '../../../basics/refusal'
import { listed, quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import { isEmptyAmount } from './amounts'
import { isMoney } from './columns'
import { doubt } from './doubt'
import { findHeader } from './header'
import { openRows, openSheet, type Sheet } from './sheet'

/** One sheet of a workbook, with each cell as text. */
export interface Tab {
  title: string
  rows: string[][]
  /** By a row's number, the places of its cells whose formulas add up their own column. */
  sums?: Record<number, number[]>
}

/** A CSV file or a workbook, as read from its bytes. `encoding` is given when it is not UTF-8. */
export type SheetFile = { name: string; text: string; encoding?: string } | { name: string; tabs: Tab[] }

function openTab(state: State, name: string, { title, rows, sums }: Tab): Sheet {
  const sheet = openRows(state, rows, `${name}, sheet ${quoted(title)}`)
  return {
    ...sheet,
    title,
    rows: sheet.rows.map((row) => (sums?.[row.number] ? { ...row, sums: sums[row.number] } : row)),
  }
}

/** Dated numbers count too, as they may be money under a heading that we do not know. */
function hasEntries({ columns, rows }: Sheet): boolean {
  const isDated = columns.some(({ role }) => role === 'date')
  return columns.some(
    (column, place) =>
      (isMoney(column) || (isDated && column.holdsNumbers)) &&
      rows.some(({ cells }) => !isEmptyAmount(cells[place] ?? '')),
  )
}

/** The titles of the sheets that have entries. If none has, those that at least have headings. */
export function likelyTabs(state: State, tabs: readonly Tab[]): string[] {
  const headed = tabs.filter(({ rows }) => findHeader(rows))
  const withEntries = headed.filter((tab) => {
    const sheet = attempt(() => openTab(state, '', tab))
    return !sheet.ok || hasEntries(sheet.value)
  })
  return (withEntries.length > 0 ? withEntries : headed).map(({ title }) => title)
}

function onlyTitle(state: State, name: string, tabs: readonly Tab[]): string {
  const [title, ...others] = tabs.length === 1 ? [tabs[0]!.title] : likelyTabs(state, tabs)
  if (title === undefined) refuse(`No sheet in ${name} has a row of headings, such as Date, From, To and Amount.`)
  if (others.length === 0) return title
  const titles = [title, ...others].slice(0, 40).map(quoted)
  return doubt('sheet', `${name} has several sheets that could be the ledger: ${listed(titles)}. Choose one.`)
}

/** The file's one sheet of entries, or the sheet of a workbook that the GM names. */
export function openSheetFile(state: State, file: SheetFile, title?: string): Sheet {
  if ('text' in file) {
    const sheet = openSheet(state, file.text, file.name)
    if (file.encoding)
      sheet.remarks.push(`The file is not UTF-8. It was read as ${file.encoding}, so check any accents.`)
    return sheet
  }
  const named = file.tabs.map((tab) => ({ id: tab.title, name: tab.title, tab }))
  const { tab } = pick(named, title ?? onlyTitle(state, file.name, file.tabs), 'sheet')
  const sheet = openTab(state, file.name, tab)
  if (title === undefined && named.length > 1)
    sheet.remarks.push(`Read the sheet ${quoted(tab.title)}. No entries were found on any other.`)
  return sheet
}
