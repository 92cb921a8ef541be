import type { Fact, HandoutSection, TableText } from '@shared/papers/print/handout'
import { CAPTION, HAIRLINE } from '../card/styles'
import { headed, type Block } from '../flow'
import { at, gap, horizontalLine, stacked, type Mark, type Row, type TextStyle } from '../marks'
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
    const line = { height: 39, marks: [horizontalLine(x, x + each, 36, { stroke: 'text', weight: 0.5 })] }
    return stacked([line, ...paragraph([{ text, style }], { x, width: each, align: 'centre' })])
  })
  return { height: Math.max(...columns.map(({ height }) => height)), marks: columns.flatMap(({ marks }) => marks) }
}

/** Tables that share their columns line up, and a column that is empty in all of them is left out. */
function alignedTable(table: TableText, sections: readonly HandoutSection[], width: number): Block {
  const measured = sections.flatMap((other) =>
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

function blockOf(
  section: Exclude<HandoutSection, { kind: 'heading' }>,
  sections: readonly HandoutSection[],
  width: number,
): Block {
  switch (section.kind) {
    case 'paragraph': {
      const lead = { text: section.lead ? `${section.lead} ` : '', style: { ...BODY, font: 'bold' } } as const
      return {
        rows: paragraph([lead, { text: section.text, style: BODY }], { x: 0, width, leading: 1.3 }),
        divider: gap(5),
      }
    }
    case 'facts':
      return { rows: [factsBand(section.facts, width)], divider: gap(12) }
    case 'table':
      return { ...alignedTable(section, sections, width), divider: gap(12) }
    case 'lines':
      return {
        rows: Array<Row>(section.count).fill({ height: RULING, marks: [horizontalLine(0, width, RULING, HAIRLINE)] }),
        isFiller: section.isSpare,
      }
    case 'signatures':
      return {
        rows: [signatureLines(section.labels, { font: 'italic', size: 9.5, ink: 'muted' }, width)],
        divider: gap(24),
      }
  }
}

export function sectionBlocks(sections: readonly HandoutSection[], width: number): Block[] {
  const style: TextStyle = { font: 'title', size: 14, ink: 'text' }
  const heading = (text: string): Row => stacked([...headline(text, style, { x: 0, width }, 34), gap(2)])
  return sections.flatMap((section, index): Block[] => {
    const [before, after] = [sections[index - 1], sections[index + 1]]
    if (section.kind === 'heading')
      return after && after.kind !== 'heading' ? [] : [{ rows: [heading(section.text)], divider: gap(18) }]
    const block = blockOf(section, sections, width)
    return [before?.kind === 'heading' ? { ...headed(heading(before.text), block), divider: gap(18) } : block]
  })
}
