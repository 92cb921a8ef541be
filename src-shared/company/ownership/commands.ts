import { described } from '../../engine/rule'
import { addShip } from './add-ship'
import { buyShip, loseShip, sellShip } from './buy-and-sell'
import { setPrisoners } from './capture'
import { ownChest, shareChest } from './chests'
import { deleteShip } from './delete-ship'
import { loanCommands } from './loan-commands'
import { addOwner, ownerArchive, renameOwner } from './owners'
import { promiseCommands } from './promise-commands'
import { recurringCommands } from './recurring-commands'
import { exemptOwner, setShares, transferShares } from './shares'
import { levy, payOut, splitPrize } from './splits'
import { setTerms } from './terms'

export const ownershipCommands = {
  'owner.add': described('Adds an owner, with an account in the ledger.', addOwner),
  'owner.rename': described('Renames an owner.', renameOwner),
  'owner.delete': described('Deletes an owner. An owner who holds shares cannot be deleted.', ownerArchive.delete),
  'owner.restore': described('Restores a deleted owner.', ownerArchive.restore),
  'shares.set': described('Sets who owns a ship. No money moves.', setShares),
  'shares.transfer': described("Sells or gives some of an owner's shares to someone else.", transferShares),
  'shares.exempt': described(
    "Sets whether an owner is left out when money is collected from a ship's owners.",
    exemptOwner,
  ),
  payout: described("Pays money from a ship's chest to her owners, by shares.", payOut),
  levy: described("Collects money from a ship's owners into her chest, by shares.", levy),
  'prize.split': described(
    "Splits prize money: first the crew's cut, then promised percentages, then the owners by shares.",
    splitPrize,
  ),
  'chest.share': described("Makes a ship share another ship's chest. Her money or debt moves into it.", shareChest),
  'chest.leave': described('Gives a ship that shares a chest her own chest again.', ownChest),
  'prisoners.set': described('Sets how many prisoners a ship holds.', setPrisoners),
  'ship.add': described('Adds a ship. She can start with modifications, damage, crew and money.', addShip),
  'ship.buy': described(
    'Buys a ship with money from several buyers, who get shares. Give either `ship`, or `name` and `design`.',
    buyShip,
  ),
  'ship.sell': described('Sells a ship. Her owners share what is left in her chest, or pay its debt.', sellShip),
  'ship.delete': described(
    'Deletes a ship. If she has money or debts, the question `money` asks whether to `keep` or `settle` them.',
    deleteShip,
  ),
  'ship.lose': described(
    'Records that a ship is lost. Her owners share what is left in her chest, or pay its debt.',
    loseShip,
  ),
  'ship.terms': described("Sets a ship's value and her crew's cut of prize money.", setTerms),
  ...promiseCommands,
  ...loanCommands,
  ...recurringCommands,
}
