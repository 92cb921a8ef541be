import type { Spread } from '../../basics/dice/spread'
import { COINS, formatMoney } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import type { MethodId } from '../../records/repairs'
import { METHODS } from './methods'
import type { Estimate } from './quote'

const isExact = ({ low, mean, high }: Spread): boolean => low === high && mean === low

/** A sum that the dice decide is not worth giving to the copper. */
function money(spread: Spread, amount = spread.mean): string {
  return formatMoney(isExact(spread) ? amount : Math.round(amount / COINS.gp) * COINS.gp)
}

const rangeOf = (spread: Spread): string =>
  `${money(spread, spread.low).replace(' gp', '')} to ${money(spread, spread.high)}`

/** "about 218 gp (150 to 300 gp)", for an amount that dice have a say in. */
export function aboutMoney(spread: Spread): string {
  const range = spread.low === spread.high ? '' : ` (${rangeOf(spread)})`
  return `about ${money(spread)}${range}`
}

export function aboutHp({ low, mean, high }: Spread): string {
  return `about ${figure(Math.round(mean))} HP${low === high ? '' : ` (${figure(low)} to ${figure(high)})`}`
}

export interface EstimateWords {
  time: string
  timeRange: string
  effort: string
  cost: string
  costRange: string
  /** What the cost is made of. */
  parts: string
}

export function estimateWords(
  method: MethodId,
  { days, attempts, total, charges, materials, materialsWorth, upkeep }: Estimate,
): EstimateWords {
  const about = (spread: Spread): string => (isExact(spread) ? '' : 'about ')
  const { unit } = METHODS[method]
  const isOnlyPatches = method === 'shipwright' && materials.mean + charges.mean === 0
  const parts = [
    charges.mean > 0 ? `${money(charges)} ${method === 'shipwright' ? 'to buy material' : 'for the work'}` : '',
    materials.mean > 0 ? `${money(materialsWorth)} of material aboard (${figure(Math.round(materials.mean))})` : '',
    upkeep.mean > 0 ? `${money(upkeep)} upkeep` : '',
  ]
  return {
    time: `${about(days)}${counted(Math.round(days.mean), 'day')}`,
    timeRange: days.low === days.high ? '' : `${figure(days.low)} to ${figure(days.high)} days`,
    effort: unit === 'day' ? '' : counted(Math.round(attempts.mean), unit),
    cost: `${about(total)}${money(total)}`,
    costRange: total.low === total.high ? '' : rangeOf(total),
    parts: `${parts.filter(Boolean).join(' + ') || 'Nothing to pay'}${isOnlyPatches ? '. With no material aboard, each check repairs only a little.' : ''}`,
  }
}
