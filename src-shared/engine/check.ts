import type { Roll } from '../basics/dice/roll'
import { signed } from '../basics/text/words'
import type { Table } from './table'

export interface Check extends Omit<Roll, 'dice'> {
  modifier: number
  dc?: number
}

export interface CheckResult {
  natural: number
  total: number
  /** A tie meets the DC. With no DC there is nothing to fail. */
  success: boolean
}

export function rollCheck(table: Table, { modifier, dc, ...roll }: Check): CheckResult {
  const purpose = `${roll.purpose} (${signed(modifier)}${dc === undefined ? '' : `, DC ${dc}`})`
  const natural = table.roll({ ...roll, purpose, dice: '1d20' })
  const total = natural + modifier
  const success = dc === undefined || total >= dc
  table.note(`That makes ${total}${dc === undefined ? '' : `: ${success ? 'a success' : 'a failure'}`}.`)
  return { natural, total, success }
}
