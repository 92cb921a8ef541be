import { reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { say, type Words } from '../../basics/text/say'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { shipArchive } from '../../ships/ship/keep-ship'
import { findShip } from '../../ships/ship/ships'
import { chestMates, leaveChest } from './chests'
import { openDuesWords } from './dues'
import { closeHerAffairs, settleChest } from './hand-over'

/** The money that would go out of view with her. A shared chest stays in view, with the other ships. */
function moneyLeft(state: State, ship: Ship, table: Table): Words {
  const held = chestMates(state, ship).length > 1 ? 0 : table.balance(chestOf(ship))
  const chest = held < 0 ? `Her chest is ${formatMoney(-held)} in debt.` : `Her chest holds ${formatMoney(held)}.`
  const dues = openDuesWords(state, ship.id)
  return held === 0 ? dues : say`${chest}${String(dues) && ' '}${dues}`
}

/** Unless the GM settles her money first, it waits as it is until she is restored. */
export const deleteShip = rule({ ship: reference }, (state, command, table, past) => {
  const ship = findShip(state, command.ship)
  const left = moneyLeft(state, ship, table)
  const remove = (more: Words): void =>
    shipArchive.delete.run(state, { ship: ship.id }, { ...table, log: (line) => table.log(say`${line}${more}`) }, past)
  if (String(left) === '') return remove('')

  const rest = ship.holdings.length > 0 ? 'her owners share the rest' : 'remove the rest from the ledger'
  const answer = table.ask({
    name: 'money',
    text: `${ship.name} has money that is not settled. ${left}`,
    options: [
      { id: 'keep', label: 'Delete her, and keep all this until she is restored' },
      { id: 'settle', label: `Settle first: pay her debts, and ${rest}` },
    ],
  })
  if (answer === 'keep') return remove(say` ${left} Restore her to settle this.`)
  leaveChest(state, ship, table)
  closeHerAffairs(state, ship, true, table)
  settleChest(state, ship, table)
  remove(' Her debts and her chest were settled first.')
})
