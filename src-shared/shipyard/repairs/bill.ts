import { formatMoney } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import type { BillLine } from '../../records/repairs'
import { METHODS } from './methods'
import type { RepairWork } from './work'

/** "12 labour hours", or nothing for a part that was mended in passing. */
export function effortWords({ attempts, method }: Pick<BillLine, 'attempts' | 'method'>): string {
  return attempts === 0 ? '' : counted(attempts, METHODS[method].unit)
}

export function billLineWords(line: BillLine): string {
  const spent = [
    effortWords(line),
    line.materials > 0 ? `${figure(line.materials)} material` : '',
    line.cost > 0 ? formatMoney(line.cost) : '',
  ]
  return `${[`${line.ship}'s ${line.component}: ${figure(line.hp)} HP`, ...spent.filter(Boolean)].join(', ')}.`
}

/** "22 labour hours (1 day)" */
export function durationWords(work: RepairWork, days: number): string {
  const { attempts, method, table } = work
  const effort = counted(attempts, method.unit)
  if (method.unit === 'day') return effort
  const hours = attempts * (method.hoursEach?.(table.rules) ?? 0)
  const spans = [
    ...(hours === 0
      ? []
      : [hours < 2 ? counted(Math.round(hours * 60), 'minute') : counted(Math.round(hours * 10) / 10, 'hour')]),
    ...(days === 0 ? [] : [counted(days, 'day')]),
  ]
  return spans.length > 0 ? `${effort} (${spans.join(', over ')})` : effort
}
