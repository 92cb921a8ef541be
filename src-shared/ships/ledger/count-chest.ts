import { prose, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { balance } from '../../basics/money/read-money'
import { rule } from '../../engine/rule'
import { findShip } from '../ship/ships'
import { chestOf, earn, pay } from './accounts'
import { say } from '../../basics/text/say'

export const countChest = rule(
  {
    ship: reference,
    counted: balance.describe('The money that is really in the chest.'),
    memo: prose.default('').describe('Why it differs from the ledger.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const booked = table.balance(chestOf(ship))
    const over = command.counted - booked
    const memo = command.memo || `Counted ${formatMoney(command.counted)}`
    if (over > 0) earn(ship, table, over, 'reconciliation', memo)
    else pay(ship, table, Math.abs(over), 'reconciliation', memo)
    table.note(`The ledger said ${formatMoney(booked)}.`)
    const verdict =
      over === 0
        ? 'the same as in the ledger'
        : `${formatMoney(Math.abs(over))} ${over > 0 ? 'more' : 'less'} than in the ledger`
    table.log(say`Counted ${formatMoney(command.counted)} in ${ship}'s chest, ${verdict}.`)
  },
)
