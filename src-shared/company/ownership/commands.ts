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
  'owner.add': addOwner,
  'owner.rename': renameOwner,
  'owner.delete': ownerArchive.delete,
  'owner.restore': ownerArchive.restore,
  'shares.set': setShares,
  'shares.transfer': transferShares,
  'shares.exempt': exemptOwner,
  payout: payOut,
  levy,
  'prize.split': splitPrize,
  'chest.share': shareChest,
  'chest.leave': ownChest,
  'prisoners.set': setPrisoners,
  'ship.add': addShip,
  'ship.buy': buyShip,
  'ship.sell': sellShip,
  'ship.delete': deleteShip,
  'ship.lose': loseShip,
  'ship.terms': setTerms,
  ...promiseCommands,
  ...loanCommands,
  ...recurringCommands,
}
