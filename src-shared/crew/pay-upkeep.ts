import type { State } from '../campaign/state'
import { chestOf, pay } from '../ledger/accounts'
import { formatMoney, type Copper } from '../money/money'
import { isOpen, promiseWages, unpaidWages } from '../ownership/promises'
import type { Promised } from '../ownership/schema'
import type { Ship } from '../ships/schema'
import { counted } from '../text/words'
import type { Day, Tally } from '../time/day'
import { dailyUpkeep, ratesOf } from './upkeep'

const UPKEEP: Tally = (total, days) => `Wages and food for ${counted(days, 'day')} came to ${formatMoney(total)}.`
const PROMISED: Tally = (total) => `Her chest ran short, and ${formatMoney(total)} of that is promised to the crew.`

/** By a working copy's ship. Without it each ship would search every other's promise, every day. */
const owing = new WeakMap<Ship, Promised>()

function promise(state: State, ship: Ship, amount: Copper): void {
  const known = owing.get(ship)
  if (known && isOpen(known)) known.owed += amount
  else {
    promiseWages(state, ship, amount)
    owing.set(ship, unpaidWages(state, ship)!)
  }
}

/** Food is bought first, and on credit if need be: only wages can be promised. */
export function payUpkeep(ship: Ship, day: Day): void {
  const { state, table } = day
  const { wages, food } = dailyUpkeep(state, ship, table.rules)
  if (wages + food === 0) return
  const { hands, whenShort } = ship.crew
  const memo = counted(hands, 'hand')
  pay(ship, table, food, 'food', memo)
  const promised = whenShort === 'promise' ? Math.max(0, wages - Math.max(0, table.balance(chestOf(ship)))) : 0
  pay(ship, table, wages - promised, 'wages', memo)
  day.count(ship, UPKEEP, wages + food)
  day.paid({ shipId: ship.id, days: 1, handDays: hands, ...ratesOf(ship, table.rules), promised })
  if (promised === 0) return
  promise(state, ship, promised)
  day.count(ship, PROMISED, promised)
}
