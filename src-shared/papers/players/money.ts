import { cached } from '../../basics/cache'
import type { Balances } from '../../records/balances'
import { Entry } from '../../records/ledger'
import { Loan, Promised, Recurring, type Parties } from '../../records/ownership'
import type { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { byId, copying } from './copy'
import { knownAt, canTell, ifKnown, knownIn, UNKNOWN_OWNER, type Known } from './known'
import { openPromises } from '../../company/ownership/promises'
import { openLoans } from '../../company/ownership/loans'
import { runningRecurring } from '../../company/ownership/dues'

const copyEntry = copying(Entry, ['day', 'amount'])
const copyPromise = copying(Promised, ['id', 'owed', 'percent', 'isStanding', 'dueDay', 'category'])
const copyLoan = copying(Loan, [
  'id',
  'principal',
  'interest',
  'rate',
  'instalment',
  'paysInterest',
  'daysLeft',
  'dueDay',
])
const copyRecurring = copying(Recurring, ['id', 'amount', 'category', 'everyDays', 'daysLeft', 'inPortOnly', 'isEnded'])

/** Each account that the players can read, and the id that it has for them. A secret ship's chest takes the id of a known ship that shares it. */
export const openAccounts = cached(
  (state: State): ReadonlyMap<string, string> => {
    const known = knownIn(state)
    const ids = [...Object.keys(state.ships), ...Object.keys(state.owners)].filter((id) => known.has(id))
    const accounts = new Map(ids.map((id) => [id, id]))
    for (const ship of Object.values(state.ships))
      if (known.has(ship.id) && !accounts.has(chestOf(ship))) accounts.set(chestOf(ship), ship.id)
    return accounts
  },
  { isFixed: Object.isFrozen },
)

export function knownBalances(state: State, balances: Balances): Balances {
  const theirs: Balances = new Map()
  for (const [id, shownAs] of openAccounts(state))
    theirs.set(shownAs, (theirs.get(shownAs) ?? 0) + (balances.get(id) ?? 0))
  return theirs
}

/** The GM types some categories, so that of a dealing with someone secret is not shown. */
const UNKNOWN_CATEGORY = 'other'

/**
 * A dealing with a secret ship or owner keeps its amount, so that the balance adds up, and loses the name, the category
 * and the memo. A captured ship's entries from before become one opening balance.
 */
export function knownEntries(state: State, ledger: readonly Entry[]): Entry[] {
  const accounts = openAccounts(state)
  const entries: Entry[] = []
  const places = new Map<number | undefined, number>()
  const pasts = new Map<string, { day: number; amount: number }>()
  function openChests(lineId: number): void {
    for (const [id, { day, amount }] of pasts) {
      if (state.ships[id]!.secretUntil >= lineId) continue
      const [from, to] = amount < 0 ? [id, null] : [null, id]
      const entry = { id: entries.length + 1, day, from, to, amount: Math.abs(amount), logId: 0 }
      if (amount !== 0) entries.push({ ...entry, category: 'opening balance', memo: '' })
      pasts.delete(id)
    }
  }

  for (const entry of ledger) {
    openChests(entry.logId)
    const known = knownAt(state, entry.logId)
    const [from, to] = [entry.from, entry.to].map((id, side) => {
      if (id === null || !accounts.has(id)) return null
      if (known.has(id) || !knownIn(state).has(id)) return accounts.get(id)!
      const { day = entry.day, amount = 0 } = pasts.get(id) ?? {}
      pasts.set(id, { day: Math.max(day, entry.day), amount: amount + (side === 0 ? -entry.amount : entry.amount) })
      return null
    })
    if (from === to) continue
    const shipId = ifKnown(known, entry.shipId ?? null)
    // In a secret ship's chest, an entry that was for a known ship is her own.
    const isOpen = (id: string | null): boolean => id === null || known.has(id) || (shipId !== null && accounts.has(id))
    const isAmongKnown = isOpen(entry.from) && isOpen(entry.to) && (!entry.shipId || shipId)
    const reverses = places.get(entry.reverses)
    places.set(entry.id, entries.length + 1)
    entries.push({
      id: entries.length + 1,
      ...copyEntry(entry),
      from: from ?? null,
      to: to ?? null,
      category: isAmongKnown ? entry.category : UNKNOWN_CATEGORY,
      memo: isAmongKnown && canTell(known, entry) ? entry.memo : '',
      ...(shipId && { shipId }),
      ...(reverses && { reverses }),
      logId: 0,
    })
  }
  openChests(Infinity)
  return entries
}

type Due = Parties & { memo: string; mentions?: string[] | undefined; isForGm?: true | undefined }

/** Those of the open debts that have a known ship or owner on one side at least. */
function duesKnown<Kind extends Due, Terms>(
  state: State,
  known: Known,
  dues: Kind[],
  copy: (due: Kind) => Terms,
): (Terms & Omit<Due, 'mentions' | 'isForGm'>)[] {
  return dues.flatMap((due) => {
    const [from, to] = [ifKnown(known, due.from), ifKnown(known, due.to)]
    if (from === null && to === null) return []
    if (from === due.from && to === due.to)
      return [{ ...copy(due), from, to, outsider: due.outsider, memo: canTell(known, due) ? due.memo : '' }]
    // Nothing is owed to or by someone who has been deleted.
    const secretId = (from === null ? due.from : due.to)!
    if ((state.ships[secretId] ?? state.owners[secretId])!.archived) return []
    const category = 'category' in due && { category: UNKNOWN_CATEGORY }
    return [{ ...copy(due), ...category, from, to, outsider: UNKNOWN_OWNER.name.toLowerCase(), memo: '' }]
  })
}

export function knownDues(state: State, known: Known): Pick<State, 'promises' | 'loans' | 'recurring'> {
  const promises = duesKnown(state, known, openPromises(state), (promise) => ({
    ...copyPromise(promise),
    nextPort: promise.nextPort && known.has(promise.nextPort.shipId) ? promise.nextPort : null,
  }))
  return {
    promises: byId(promises),
    loans: byId(duesKnown(state, known, openLoans(state), copyLoan)),
    recurring: byId(duesKnown(state, known, runningRecurring(state), copyRecurring)),
  }
}
