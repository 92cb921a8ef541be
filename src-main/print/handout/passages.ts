import type { Fact, Passage, TableText } from '@shared/print/handout'
import { CAPTION, HAIRLINE } from '../card/styles'
import { headed, type Block } from '../flow'
import { at, gap, rule, stacked, type Mark, type Row, type TextStyle } from '../marks'
import { headline, paragraph } from '../type/fitting'
import { tableBlock } from './table'

const BODY: TextStyle = { font: 'body', size: 10, ink: 'text' }
const SMALL_CAPTION: TextStyle = { ...CAPTION, size: 7.5 }
const RULING = 19

function factsBand(facts: readonly Fact[], width: number): Row {
  const each = width / facts.length
  const columns = facts.map(({ label, value }, index) => {
    const column = { x: index * each + 5, width: each - 10, align: 'centre' } as const
    return stacked([
      ...paragraph([{ text: label.toUpperCase(), style: SMALL_CAPTION }], column),
      gap(2),
      ...headline(value, { font: 'bold', size: 14, ink: 'text' }, column, 24),
    ])
  })
  const height = Math.max(...columns.map((column) => column.height)) + 16
  const band: Mark = { kind: 'box', x: 0, y: 0, width, height, radius: 4, pen: { fill: 'tint', ...HAIRLINE } }
  return { height, marks: [band, ...columns.map(({ marks }) => at(0, 8, marks))] }
}

export function signatureLines(labels: readonly string[], style: TextStyle, width: number, between = 40): Row {
  const each = (width - between * (labels.length - 1)) / labels.length
  const columns = labels.map((text, index) => {
    const x = index * (each + between)
    const line = { height: 39, marks: [rule(x, x + each, 36, { stroke: 'text', weight: 0.5 })] }
    return stacked([line, ...paragraph([{ text, style }], { x, width: each, align: 'centre' })])
  })
  return { height: Math.max(...columns.map(({ height }) => height)), marks: columns.flatMap(({ marks }) => marks) }
}

/** Tables that share their columns line up, and a column that is empty in all of them is left out. */
function alignedTable(table: TableText, passages: readonly Passage[], width: number): Block {
  const measured = passages.flatMap((other) =>
    other.kind === 'table' && other.columns === table.columns ? other.rows : [],
  )
  const isKept = table.columns.map(
    ({ kind }, index) => kind === 'blank' || measured.length === 0 || measured.some((row) => row[index]),
  )
  const kept = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, index) => isKept[index])
  const shown = {
    columns: kept(table.columns),
    rows: table.rows.map(kept),
    ...(table.total && { total: kept(table.total) }),
  }
  return tableBlock(shown, width, 9.5, measured.map(kept))
}

function blockOf(passage: Exclude<Passage, { kind: 'heading' }>, passages: readonly Passage[], width: number): Block {
  switch (passage.kind) {
    case 'paragraph': {
      const lead = { text: passage.lead ? `${passage.lead} ` : '', style: { ...BODY, font: 'bold' } } as const
      return {
        rows: paragraph([lead, { text: passage.text, style: BODY }], { x: 0, width, leading: 1.3 }),
        divider: gap(5),
      }
    }
    case 'facts':
      return { rows: [factsBand(passage.facts, width)], divider: gap(12) }
    case 'table':
      return { ...alignedTable(passage, passages, width), divider: gap(12) }
    case 'lines':
      return {
        rows: Array<Row>(passage.count).fill({ height: RULING, marks: [rule(0, width, RULING, HAIRLINE)] }),
        isFiller: passage.isSpare,
      }
    case 'signatures':
      return {
        rows: [signatureLines(passage.labels, { font: 'italic', size: 9.5, ink: 'muted' }, width)],
        divider: gap(24),
      }
  }
}

export function passageBlocks(passages: readonly Passage[], width: number): Block[] {
  const style: TextStyle = { font: 'title', size: 14, ink: 'text' }
  const heading = (text: string): Row => stacked([...headline(text, style, { x: 0, width }, 34), gap(2)])
  return passages.flatMap((passage, index): Block[] => {
    const [before, after] = [passages[index - 1], passages[index + 1]]
    if (passage.kind === 'heading')
      return after && after.kind !== 'heading' ? [] : [{ rows: [heading(passage.text)], divider: gap(18) }]
    const block = blockOf(passage, passages, width)
    return [before?.kind === 'heading' ? { ...headed(heading(before.text), block), divider: gap(18) } : block]
  })
}
