import { captureShip, setPrisoners } from './capture'
import { ownChest, shareChest } from './chests'
import { addOwner, ownerArchive, renameOwner } from './owners'
import { exemptOwner, setShares, transferShares } from './shares'
import { levy, payOut, splitPrize } from './splits'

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
  'ship.capture': captureShip,
  'prisoners.set': setPrisoners,
}
