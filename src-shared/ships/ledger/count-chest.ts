import { prose, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { balance } from '../../basics/money/read-money'
import { rule } from '../../engine/rule'
import { findShip } from '../ship/ships'
import { chestOf, earn, pay } from './accounts'
import { say } from '../../basics/text/say'

/** "We counted the chest": one entry makes the books agree with the coin. */
export const countChest = rule(
  { ship: reference, counted: balance, memo: prose.default('') },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const booked = table.balance(chestOf(ship))
    const over = command.counted - booked
    const memo = command.memo || `Counted ${formatMoney(command.counted)}`
    if (over > 0) earn(ship, table, over, 'reconciliation', memo)
    else pay(ship, table, Math.abs(over), 'reconciliation', memo)
    table.note(`The books said ${formatMoney(booked)}.`)
    const verdict =
      over === 0
        ? 'just as the books say'
        : `${formatMoney(Math.abs(over))} ${over > 0 ? 'more' : 'less'} than the books said`
    table.log(say`Counted ${formatMoney(command.counted)} in ${ship}'s chest, ${verdict}.`)
  },
)
