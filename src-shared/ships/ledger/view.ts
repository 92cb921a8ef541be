import { formatDay } from '../../basics/calendar/calendar'
import type { Copper } from '../../basics/money/money'
import type { Campaign } from '../../records/campaign'
import type { Entry } from '../../records/ledger'
import { accountName, accountOf } from './accounts'
import { DatedEntries, follow } from './dated-entries'
import { flowOf, Sums, type Flow, type IsOurs } from './flows'
import { amountFor, ledgerIndexOf } from './ledger-index'
import { withWords } from './search'

export interface LedgerFilter {
  shipId?: string | null
  ownerId?: string | null
  category?: string | null
  /** The first and last days to show. */
  since?: number | null
  until?: number | null
  /** Every word must be in the memo, the category or a name. */
  text?: string
}

export interface LedgerLine {
  entry: Entry
  date: string
  /** The account that the amount and the balance are seen from. */
  account: string
  /** "To Ada", "From Gull", or empty for the outside world. */
  other: string
  /** The ship that it was for, in a chest that is another's. */
  ship: string
  amount: Copper
  /** The account's whole balance after it, whatever the filter hides. Null in a chest that the chosen ship no longer uses. */
  balance: Copper | null
}

function passing(campaign: Campaign, entries: Entry[], filter: LedgerFilter): Entry[] {
  const { shipId, ownerId, category, since, until, text = '' } = filter
  const chest = shipId && accountOf(campaign.state, shipId)
  const touches = ({ from, to }: Entry, account: string): boolean => from === account || to === account
  return withWords(campaign, entries, text).filter(
    (entry) =>
      (!chest || touches(entry, chest) || touches(entry, shipId) || entry.shipId === shipId) &&
      (!ownerId || touches(entry, ownerId)) &&
      (!category || entry.category === category) &&
      entry.day >= (since ?? -Infinity) &&
      entry.day <= (until ?? Infinity),
  )
}

/** The entries that pass a filter, in date order. It reads the whole ledger once, and afterwards only what is new. */
export class LedgerView {
  /** In and out of the chosen ship's chest, or else the chosen owner's account, or else all the chests together. */
  readonly totals: Flow = { in: 0, out: 0 }
  readonly isOurs: IsOurs
  private readonly dated = new DatedEntries()
  /** Every ship that it has seen, so that an entry undone along with its ship still counts as a chest's. */
  private readonly chests = new Set<string>()
  /** Kept from when a chart first asks. */
  private charted: Sums | undefined
  private readonly changes: ReturnType<typeof follow>

  constructor(
    private campaign: Campaign,
    private readonly filter: LedgerFilter,
  ) {
    const { shipId, ownerId } = filter
    const chosen = shipId ? [accountOf(campaign.state, shipId), shipId] : ownerId ? [ownerId] : null
    this.isOurs = (account) => chosen?.includes(account) ?? this.chests.has(account)
    this.changes = follow(campaign.ledger, campaign.ledger.slice())
    this.catchUp(campaign)
    this.dated.rows = passing(campaign, ledgerIndexOf(campaign.ledger).all.rows, filter)
    for (const entry of this.entries) this.count(entry, 1)
  }

  catchUp(campaign: Campaign): this {
    this.campaign = campaign
    const [gone, come] = this.changes()
    // What is undone may name a ship that has gone with it, so it is looked for, not tested again.
    const undone = gone.filter((entry) => this.entries[this.dated.placeOf(entry)] === entry)
    const booked = come.length > 0 ? passing(campaign, come, this.filter) : []
    for (const id in campaign.state.ships) this.chests.add(id)
    this.dated.update(undone, booked)
    for (const entry of undone) this.count(entry, -1)
    for (const entry of booked) this.count(entry, 1)
    return this
  }

  private count(entry: Entry, direction: 1 | -1): void {
    const flow = flowOf(entry, this.isOurs)
    this.totals.in += direction * flow.in
    this.totals.out += direction * flow.out
    this.charted?.count(entry, flow, direction)
  }

  get sums(): Sums {
    if (this.charted) return this.charted
    const sums = new Sums()
    for (const entry of this.entries) sums.count(entry, flowOf(entry, this.isOurs), 1)
    return (this.charted = sums)
  }

  /** Oldest first. */
  get entries(): readonly Entry[] {
    return this.dated.rows
  }

  lineOf(entry: Entry): LedgerLine {
    const { state, ledger } = this.campaign
    const ends = [entry.from, entry.to].filter((id) => id !== null)
    const chest = this.filter.shipId && accountOf(state, this.filter.shipId)
    const account = ends.find((id) => id === chest) ?? ends.find(this.isOurs) ?? ends[0]!
    const other = ends.find((id) => id !== account)
    const amount = amountFor(account, entry)
    return {
      entry,
      date: formatDay(state.calendar, entry.day),
      account: accountName(state, account),
      other: other ? `${amount < 0 ? 'To' : 'From'} ${accountName(state, other)}` : '',
      ship: entry.shipId ? accountName(state, entry.shipId) : '',
      amount,
      balance: chest && account !== chest ? null : ledgerIndexOf(ledger).balanceAfter(account, entry),
    }
  }
}

/** A filtered ledger as plain figures, oldest first. */
export function filteredLedger(campaign: Campaign, filter: LedgerFilter): { lines: LedgerLine[]; totals: Flow } {
  const view = new LedgerView(campaign, filter)
  return { lines: view.entries.map((entry) => view.lineOf(entry)), totals: view.totals }
}
