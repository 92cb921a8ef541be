import { described } from '../../engine/rule'
import { addEntry } from './add-entry'
import { countChest } from './count-chest'
import { importEntries } from './import-entries'

export const ledgerCommands = {
  'ledger.add': described('Adds an entry to the ledger.', addEntry),
  'ledger.import': described('Adds many entries to the ledger in one step.', importEntries),
  'chest.count': described(
    'Sets a chest to the amount that was counted in it. One entry records the difference.',
    countChest,
  ),
}
