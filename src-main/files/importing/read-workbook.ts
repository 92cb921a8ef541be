import { zipSync } from 'fflate'
import readXlsx from 'read-excel-file/universal'
import { LIMITS } from '@shared/basics/limits'
import { Refusal, refuse } from '@shared/basics/refusal'
import type { Tab } from '@shared/papers/interchange/csv/sheet-file'
import { coinsOfStyles, digitsOf, SUM_MARK, withNumbersAsShown } from './number-cells'
import { requireFewCells, tooLarge, unpackedParts } from './workbook-parts'

const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g
const FORMULA_WITHOUT_RESULT =
  /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*>([^<]*)(?:<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g

/** The library reads #REF! and a formula with no saved result as empty cells, and their rows would be skipped. */
function withFaultsAsText(xml: string): string {
  return xml.replace(ERROR_CELL, '$1"str"').replace(FORMULA_WITHOUT_RESULT, '<c $1 t="str"><v>=$2</v></c>')
}

function textOf(cell: unknown): string {
  // A date is stored as a fraction of days, so midnight can come out a millisecond early.
  if (cell instanceof Date) return new Date(cell.getTime() + 500).toJSON()?.split('T')[0] ?? '#DATE'
  return typeof cell === 'number' ? digitsOf(cell) : String(cell ?? '').replace(SUM_MARK, '')
}

function tabOf(title: string, data: unknown[][]): Tab {
  const isSum = (cell: unknown): boolean => typeof cell === 'string' && cell.startsWith(SUM_MARK)
  const sums = data.flatMap((cells, row) =>
    cells.some(isSum) ? [[row + 1, cells.flatMap((cell, place) => (isSum(cell) ? place : []))] as const] : [],
  )
  return {
    title,
    rows: data.map((cells) => cells.map(textOf)),
    ...(sums.length > 0 && { sums: Object.fromEntries(sums) }),
  }
}

async function tabsIn(bytes: Uint8Array, name: string): Promise<Tab[]> {
  const parts = unpackedParts(bytes, name)
  requireFewCells(parts.values(), name)
  const styles = coinsOfStyles([...parts].find(([path]) => path.endsWith('styles.xml'))?.[1] ?? '')
  const files = Object.fromEntries(
    [...parts].map(([path, xml]) => [path, Buffer.from(withNumbersAsShown(withFaultsAsText(xml), styles))]),
  )
  const sheets = await readXlsx(zipSync(files, { level: 0 }).buffer as ArrayBuffer)
  return sheets.map(({ sheet, data }) => tabOf(sheet, data))
}

/** Each sheet of an .xlsx file, with numbers in plain digits and dates as 2024-03-14. */
export async function readWorkbook(bytes: Uint8Array, name: string): Promise<Tab[]> {
  const tabs = await tabsIn(bytes, name).catch((error: unknown) => {
    if (error instanceof Refusal) throw error
    return refuse(
      `${name} is damaged, or is not an Excel workbook. Open it in your spreadsheet, and save it as .xlsx or CSV.`,
    )
  })
  // A text is stored once, however many cells show it.
  let letters = 0
  for (const { rows } of tabs) for (const cells of rows) for (const cell of cells) letters += cell.length
  if (letters > LIMITS.importBytes) tooLarge(name)
  return tabs
}
