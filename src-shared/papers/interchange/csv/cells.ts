import type { Copper } from '../../../basics/money/money'
import { coinCalled } from '../../../basics/money/read-money'
import { refuse } from '../../../basics/refusal'
import { quoted } from '../../../basics/text/words'
import { CURRENCY_SIGN, habitOf, isEmptyAmount, isMinus, readAmount, type DecimalMark } from './amounts'
import { unguarded } from './cell-text'
import { isMoney, type SheetColumn, type ColumnRole } from './columns'
import type { Sheet, SheetRow } from './sheet'

const isMinusOrNothing = (cell: string): boolean => isMinus(cell) || !/[1-9]/.test(cell)

export interface RowMoney {
  /** What came in and what went out, or one signed amount. */
  amounts: Copper[]
  isRounded: boolean
}

/** Reads a sheet's cells by what their columns are. */
export class Cells {
  readonly hasCurrencySigns: boolean
  private readonly money: number[]
  private readonly places = new Map<ColumnRole, number[]>()
  private readonly habit: (number: string) => DecimalMark | undefined
  /** Out columns that are written with minus signs throughout. */
  private readonly allMinus: number[]

  constructor(
    private readonly sheet: Sheet,
    private readonly columns: readonly SheetColumn[],
    decimal: DecimalMark | undefined,
  ) {
    columns.forEach(({ role }, place) => this.places.set(role, [...this.placesOf(role), place]))
    this.money = columns.flatMap((column, place) => (isMoney(column) ? [place] : []))
    const figures = [...this.money, ...this.placesOf('balance')].flatMap((place) => this.under(place))
    this.hasCurrencySigns = figures.some((cell) => CURRENCY_SIGN.test(cell))
    this.habit = decimal ? () => decimal : habitOf(figures, sheet.separator)
    this.allMinus = this.placesOf('out').filter((place) => this.under(place).every(isMinusOrNothing))
  }

  placesOf(role: ColumnRole): number[] {
    return this.places.get(role) ?? []
  }

  has(role: ColumnRole): boolean {
    return this.places.has(role)
  }

  /** The cells of one column that have anything in them. */
  under(place: number): string[] {
    return this.sheet.rows.map(({ cells }) => cells[place] ?? '').filter((cell) => !isEmptyAmount(cell))
  }

  /** Several columns of one kind are joined, and a bare number among them keeps its heading: "Session 4". */
  text({ cells }: SheetRow, role: ColumnRole): string {
    const places = this.placesOf(role)
    const parts = places.map((place) => {
      const cell = unguarded(cells[place] ?? '').trim()
      return places.length > 1 && /^\d+$/.test(cell) ? `${this.columns[place]!.heading} ${cell}` : cell
    })
    return parts.filter(Boolean).join(' · ')
  }

  /** A row's cells, without those of a table that stands beside the ledger. */
  own({ cells }: SheetRow): string[] {
    const last = this.columns.findLastIndex(({ role }) => role !== 'ignore')
    return cells.slice(0, last + 1).filter((_, place) => !this.columns[place]!.isAside || this.columns[place]!.isChosen)
  }

  /** The words by which the GM will know a row. */
  label(row: SheetRow): string {
    return (
      this.text(row, 'memo') ||
      (this.own(row)
        .find((cell) => /^\s*\p{L}/u.test(cell))
        ?.trim() ??
        '')
    )
  }

  /** Whether its money is worked out by a formula from other rows of the same column. */
  addsUp({ sums }: SheetRow): boolean {
    return sums?.some((place) => this.money.includes(place)) ?? false
  }

  figure(cell: string, place: number, unit = ''): ReturnType<typeof readAmount> {
    const coin = unit ? (coinCalled(unit) ?? refuse(`${quoted(unit)} is not a coin.`)) : this.columns[place]!.coin
    return readAmount(unguarded(cell), coin, this.habit)
  }

  moneyIn(row: SheetRow): RowMoney {
    let isRounded = false
    const sides = new Map<ColumnRole, Copper>()
    for (const place of this.money) {
      const { role, heading } = this.columns[place]!
      const cell = row.cells[place] ?? ''
      const { copper: amount, ...read } = this.figure(cell, place, this.text(row, 'coin'))
      isRounded ||= read.isRounded
      if (role === 'out' && amount < 0 && !this.allMinus.includes(place))
        refuse(`${quoted(cell)} under ${quoted(heading)} could be a cost or a refund. Write a refund as money in.`)
      sides.set(role, (sides.get(role) ?? 0) + (role === 'out' ? -Math.abs(amount) : amount))
    }
    return { amounts: [...sides.values()].filter((amount) => amount !== 0), isRounded }
  }
}
