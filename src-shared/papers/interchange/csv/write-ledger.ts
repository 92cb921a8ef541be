import Papa from 'papaparse'
import { formatDay } from '../../../basics/calendar/calendar'
import { COINS, type Copper } from '../../../basics/money/money'
import { counted } from '../../../basics/text/words'
import type { Campaign } from '../../../records/campaign'
import type { Entry } from '../../../records/ledger'
import type { Ship } from '../../../records/ships'
import type { State } from '../../../records/state'
import { accountName } from '../../../ships/ledger/accounts'
import { correctedEntries } from '../../../ships/ledger/corrected'
import { LedgerView } from '../../../ships/ledger/view'
import type { Exported } from '../export-formats'
import { FORMULA } from './cell-text'
import { holderFinder } from './holders'

/** Gold pieces, which a spreadsheet can sum: 1507 copper is 15.07. */
function inGold(amount: Copper): string {
  const coppers = amount % COINS.gp
  return `${(amount - coppers) / COINS.gp}${coppers === 0 ? '' : `.${String(coppers).padStart(2, '0')}`}`
}

export function ledgerCsv(state: State, entries: readonly Entry[]): string {
  const holderCalled = holderFinder(state)
  /** Something deleted whose name has since been taken goes by its id, so that its entries stay its own. */
  const nameOf = (id: string | null): string =>
    id === null ? '' : holderCalled(accountName(state, id)) === id ? accountName(state, id) : id
  const data = entries.map(({ day, from, to, amount, category, memo }) => [
    formatDay(state.calendar, day),
    nameOf(from),
    nameOf(to),
    inGold(amount),
    category,
    memo,
  ])
  const fields = ['Date', 'From', 'To', 'Amount', 'Category', 'Memo']
  const quotes = (cell: string): boolean => /[;\t]/.test(cell)
  return `${Papa.unparse([fields, ...data], { escapeFormulae: FORMULA, quotes })}\r\n`
}

/** Without a byte-order mark, Excel garbles every letter past ASCII. */
export function forSpreadsheets(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv
}

export function exportLedger(campaign: Campaign, ship: Ship | null): Exported {
  const entries = correctedEntries(new LedgerView(campaign, { shipId: ship?.id }).entries)
  const text = ledgerCsv(campaign.state, entries)
  return { text, inFile: forSpreadsheets(text), what: counted(entries.length, 'ledger entry', 'ledger entries') }
}
