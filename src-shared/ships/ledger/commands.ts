import { addEntry } from './add-entry'
import { countChest } from './count-chest'
import { importEntries } from './import-entries'

export const ledgerCommands = {
  'ledger.add': addEntry,
  'ledger.import': importEntries,
  'chest.count': countChest,
}
