import { formatMoney, type Copper } from '../../basics/money/money'
import { counted, listed } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'

export interface Fares {
  cabins: number
  hammocks: number
  /** For one day at sea. */
  total: Copper
  /** The passengers' places that they fill. */
  room: number
}

/** If passengers leave, those in hammocks are counted as leaving first, and those in cabins last. */
export function faresOf({ crew }: Pick<Ship, 'crew'>, rules: Rules): Fares {
  if (crew.passengers === 0 || !isOn(rules, 'fares')) return { cabins: 0, hammocks: 0, total: 0, room: crew.passengers }
  const { hammock, cabin, cabinRoom } = rules.fares
  const cabins = Math.min(crew.cabins, crew.passengers)
  const hammocks = Math.max(0, crew.passengers - cabins - crew.guests)
  return {
    cabins,
    hammocks,
    total: cabins * cabin + hammocks * hammock,
    room: crew.passengers + cabins * (cabinRoom - 1),
  }
}

/** "Fares bring 7 gp for each day at sea: 6 hammocks at 5 sp and 2 cabins at 2 gp." Empty if nobody pays. */
export function fareWords(ship: Pick<Ship, 'crew'>, rules: Rules): string {
  const { cabins, hammocks, total } = faresOf(ship, rules)
  const parts = [
    ...(hammocks > 0 ? [`${counted(hammocks, 'hammock')} at ${formatMoney(rules.fares.hammock)}`] : []),
    ...(cabins > 0 ? [`${counted(cabins, 'cabin')} at ${formatMoney(rules.fares.cabin)}`] : []),
  ]
  return total === 0 ? '' : `Fares bring ${formatMoney(total)} for each day at sea: ${listed(parts)}.`
}
