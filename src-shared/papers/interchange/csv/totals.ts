import type { Copper } from '../../../basics/money/money'
import { coinCalled } from '../../../basics/money/read-money'
import { folded } from '../../../basics/text/words'
import type { Cells } from './cells'
import type { ColumnRole } from './columns'
import type { SheetRow } from './sheet'
import { Sums } from './sums'

const TEXT_ROLES: ColumnRole[] = ['date', 'from', 'to', 'account', 'category', 'memo', 'direction']

const SOUNDS_LIKE_TOTAL = /^(grand |sub-? ?)?(totals?|sum)\b|\btotals?\W*$/i
const TOTAL = /\b((sub)?totals?|sum|(closing|final|current|ending|new) balance)\b/
/** These labels can also be real entries: a ship can buy a net. */
const MAYBE_TOTAL = /\b(balance|net|profit|remaining|remainder|left|forward|on hand|in (the )?chest|each|per)\b/
const BESIDE_TOTAL =
  /^(grand|sub|running|overall|closing|final|current|ending|new|carried|brought|in|out|income|expenses?|costs?|spent|spending|earned|earnings|received|paid|gains|losses|credits?|debits?|amount|value|worth|coins?|money|cash|funds?|loot|treasure|pieces|party|ship|chest|session|week|month|year|player|person|share|hand|on|of|the|for|to|date|so|far|all)$/

/** "Total loss of the cargo" is an entry: a label counts only if all its words are of the kind that sum things up. */
function labelOf(cell: string): 'total' | 'maybe' | undefined {
  const text = folded(cell)
  const kind = TOTAL.test(text) ? 'total' : MAYBE_TOTAL.test(text) ? 'maybe' : undefined
  const fits = (word: string): boolean =>
    [TOTAL, MAYBE_TOTAL, BESIDE_TOTAL].some((known) => known.test(word)) || Boolean(coinCalled(word))
  return kind && text.match(/\p{L}+/gu)!.every(fits) ? kind : undefined
}

/** "either" is for the GM to settle. */
type Verdict = 'sum' | 'entry' | 'either'

/** Tells the rows that sum a sheet up from its entries, by their labels and by the sums of the entries above them. */
export class Totals {
  private readonly whole = new Sums()
  /** Since the last subtotal. */
  private section = new Sums()
  /** Since the last empty row. */
  private block = new Sums()
  /** Each running total so far, with the number of entries after which it was first reached. */
  private readonly reached = new Map<Copper, number>([[0, 0]])
  private lastRow = 0
  private areAllLabelled = true
  private followsTotal = false

  constructor(
    private readonly cells: Cells,
    private readonly hasDates: boolean,
  ) {}

  get net(): Copper {
    return this.whole.net
  }

  add(row: SheetRow, amount: Copper, isRounded: boolean): void {
    if (this.followsTotal) this.section = new Sums()
    if (row.number > this.lastRow + 1) this.block = new Sums()
    for (const sums of [this.whole, this.section, this.block]) sums.add(amount, isRounded)
    if (!this.reached.has(this.net)) this.reached.set(this.net, this.whole.count)
    this.lastRow = row.number
    this.areAllLabelled &&= this.filled(row).length > 0
    this.followsTotal = false
  }

  endSection(): void {
    this.followsTotal = true
  }

  /** Whether a figure is what came in, what went out, or the difference, of the sheet or since its last subtotal. */
  agrees(figure: Copper): boolean {
    return this.whole.has(figure) || this.section.has(figure)
  }

  /** `figure` is the row's own sum, or NaN if it cannot be read, as with a formula. */
  judge(row: SheetRow, figure: Copper, next: SheetRow | undefined, isUndated: boolean): Verdict {
    const isEnd = (role: ColumnRole): boolean => role === 'from' || role === 'to'
    if (this.filled(row).some((role) => isEnd(role) && labelOf(this.cells.text(row, role)) !== 'total')) return 'entry'
    const verdict = this.byLabel(row, figure, next)
    const standsOut = this.hasDates || next?.number !== row.number + 1
    if (verdict !== 'entry') return verdict
    return this.cells.addsUp(row) || (isUndated && this.isSumOfRows(figure, standsOut)) ? 'either' : 'entry'
  }

  private filled(row: SheetRow): ColumnRole[] {
    return TEXT_ROLES.filter((role) => this.cells.text(row, role))
  }

  /** In a long list some run of rows often adds up by chance, so any run counts only for a row that stands out. */
  private isSumOfRows(figure: Copper, standsOut: boolean): boolean {
    const isUnsigned = this.cells.has('direction')
    const fits = (sums: Sums): boolean => sums.has(figure, 2) || (isUnsigned && sums.isGross(figure))
    const runStart = this.reached.get(this.net - figure) ?? Infinity
    return [this.whole, this.section, this.block].some(fits) || (standsOut && runStart <= this.whole.count - 2)
  }

  private byLabel(row: SheetRow, figure: Copper, next: SheetRow | undefined): Verdict {
    const { cells, whole, section } = this
    const sumIf = (isSum: boolean): Verdict => (isSum ? 'sum' : 'entry')
    const [own, filled] = [cells.own(row), this.filled(row)]
    const isNet = whole.count > 1 && (whole.isNet(figure) || section.isNet(figure))
    const label = own.find(labelOf)
    if (label === undefined) {
      if (own.some((cell) => SOUNDS_LIKE_TOTAL.test(cell.trim())))
        return sumIf(isNet || SOUNDS_LIKE_TOTAL.test(cells.text(row, 'date')))
      return sumIf(isNet && filled.length === 0 && this.areAllLabelled && (!next || cells.own(next).some(labelOf)))
    }
    const standsAlone = filled.length <= 1
    if (isNet || labelOf(cells.text(row, 'date'))) return 'sum'
    if (labelOf(label) === 'total') return sumIf(standsAlone || (whole.count > 1 && this.agrees(figure)))
    // Above every entry it is an opening balance.
    if (whole.count === 0 || !standsAlone) return 'entry'
    if (whole.isNet(figure) && /balance|remain|left|forward/i.test(label)) return 'sum'
    return this.followsTotal || /balance|remain/i.test(label) ? 'either' : 'entry'
  }
}
