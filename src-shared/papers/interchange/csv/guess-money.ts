import { attempt } from '../../../basics/refusal'
import { habitOf, readAmount } from './amounts'
import type { ColumnRole } from './columns'
import type { SheetRow } from './sheet'

type Roles = [place: number, role: ColumnRole][]

interface Numbers {
  place: number
  /** One for each row: 0 where the cell is empty or cannot be read. */
  values: number[]
}

/** Trying every three of them takes too long with more. */
const MOST_COLUMNS = 8

/** It numbers the rows or the sessions: 1, 2, 2, 3. */
function isCounter({ values }: Numbers): boolean {
  const counts = values.filter(Boolean).map((copper) => copper / 100)
  const goesUp = counts.slice(1).every((count, at) => [0, 1].includes(count - counts[at]!))
  return counts.length > 1 && counts[0]! > 0 && counts.every(Number.isInteger) && goesUp
}

/** In how many rows the balance moves by the row's change, with the newest row either last or first. */
function stepsExplained(balance: number[], changes: number[]): number {
  const count = (before: number): number =>
    changes.filter((change, at) => change !== 0 && balance[at]! - (balance[at + before] ?? 0) === change).length
  return Math.max(count(-1), count(1))
}

/** A running balance shows which columns are money, and which way each goes. */
function byBalance(columns: Numbers[]): Roles | undefined {
  const readings = columns.flatMap((balance) => {
    const others = columns.filter((one) => one !== balance)
    const reading = (changes: number[], ...roles: Roles): { roles: Roles; steps: number } => ({
      roles: [...roles, [balance.place, 'balance']],
      steps: stepsExplained(balance.values, changes),
    })
    const pairs = (gain: Numbers, cost: Numbers): ReturnType<typeof reading> =>
      reading(
        gain.values.map((value, at) => value - Math.abs(cost.values[at]!)),
        [gain.place, 'in'],
        [cost.place, 'out'],
      )
    return [
      ...others.map(({ place, values }) => reading(values, [place, 'amount'])),
      ...others.flatMap((gain) => others.filter((cost) => cost !== gain).map((cost) => pairs(gain, cost))),
    ]
  })
  const [best] = readings.sort((a, b) => b.steps - a.steps)
  const filled = columns[0]?.values.filter((_, at) => columns.some(({ values }) => values[at])).length ?? 0
  return best && best.steps >= 2 && best.steps > filled / 2 ? best.roles : undefined
}

function bySigns(columns: Numbers[]): Roles | undefined {
  const [signed, ...moreSigned] = columns.filter(({ values }) => values.some((value) => value < 0))
  const [plain, ...morePlain] = columns.filter((column) => column !== signed)
  if (!signed || moreSigned.length > 0 || morePlain.length > 0) return undefined
  if (!plain) return [[signed.place, 'amount']]
  const isPair = signed.values.every((value, at) => value === 0 || (value < 0 && plain.values[at] === 0))
  return isPair
    ? [
        [plain.place, 'in'],
        [signed.place, 'out'],
      ]
    : undefined
}

/**
 * Which of these columns of numbers are money, where their arithmetic or their signs show it. Numbers without signs
 * could as well be costs as income, so they are the amount only beside a column that says which.
 */
export function guessMoney(rows: SheetRow[], places: number[], separator: string | null, hasTypes: boolean): Roles {
  if (places.length > MOST_COLUMNS) return []
  const cellsOf = (place: number): string[] => rows.map(({ cells }) => cells[place] ?? '')
  const habit = habitOf(places.flatMap(cellsOf), separator)
  const valueOf = (cell: string): number => {
    const read = attempt(() => readAmount(cell, 'gp', (number) => habit(number) ?? 'point'))
    return read.ok ? read.value.copper : 0
  }
  const all = places.map((place) => ({ place, values: cellsOf(place).map(valueOf) }))
  const columns = all.filter((column) => !isCounter(column))
  const lone: Roles = hasTypes && columns.length === 1 ? [[columns[0]!.place, 'amount']] : []
  return byBalance(columns) ?? bySigns(columns) ?? lone
}
