import { sum } from '@shared/basics/money/money'
import type { TableText } from '@shared/papers/print/handout'
import { HAIRLINE } from '../card/styles'
import type { Block } from '../flow'
import { at, heightOf, horizontalLine, sealed, stacked, type Mark, type Pen, type Row, type TextStyle } from '../marks'
import { paragraph, SMALLEST_TYPE, widthOf, type Column } from '../type/fitting'
import { widthsOf, type Need } from './widths'

const BLANK_WIDTH = 80

/** A table with this few rows moves whole to the next page. */
const SHORT_TABLE = 6

/** A taller row is divided, so that it can run on to the next page. */
const MOST_LINES = 8

/** How one kind of row is set. */
interface Ruling {
  columns: Column[]
  styles: TextStyle[]
  padding: number
  pen: Pen
}

function linesOf(cells: readonly string[], { columns, styles }: Ruling): Row[][] {
  return columns.map((column, index) => paragraph([{ text: cells[index] ?? '', style: styles[index]! }], column))
}

function share(lines: Row[], part: number): Row[] {
  return lines.slice(part * MOST_LINES, (part + 1) * MOST_LINES)
}

/** A row, or one part of a tall one. It is set again when painted, so a long ledger is never in memory as marks. */
class TableRow implements Row {
  constructor(
    readonly height: number,
    private readonly cells: readonly string[],
    private readonly ruling: Ruling,
    private readonly part: number,
    private readonly isLast: boolean,
  ) {}

  get marks(): Mark[] {
    const { columns, padding, pen } = this.ruling
    const { x, width } = columns.at(-1)!
    return [
      ...linesOf(this.cells, this.ruling).map((lines) =>
        at(0, this.part === 0 ? padding : 0, stacked(share(lines, this.part)).marks),
      ),
      ...(this.isLast ? [horizontalLine(0, x + width, this.height, pen)] : []),
    ]
  }
}

function rowsOf(cells: readonly string[], ruling: Ruling): Row[] {
  const { styles, padding } = ruling
  const lines = linesOf(cells, ruling)
  const count = Math.ceil(Math.max(1, ...lines.map((cell) => cell.length)) / MOST_LINES)
  return Array.from({ length: count }, (_, part) => {
    const isLast = part === count - 1
    const words = Math.max(styles[0]!.size * 1.2, ...lines.map((cell) => heightOf(share(cell, part))))
    return new TableRow((part === 0 ? padding : 0) + words + (isLast ? padding : 0), cells, ruling, part, isLast)
  })
}

/** The columns are fitted to `measured`, which lets several tables line up. */
export function tableBlock({ columns, rows, total }: TableText, width: number, size: number, measured = rows): Block {
  const body: TextStyle = { font: 'body', size, ink: 'text' }
  const bold: TextStyle = { ...body, font: 'bold' }
  const caption: TextStyle = { font: 'bold', size: Math.max(SMALLEST_TYPE, size - 2), ink: 'accent' }
  const styles = columns.map(({ kind }) => (kind === 'name' ? bold : body))
  const labels = columns.map(({ label }) => label.toUpperCase())
  const needs = columns.map(({ kind }, index): Need => {
    const least = Math.max(
      kind === 'blank' ? BLANK_WIDTH : size,
      widthOf(labels[index]!, caption),
      widthOf(total?.[index] ?? '', bold),
    )
    const cells = [least, ...measured.flatMap((row) => (row[index] ? widthOf(row[index], styles[index]!) : []))]
    return { kind, most: cells.reduce((most, cell) => Math.max(most, cell)) + 0.1, mean: sum(cells) / cells.length }
  })
  // Words that follow figures need more air, since the two are ranged toward each other.
  const gutters = columns.map(({ kind }, index) =>
    index === 0 ? 0 : kind !== 'figures' && columns[index - 1]!.kind === 'figures' ? 1.8 * size : size,
  )
  const widths = widthsOf(needs, width - sum(gutters))
  const places = columns.map(({ kind }, index): Column => ({
    x: sum(widths.slice(0, index)) + sum(gutters.slice(0, index + 1)),
    width: widths[index]!,
    ...(kind === 'figures' && { align: 'right' }),
  }))

  const plain: Ruling = { columns: places, styles, padding: size / 3, pen: HAIRLINE }
  const heavy: Ruling = { ...plain, pen: { stroke: 'text', weight: 0.8 } }
  const head = sealed(stacked(rowsOf(labels, { ...heavy, styles: styles.map(() => caption) })))
  const lines = rows.flatMap((row, index) => rowsOf(row, total && index === rows.length - 1 ? heavy : plain))
  const foot = total ? rowsOf(total, { ...heavy, styles: styles.map(() => bold), padding: plain.padding + 1 }) : []
  const all = [...lines, ...foot]
  return {
    rows: [stacked([head, ...all.slice(0, 1)]), ...all.slice(1)],
    resumption: head,
    staysWhole: all.length <= SHORT_TABLE,
  }
}
