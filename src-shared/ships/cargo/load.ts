import { plain } from '../../basics/lookup'
import { sum } from '../../basics/money/money'
import { tidy } from '../../basics/numbers'
import { LB_PER_TON, tons, weight } from '../../basics/text/measures'
import { figure, signed } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import { effectsOf, partsOf } from '../ship/parts'
import { lotWeight } from './hold'
import { isOn, type Rules } from '../../rulebooks/rules'

export interface Cargo {
  /** Tons. The capacity is null where the design gives none, and then nothing is too much. */
  capacity: number | null
  used: number
  usedLb: number
  goodsLb: number
  excessLb: number
  /** Null when the capacity is 0 or not given. */
  percentFull: number | null
}

/** Goods, and the weapons and modifications added after the design. People and coin weigh nothing. */
export function cargoOf(ship: Ship): Cargo {
  const listed = ship.design.cargoTons
  const capacity =
    listed === null ? null : tidy(Math.max(0, listed + sum(effectsOf(ship, 'cargo').map((effect) => effect.tons))))
  const goodsLb = tidy(sum(plain(ship.stores).map(lotWeight)))
  const addedLb =
    sum(partsOf(ship).map((part) => part.addedLb)) + sum(effectsOf(ship, 'weight').map((effect) => effect.lb))
  const usedLb = tidy(goodsLb + addedLb)
  return {
    capacity,
    used: usedLb / LB_PER_TON,
    usedLb,
    goodsLb,
    excessLb: capacity === null ? 0 : Math.max(0, tidy(usedLb - capacity * LB_PER_TON)),
    percentFull: capacity ? tidy((100 * usedLb) / (capacity * LB_PER_TON)) : null,
  }
}

export function isTooHeavyToMove(ship: Ship, rules: Rules): boolean {
  return isOn(rules, 'overloading') && cargoOf(ship).excessLb > 0
}

/** "300 lb of 0.25 tons, 60% full" */
export function cargoWords({ usedLb, capacity, percentFull }: Cargo): string {
  const fullness = percentFull ? `, ${figure(Math.ceil(percentFull))}% full` : ''
  return `${weight(usedLb)}${capacity === null ? '' : ` of ${tons(capacity)}`}${fullness}`
}

/** What her load is made of, and what her modifications did to her capacity. Empty if there is nothing to work out. */
export function cargoWhy(ship: Ship): string {
  const { usedLb, goodsLb, capacity } = cargoOf(ship)
  const loads: [number, string][] = [
    [goodsLb, 'of cargo'],
    [sum(partsOf(ship).map((part) => part.addedLb)), 'of added weapons'],
    ...effectsOf(ship, 'weight').map(({ lb, cause }): [number, string] => [lb, cause]),
  ]
  const changes = effectsOf(ship, 'cargo').map((effect) => `${signed(effect.tons)} ${effect.cause}`)
  const load = loads.flatMap(([lb, what]) => (lb > 0 ? [`${weight(lb)} ${what}`] : []))
  return [
    usedLb > 0 ? `Load: ${load.join(', ')}.` : '',
    capacity !== null && changes.length > 0
      ? `Capacity ${tons(capacity)}: ${figure(ship.design.cargoTons!)}, ${changes.join(', ')}.`
      : '',
  ]
    .join(' ')
    .trim()
}

/** How many more things of this weight she can take. */
export function roomFor(ship: Ship, lbEach: number): number {
  const { capacity, usedLb } = cargoOf(ship)
  return capacity === null || lbEach === 0
    ? Infinity
    : Math.max(0, Math.floor(tidy((capacity * LB_PER_TON - usedLb) / lbEach)))
}

/** Runs a change to her load, and refuses it if it adds weight that she has no room for. */
export function loading(ship: Ship, table: Table, load: () => void): void {
  const before = cargoOf(ship)
  load()
  const { usedLb, excessLb, capacity } = cargoOf(ship)
  if (excessLb === 0 || usedLb <= before.usedLb) return
  const objection = `That is ${weight(excessLb)} more than ${ship.name} can carry: her hold takes ${tons(capacity!)}.`
  const cost = isOn(table.rules, 'overloading') ? ' An overloaded ship cannot move.' : ''
  table.heed(objection + cost, 'Unload something, or choose to overload her.')
}
