import { mustExist, numberingFaults, type Faults } from '../../basics/invariants'
import { quoted } from '../../basics/text/words'
import type { Campaign } from '../../records/campaign'

export function* ledgerFaults({ state, ledger, log, balances }: Campaign): Faults {
  yield* numberingFaults(ledger, 'ledger')
  const accounts = { ...state.ships, ...state.owners }
  for (const [id, balance] of balances) {
    const place = Object.hasOwn(accounts, id) ? -1 : ledger.findIndex(({ from, to }) => from === id || to === id)
    yield* mustExist(accounts, id, 'ship or owner', `ledger.${place}`)
    if (!Number.isSafeInteger(balance)) yield ['ledger', `gives ${quoted(id)} a balance too large to count`]
  }
  const unlogged = ledger.findIndex(({ logId }) => logId < 1 || logId > log.length)
  if (unlogged >= 0) yield [`ledger.${unlogged}.logId`, 'names a line that is not in the log']
  const tagged = ledger.find(({ shipId }) => shipId !== undefined && !Object.hasOwn(state.ships, shipId))
  if (tagged) yield* mustExist(state.ships, tagged.shipId!, 'ship', `ledger.${tagged.id - 1}.shipId`)
}
