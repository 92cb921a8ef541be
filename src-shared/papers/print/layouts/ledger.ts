import { formatDay } from '../../../basics/calendar/calendar'
import { readDate } from '../../../basics/calendar/read-date'
import { pick } from '../../../basics/lookup'
import { formatMoney } from '../../../basics/money/money'
import { capitalised, counted, quoted } from '../../../basics/text/words'
import type { Campaign } from '../../../records/campaign'
import type { Entry } from '../../../records/ledger'
import type { State } from '../../../records/state'
import { accountName, accountOf } from '../../../ships/ledger/accounts'
import { ledgerIndexOf } from '../../../ships/ledger/ledger-index'
import { LedgerView, type LedgerFilter, type LedgerLine } from '../../../ships/ledger/view'
import { accountHolders } from '../../../ships/ship/ships'
import { figures, type Handout, type TableText } from '../handout'
import { handoutJob, type Layout } from '../print-job'
import type { PrintRequest } from '../request'
import { marked, refuseSecret } from '../secrets'

const EVERY = { id: 'all', name: 'Every account' }

/** Unmarked, a reversal would pass for a refund. */
const memoOf = ({ memo, reverses }: Entry): string => (reverses ? `Reversal${memo && `: ${memo}`}` : memo)

/** One account's lines with its running balance. `sides` heads the money that came in, and the money that went out. */
export function accountTable(lines: readonly LedgerLine[], sides: [string, string]): TableText {
  return {
    columns: [{ label: 'Date' }, { label: 'For' }, { label: 'Category' }, ...figures(...sides, 'Balance')],
    rows: lines.map(({ entry, date, other, ship, amount, balance }) => [
      date,
      [ship, other, memoOf(entry)].filter(Boolean).join(' · '),
      capitalised(entry.category),
      amount > 0 ? formatMoney(amount) : '',
      amount < 0 ? formatMoney(-amount) : '',
      balance === null ? '' : formatMoney(balance),
    ]),
  }
}

function journalTable({ state }: Campaign, entries: LedgerView['entries']): TableText {
  const nameOf = (account: string | null): string => (account === null ? '' : accountName(state, account))
  return {
    columns: [...['Date', 'From', 'To', 'For', 'Category'].map((label) => ({ label })), ...figures('Amount')],
    rows: entries.map((entry) => [
      formatDay(state.calendar, entry.day),
      nameOf(entry.from),
      nameOf(entry.to),
      memoOf(entry),
      capitalised(entry.category),
      formatMoney(entry.amount),
    ]),
  }
}

function filterOf({ state, ledger }: Campaign, { of, since, until, category, search }: PrintRequest): LedgerFilter {
  const dayOf = (typed?: string): number | null =>
    typed ? readDate(state.calendar, state.day, typed, { lean: 'past' }) : null
  const categories = ledgerIndexOf(ledger)
    .categories()
    .map((name) => ({ id: name, name }))
  return {
    shipId: state.ships[of!]?.id ?? null,
    ownerId: state.owners[of!]?.id ?? null,
    category: category ? pick(categories, category, 'category').id : null,
    since: dayOf(since),
    until: dayOf(until),
    text: search ?? '',
  }
}

function scopeWords(
  { calendar, day }: State,
  entries: readonly Entry[],
  { since, until, category, text }: LedgerFilter,
): string {
  const words = [
    counted(entries.length, 'entry', 'entries'),
    category && `in the category ${category}`,
    text && `with ${quoted(text)}`,
    since == null ? '' : `from ${formatDay(calendar, since)}`,
    // The date can be set back, which leaves entries after today.
    `to ${formatDay(calendar, until ?? Math.max(day, entries.at(-1)?.day ?? day))}`,
  ]
  return words.filter(Boolean).join(' ')
}

function ledgerOf(campaign: Campaign, request: PrintRequest): Handout {
  const { state, balances } = campaign
  const holder = state.ships[request.of!] ?? state.owners[request.of!]
  if (!holder && request.of !== EVERY.id) refuseSecret('that ship or owner')
  const filter = filterOf(campaign, request)
  const view = new LedgerView(campaign, filter)
  const { entries, totals } = view
  const sides: [string, string] = filter.ownerId
    ? ['Taken out', 'Put in']
    : holder
      ? ['In', 'Out']
      : ['Into the chests', 'Out of the chests']
  const facts = [
    { label: sides[0], value: formatMoney(totals.in) },
    { label: sides[1], value: formatMoney(totals.out) },
    ...(holder ? [{ label: 'Balance today', value: formatMoney(balances.get(accountOf(state, holder.id)) ?? 0) }] : []),
  ]
  const table = holder
    ? accountTable(
        entries.map((entry) => view.lineOf(entry)),
        sides,
      )
    : journalTable(campaign, entries)
  return {
    kind: 'Ledger',
    title: holder?.name ?? state.name,
    subtitle: scopeWords(state, entries, filter),
    sections: [
      { kind: 'facts', facts },
      { kind: 'table', ...table },
    ],
  }
}

export const ledger: Layout = {
  label: 'Ledger',
  hint: 'Every entry of a chest, an owner or the whole campaign',
  subject: { noun: 'account', choices: ({ state }) => [EVERY, ...accountHolders(state)] },
  isFiltered: true,
  compose: (campaign, request) => handoutJob(marked(campaign, request, (source) => ledgerOf(source, request))),
}
