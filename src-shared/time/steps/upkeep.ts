import { cached } from '../../basics/cache'
import { formatMoney, type Copper } from '../../basics/money/money'
import { counted } from '../../basics/text/words'
import { isOpen, promiseWages, unpaidWages } from '../../company/ownership/promises'
import type { Promised } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { dailyUpkeep, ratesOf } from '../../ships/crew/upkeep'
import { chestOf, payDaily } from '../../ships/ledger/accounts'
import type { Day, Tally } from '../day'

const UPKEEP: Tally = (total, days) => `Wages and food for ${counted(days, 'day')} came to ${formatMoney(total)}.`
const HANDS: Tally = (total, days) =>
  `${total % days === 0 ? '' : 'about '}${counted(Math.round(total / days), 'sailor')}`
const PROMISED: Tally = (total) =>
  `Her chest did not have enough, so ${formatMoney(total)} of that is promised to the crew.`

/** Kept for each ship of a working copy. Without it, each would search every promise on every day. */
const owing = cached((_ship: Ship): { promise?: Promised } => ({}))

function promise(state: State, ship: Ship, amount: Copper): void {
  const known = owing(ship)
  if (known.promise && isOpen(known.promise)) known.promise.owed += amount
  else {
    promiseWages(state, ship, amount)
    known.promise = unpaidWages(state, ship)
  }
}

/** Food is bought first, and on credit if need be: only wages can be promised. */
export function payUpkeep(ship: Ship, day: Day): void {
  const { state, table } = day
  const { wages, food } = dailyUpkeep(state, ship, table.rules)
  if (wages + food === 0) return
  const { hands, whenShort } = ship.crew
  const fed = { key: 'crew', count: hands, memo: HANDS }
  payDaily(ship, table, food, 'food', fed)
  const promised = whenShort === 'promise' ? Math.max(0, wages - Math.max(0, table.balance(chestOf(ship)))) : 0
  payDaily(ship, table, wages - promised, 'wages', fed)
  day.count(ship, UPKEEP, wages + food)
  day.paid({ shipId: ship.id, days: 1, handDays: hands, ...ratesOf(ship, table.rules), promised })
  if (promised === 0) return
  promise(state, ship, promised)
  day.count(ship, PROMISED, promised)
}
