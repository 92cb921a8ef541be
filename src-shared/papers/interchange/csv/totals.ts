import type { Copper } from '../../../basics/money/money'
import { coinCalled } from '../../../basics/money/read-money'
import { refuse } from '../../../basics/refusal'
import { folded, quoted } from '../../../basics/text/words'
import type { Cells } from './cells'
import type { ColumnRole } from './columns'
import type { SheetRow } from './sheet'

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

const noSums = (): { in: Copper; out: Copper } => ({ in: 0, out: 0 })

/** Tells the rows that sum a sheet up from its entries, by their labels and by the sums of the entries above them. */
export class Totals {
  private readonly whole = noSums()
  private section = noSums()
  private entries = 0
  private areAllLabelled = true
  private followsTotal = false

  constructor(private readonly cells: Cells) {}

  get net(): Copper {
    return this.whole.in - this.whole.out
  }

  add(row: SheetRow, amount: Copper): void {
    if (this.followsTotal) this.section = noSums()
    for (const sums of [this.whole, this.section]) sums[amount > 0 ? 'in' : 'out'] += Math.abs(amount)
    this.entries++
    this.areAllLabelled &&= this.filled(row).length > 0
    this.followsTotal = false
  }

  /** Whether a figure is what came in, what went out, or the difference, of the sheet or since its last subtotal. */
  agrees(figure: Copper): boolean {
    return [this.whole, this.section].some((sums) =>
      [sums.in - sums.out, sums.in, sums.out, -sums.out].includes(figure),
    )
  }

  /** `figure` is the row's own sum, or NaN if it cannot be read, as with a formula. */
  isTotal(row: SheetRow, figure: Copper, next: SheetRow | undefined): boolean {
    const isTotal = this.judge(row, figure, next)
    this.followsTotal ||= isTotal
    return isTotal
  }

  private filled(row: SheetRow): ColumnRole[] {
    return TEXT_ROLES.filter((role) => this.cells.text(row, role))
  }

  private judge(row: SheetRow, figure: Copper, next: SheetRow | undefined): boolean {
    const { cells, entries, whole, section } = this
    const filled = this.filled(row)
    if (filled.some((role) => (role === 'from' || role === 'to') && labelOf(cells.text(row, role)) !== 'total'))
      return false
    const isNet = entries > 1 && [whole, section].some((sums) => sums.in - sums.out === figure)
    const label = row.cells.find(labelOf)
    if (label === undefined) {
      if (row.cells.some((cell) => SOUNDS_LIKE_TOTAL.test(cell.trim())))
        return isNet || SOUNDS_LIKE_TOTAL.test(cells.text(row, 'date'))
      return isNet && filled.length === 0 && this.areAllLabelled && (!next || next.cells.some(labelOf))
    }
    const standsAlone = filled.length <= 1
    if (isNet || labelOf(cells.text(row, 'date'))) return true
    if (labelOf(label) === 'total') return standsAlone || (entries > 1 && this.agrees(figure))
    // Above every entry it is an opening balance.
    if (entries === 0 || !standsAlone) return false
    if (figure === this.net && /balance|remain|left|forward/i.test(label)) return true
    if (this.followsTotal || /balance|remain/i.test(label))
      refuse(`${quoted(label.trim())} could be an entry or a sum of the rows above. Delete the row, or reword it.`)
    return false
  }
}
