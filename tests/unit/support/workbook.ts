import { strToU8, zipSync } from 'fflate'

/** A Date is a real date cell. `{ xml }` is all that follows a cell's address, for formulas and errors. */
export type Cell = string | number | boolean | Date | null | { xml: string }

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006'
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
const letters = (place: number) =>
  (place < 26 ? '' : letters(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26))

function cellXml(cell: Cell) {
  if (typeof cell === 'string') return ` t="inlineStr"><is><t>${escaped(cell)}</t></is>`
  if (typeof cell === 'number') return `><v>${cell}</v>`
  if (typeof cell === 'boolean') return ` t="b"><v>${Number(cell)}</v>`
  if (cell instanceof Date) return ` s="1"><v>${(cell.getTime() - Date.UTC(1899, 11, 30)) / 86_400_000}</v>`
  return cell.xml
}

function sheetXml(rows: Cell[][]) {
  const rowXml = (cells: Cell[], row: number) =>
    cells.map((cell, place) => (cell === null ? '' : `<c r="${letters(place)}${row}"${cellXml(cell)}</c>`)).join('')
  const data = rows.map((cells, place) => `<row r="${place + 1}">${rowXml(cells, place + 1)}</row>`).join('')
  return `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`
}

function relationships(links: [type: string, target: string][]) {
  const each = links.map(
    ([type, to], place) => `<Relationship Id="rId${place + 1}" Type="${OFFICE}/${type}" Target="${to}"/>`,
  )
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join('')}</Relationships>`
}

/** The bytes of an .xlsx file: `workbook({ Funds: [['Memo', 'Gold'], ['Wool', 15]] })`. Number formats are styles 2 and up. */
export function workbook(sheets: Record<string, Cell[][]>, formats: string[] = []): Uint8Array {
  const codes = formats.map(
    (code, place) => `<numFmt numFmtId="${164 + place}" formatCode="${code.replaceAll('"', '&quot;')}"/>`,
  )
  const styles = formats.map((_, place) => `<xf numFmtId="${164 + place}"/>`)
  const names = Object.keys(sheets)
  const pathOf = (place: number) => `worksheets/sheet${place + 1}.xml`
  const part = (path: string, kind: string) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.${kind}+xml"/>`
  const tabs = names.map(
    (name, place) => `<sheet name="${escaped(name)}" sheetId="${place + 1}" r:id="rId${place + 1}"/>`,
  )
  const files = {
    '[Content_Types].xml': [
      `<Types xmlns="${PACKAGE}/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      part('workbook.xml', 'sheet.main'),
      part('styles.xml', 'styles'),
      ...names.map((_, place) => part(pathOf(place), 'worksheet')),
      '</Types>',
    ].join(''),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${OFFICE}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...names.map((_, place): [string, string] => ['worksheet', pathOf(place)]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${codes.join('')}</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, place) => [`xl/${pathOf(place)}`, sheetXml(sheets[name])])),
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])))
}
