import { formatDay } from '../calendar/calendar'
import type { Campaign } from '../campaign/campaign'
import type { Copper } from '../money/money'
import { searchTexts } from '../text/search-texts'
import { folded } from '../text/words'
import { accountName, accountOf } from './accounts'
import { amountFor, booksOf } from './books'
import { DatedEntries, follow } from './dated-entries'
import { flowOf, type Flow, type IsOurs } from './flows'
import type { Entry } from './schema'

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
  /** The account's whole balance after it, whatever the filter hides. */
  balance: Copper
}

const textsOf = searchTexts<Entry>(({ memo, category }) => `${memo} ${category}`)

function testOf(
  { state, ledger }: Campaign,
  { shipId, ownerId, category, since, until, text = '' }: LedgerFilter,
): (entry: Entry) => boolean {
  const chest = shipId && accountOf(state, shipId)
  const textOf = textsOf(ledger)
  const holders = text === '' ? [] : [...Object.values(state.ships), ...Object.values(state.owners)]
  const words = folded(text)
    .split(' ')
    .map((word) => ({
      word,
      named: new Set<unknown>(holders.flatMap(({ id, name }) => (folded(name).includes(word) ? [id] : []))),
    }))
  const isFound = (entry: Entry): boolean => {
    for (const { word, named } of words) {
      if (textOf(entry).includes(word)) continue
      if (named.size === 0 || !(named.has(entry.from) || named.has(entry.to) || named.has(entry.shipId))) return false
    }
    return true
  }
  const touches = ({ from, to }: Entry, account: string): boolean => from === account || to === account
  return (entry) =>
    (!chest || touches(entry, chest) || touches(entry, shipId) || entry.shipId === shipId) &&
    (!ownerId || touches(entry, ownerId)) &&
    (!category || entry.category === category) &&
    entry.day >= (since ?? -Infinity) &&
    entry.day <= (until ?? Infinity) &&
    (text === '' || isFound(entry))
}

/** The entries that pass a filter, in date order. It reads the whole ledger once, and afterwards only what is new. */
export class LedgerView {
  /** In and out of the chosen ship's chest, or else the chosen owner's account, or else all the chests together. */
  readonly totals: Flow = { in: 0, out: 0 }
  readonly isOurs: IsOurs
  private readonly dated = new DatedEntries()
  /** Every ship that it has seen, so that an entry undone along with its ship still counts as a chest's. */
  private readonly chests = new Set<string>()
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
    this.dated.rows = booksOf(campaign.ledger).all.rows.filter(testOf(campaign, filter))
    for (const entry of this.entries) this.count(entry, 1)
  }

  catchUp(campaign: Campaign): this {
    this.campaign = campaign
    const [gone, come] = this.changes()
    // What is undone may name a ship that has gone with it, so it is looked for, not tested again.
    const undone = gone.filter((entry) => this.entries[this.dated.placeOf(entry)] === entry)
    const booked = come.length > 0 ? come.filter(testOf(campaign, this.filter)) : []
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
  }

  /** Oldest first. */
  get entries(): readonly Entry[] {
    return this.dated.rows
  }

  lineOf(entry: Entry): LedgerLine {
    const { state, ledger } = this.campaign
    const ends = [entry.from, entry.to].filter((id) => id !== null)
    const account = ends.find(this.isOurs) ?? ends[0]!
    const other = ends.find((id) => id !== account)
    const amount = amountFor(account, entry)
    return {
      entry,
      date: formatDay(state.calendar, entry.day),
      account: accountName(state, account),
      other: other ? `${amount < 0 ? 'To' : 'From'} ${accountName(state, other)}` : '',
      ship: entry.shipId ? accountName(state, entry.shipId) : '',
      amount,
      balance: booksOf(ledger).balanceAfter(account, entry),
    }
  }
}

/** A filtered ledger as plain figures, oldest first. */
export function filteredLedger(campaign: Campaign, filter: LedgerFilter): { lines: LedgerLine[]; totals: Flow } {
  const view = new LedgerView(campaign, filter)
  return { lines: view.entries.map((entry) => view.lineOf(entry)), totals: view.totals }
}
