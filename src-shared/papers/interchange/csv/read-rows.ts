import { LIMITS } from '../../../basics/limits'
import { formatMoney, sum, type Copper } from '../../../basics/money/money'
import { attempt, refuse } from '../../../basics/refusal'
import { figure, folded, quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import type { DecimalMark } from './amounts'
import { Cells, type RowMoney } from './cells'
import { checkColumns } from './check-columns'
import { directionOf, isPlainDirection, type ColumnRole, type SheetColumn, type Way } from './columns'
import { SheetDates, type DateChoices, type SheetDate } from './dates'
import { inRow } from './doubt'
import { THE_REST, type Questions, type RowKind, type RowQuestion, type WayQuestion } from './questions'
import { withoutSerial } from './real-dates'
import { balanceRemarks, columnRemarks, entryRemarks, rowsWords } from './remarks'
import type { Sheet, SheetRow } from './sheet'
import { Totals } from './totals'

/** What the GM says of a sheet that does not show it itself. */
export interface SheetAnswers extends DateChoices {
  decimal?: DecimalMark | undefined
  /** By the row's number. */
  rows?: ReadonlyMap<string, RowKind>
  /** By the value, folded. */
  ways?: ReadonlyMap<string, Way>
}

/** One movement of money, with its names still as the sheet has them. */
export interface ReadRow extends SheetDate {
  number: number
  from: string
  to: string
  account: string
  /** Signed, unless the sheet has From and To. */
  amount: Copper
  isRounded: boolean
  category: string
  memo: string
}

export interface ReadRows {
  /** Not to be relied on until every question has its answer. */
  rows: ReadRow[]
  questions: Questions
  skipped: { noAmount: number; totals: number }
  /** What the GM should check, though it does not stop the import. */
  remarks: string[]
}

/** The sheet without the rows that the GM leaves out. An answer about a row that it does not have is a slip. */
function withoutSkipped(whole: Sheet, answers: SheetAnswers['rows']): Sheet {
  const numbers = new Set(whole.rows.map(({ number }) => String(number)))
  for (const number of answers?.keys() ?? [])
    if (number !== THE_REST && !numbers.has(number))
      refuse(`${whole.name} has no row ${quoted(number)} under its headings.`)
  const rows = whole.rows.filter(({ number }) => answers?.get(String(number)) !== 'skip')
  for (const { number, fault } of rows) if (fault) inRow(whole.name, number, () => refuse(fault))
  return { ...whole, rows }
}

export function readRows(state: State, whole: Sheet, columns: readonly SheetColumn[], answers: SheetAnswers): ReadRows {
  const sheet = withoutSkipped(whole, answers.rows)
  checkColumns(sheet, columns)
  const cells = new Cells(sheet, columns, answers.decimal)
  const written = sheet.rows.map((row) => withoutSerial(cells.text(row, 'date')))
  const dates = new SheetDates(state, written, answers)
  const totals = new Totals(cells, written.some(Boolean))
  const rows: ReadRow[] = []
  const skipped = { noAmount: 0, totals: 0 }
  const asked: RowQuestion[] = []
  const ways = new Map<string, WayQuestion>()
  const odd: { number: number; stated: Copper; above: Copper }[] = []
  const datedFromAbove: number[] = []
  const isDirected = cells.has('direction') && cells.has('amount')

  function isSum(row: SheetRow, amount: Copper): boolean {
    const answer = answers.rows?.get(String(row.number)) ?? answers.rows?.get(THE_REST)
    asked.push({ number: row.number, label: cells.label(row), amount, answer })
    return answer !== 'entry'
  }

  /** Signs an amount by a column that says "Income" or "Supplies". */
  function directed(said: string, amount: Copper): Copper {
    const value = said || '(empty)'
    const way = answers.ways?.get(folded(value)) ?? directionOf(value) ?? answers.ways?.get(THE_REST)
    if (way === 'in' && amount < 0) refuse(`${quoted(value)} and a minus sign disagree.`)
    if (amount > 0 && !ways.has(folded(value))) ways.set(folded(value), { value, answer: way })
    return way === 'in' ? amount : -Math.abs(amount)
  }

  function addEntries(row: SheetRow, date: string, { amounts, isRounded }: RowMoney): void {
    const text = (role: ColumnRole): string => cells.text(row, role)
    const type = text('direction')
    const category = text('category') || (isPlainDirection(type) ? '' : type)
    const { day, dated } = dates.read(date)
    const memo = [dated === 'in-memo' && date, text('memo')].filter(Boolean).join(' · ')
    if (category.length > LIMITS.nameLength) refuse(`A category can have at most ${LIMITS.nameLength} characters.`)
    if (memo.length > LIMITS.textLength) refuse(`A memo can have at most ${figure(LIMITS.textLength)} characters.`)
    const names = { from: text('from'), to: text('to'), account: text('account') }
    for (const amount of amounts.map((one) => (isDirected ? directed(type, one) : one))) {
      rows.push({ number: row.number, day, dated, ...names, amount, isRounded, category, memo })
      totals.add(row, amount, isRounded)
    }
  }

  function take(row: SheetRow, place: number, above: string): void {
    const money = attempt(() => cells.moneyIn(row))
    if (money.ok && money.value.amounts.length === 0) return void skipped.noAmount++
    const stated = money.ok ? sum(money.value.amounts) : NaN
    // The GM's word on a row outranks ours.
    const isAnswered = money.ok && answers.rows?.has(String(row.number))
    const verdict = isAnswered
      ? 'either'
      : totals.judge(row, stated, sheet.rows[place + 1], dates.isMissing(written[place]!))
    if (verdict === 'sum' && money.ok && !totals.agrees(stated) && !cells.has('from') && !cells.has('direction'))
      odd.push({ number: row.number, stated, above: totals.net })
    if (verdict === 'sum' || (verdict === 'either' && money.ok && isSum(row, stated))) {
      totals.endSection()
      return void skipped.totals++
    }
    const isDatedAbove = !written[place] && dates.read(above).dated === 'yes'
    // Reading a bad amount again gives its own refusal, with its kind.
    const first = rows.length
    addEntries(row, isDatedAbove ? above : written[place]!, money.ok ? money.value : cells.moneyIn(row))
    if (!isDatedAbove) return
    datedFromAbove.push(row.number)
    for (const added of rows.slice(first)) added.dated = 'above'
  }

  // A date may be written only on the first row of its day, even a row that is left out.
  const hasGaps = written.includes('')
  let [place, dateAbove] = [0, '']
  for (const row of whole.rows) {
    if (row === sheet.rows[place]) inRow(sheet.name, row.number, () => take(row, place++, dateAbove))
    const date = hasGaps ? withoutSerial(cells.text(row, 'date')) : ''
    if (dates.isDate(date)) dateAbove = date
  }
  const leftOut = whole.rows.filter(({ number }) => answers.rows?.get(String(number)) === 'skip')

  // A sum may stand above its rows.
  const [first, ...below] = rows
  const isOnTop = first?.dated === 'no' && !first.from && !first.to && below.length > 1
  const standsOut = isOnTop && (below[0]!.dated !== 'no' || below[0]!.number > first.number + 1)
  if (standsOut && first.amount === sum(below.map(({ amount }) => amount))) {
    const row = sheet.rows.find(({ number }) => number === first.number)!
    if (isSum(row, first.amount)) skipped.totals += rows.splice(0, 1).length
  }
  const net = sum(rows.map(({ amount }) => amount))
  const wrongTotals = odd
    .filter(({ stated }) => stated !== net)
    .slice(0, 5)
    .map(
      ({ number, stated, above }) =>
        `Row ${figure(number)} gives a total of ${formatMoney(stated)}, but the rows above it come to ${formatMoney(above)}.`,
    )
  const remarks = [
    ...wrongTotals,
    ...(leftOut.length > 0 ? [`You left out ${rowsWords(leftOut.map(({ number }) => number))}.`] : []),
    ...(datedFromAbove.length > 0 ? [`The date above was used for ${rowsWords(datedFromAbove)}.`] : []),
    ...dates.remarks,
    ...balanceRemarks(cells, columns, net),
    ...entryRemarks(cells, columns, rows),
    ...columnRemarks(columns),
    ...sheet.remarks,
  ]
  return { rows, questions: { rows: asked, ways: [...ways.values()] }, skipped, remarks }
}
