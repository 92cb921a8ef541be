import { addEntry } from './add-entry'

export const ledgerCommands = {
  'ledger.add': addEntry,
}
