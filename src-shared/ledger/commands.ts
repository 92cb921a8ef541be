import { addEntry } from './add-entry'
import { payOut } from './payout'
import { renameOwner, setShares } from './shares'

export const ledgerCommands = {
  'ledger.add': addEntry,
  'shares.set': setShares,
  'owner.rename': renameOwner,
  payout: payOut,
}
