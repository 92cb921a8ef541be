import { figures, type TableColumn } from '@shared/papers/print/handout'
import type { Particulars } from '@shared/papers/stat-block/particulars'
import { ASIDE, blank, CAPTION } from '../card/styles'
import type { Block } from '../flow'
import { tableBlock } from '../handout/table'
import { gap, type Row } from '../marks'
import { label, shrunk } from '../type/fitting'

const BLANK_WIDTH = 70

function chestRow(chest: string, width: number): Row {
  const style = shrunk(chest, { font: 'bold', size: 13, ink: 'text' }, width - BLANK_WIDTH - 6)
  const x = width - BLANK_WIDTH
  return {
    height: 24,
    marks: [
      label('CHEST', CAPTION, 0, 7),
      label(chest, style, 0, 21),
      blank(x, 4, BLANK_WIDTH, 19),
      label('now', ASIDE, x + 3, 15.5),
    ],
  }
}

/** The officers, modifications, cargo, owners and chest, with empty lines to write on. */
export function marginBlocks(
  { officers, refits, hold, owners, owes, chest }: Particulars,
  width: number,
  size: number,
): Block[] {
  const divider = gap(size * 1.2)
  const table = (columns: TableColumn[], rows: string[][], spare: number): Block => ({
    ...tableBlock({ columns, rows: [...rows, ...Array<string[]>(spare).fill([])] }, width, size),
    divider,
    staysWhole: true,
  })
  return [
    table(
      [{ label: 'Officer', kind: 'name' }, { label: 'Name', kind: 'blank' }, ...figures('Check')],
      officers.map(({ role, name, modifier }) => [role, name, modifier]),
      0,
    ),
    table(
      [{ label: 'Modification', kind: 'name' }, { label: 'Effect' }],
      refits.map(({ name, effect }) => [name, effect]),
      1,
    ),
    table(
      [{ label: 'Cargo aboard' }, ...figures('Count', 'Weight')],
      hold.map(({ name, count, weight }) => [name, count, weight]),
      Math.max(2, 4 - hold.length),
    ),
    table(
      [{ label: 'Owner' }, ...figures('Shares')],
      owners.map(({ name, shares }) => [name, shares]),
      owners.length > 0 ? 0 : 2,
    ),
    ...(owes ? [table([{ label: 'Owes' }], [[owes]], 0)] : []),
    { rows: [chestRow(chest, width)], divider },
  ]
}
