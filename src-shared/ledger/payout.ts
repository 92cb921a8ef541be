import { reference } from '../campaign/fields'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import { formatMoney, sum } from '../money/money'
import { amount } from '../money/read-money'
import { split } from '../money/split'
import { findShip } from '../ships/ships'
import { counted, figure } from '../text/words'
import { accountName, chestOf } from './accounts'

export const payOut = rule({ ship: reference, amount }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  if (ship.holdings.length === 0) refuse(`${ship.name} has no owners to pay. Give her some first.`)
  const allShares = sum(ship.holdings.map((holding) => holding.shares))
  split(command.amount, ship.holdings).forEach(({ amount, hasOddCopper }, place) => {
    const holding = ship.holdings[place]!
    const part = `${figure(holding.shares)} of ${counted(allShares, 'share')}`
    if (hasOddCopper) holding.oddCoppers++
    table.book({ from: chestOf(ship), to: holding.ownerId, amount, category: 'payout', memo: part })
    table.note(
      `${accountName(state, holding.ownerId)}, with ${part}: ${formatMoney(amount)}${hasOddCopper ? ', including an odd copper' : ''}.`,
    )
  })
  table.log(
    `${ship.name} paid out ${formatMoney(command.amount)} to her ${ship.holdings.length === 1 ? 'owner' : 'owners'}.`,
  )
})
