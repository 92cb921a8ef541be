import { formatMoney, type Copper } from './money'

/** "a profit of 12 gp" */
export function profitWords(proceeds: Copper, cost: Copper): string {
  if (proceeds === cost) return 'no profit or loss'
  return `a ${proceeds > cost ? 'profit' : 'loss'} of ${formatMoney(Math.abs(proceeds - cost))}`
}
