import { cached } from '../../basics/cache'
import type { Balances } from '../../records/balances'
import { Entry } from '../../records/ledger'
import { Loan, Promised, Recurring, type Parties } from '../../records/ownership'
import type { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { byId, copying } from './copy'
import { canTell, ifKnown, knownIn, UNKNOWN_OWNER, type Known } from './known'

const copyEntry = copying(Entry, ['day', 'amount', 'category'])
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

/** A dealing with a secret ship or owner keeps its amount, so that the balance adds up, and loses the name and the memo. */
export function knownEntries(state: State, ledger: readonly Entry[]): Entry[] {
  const [known, accounts] = [knownIn(state), openAccounts(state)]
  const entries: Entry[] = []
  const places = new Map<number | undefined, number>()
  for (const entry of ledger) {
    const [from, to] = [entry.from, entry.to].map((id) => (id === null ? null : (accounts.get(id) ?? null)))
    if (from === to) continue
    const shipId = ifKnown(known, entry.shipId ?? null)
    // In a secret ship's chest, an entry that was for a known ship is her own.
    const isOpen = (id: string | null): boolean => id === null || known.has(id) || (shipId !== null && accounts.has(id))
    const isTold = isOpen(entry.from) && isOpen(entry.to) && (!entry.shipId || shipId) && canTell(known, entry)
    const reverses = places.get(entry.reverses)
    places.set(entry.id, entries.length + 1)
    entries.push({
      id: entries.length + 1,
      ...copyEntry(entry),
      from: from ?? null,
      to: to ?? null,
      memo: isTold ? entry.memo : '',
      ...(shipId && { shipId }),
      ...(reverses && { reverses }),
      logId: 0,
    })
  }
  return entries
}

type Due = Parties & { memo: string; mentions?: string[] | undefined; isForGm?: true | undefined }

/** Those with a known ship or owner on one side at least. */
function duesKnown<Kind extends Due, Terms>(
  state: State,
  known: Known,
  dues: Record<string, Kind>,
  copy: (due: Kind) => Terms,
): (Terms & Omit<Due, 'mentions' | 'isForGm'>)[] {
  return Object.values(dues).flatMap((due) => {
    const [from, to] = [ifKnown(known, due.from), ifKnown(known, due.to)]
    if (from === null && to === null) return []
    if (from === due.from && to === due.to)
      return [{ ...copy(due), from, to, outsider: due.outsider, memo: canTell(known, due) ? due.memo : '' }]
    // Nothing is owed to or by someone who has been deleted.
    const secretId = (from === null ? due.from : due.to)!
    if ((state.ships[secretId] ?? state.owners[secretId])!.archived) return []
    return [{ ...copy(due), from, to, outsider: UNKNOWN_OWNER.name.toLowerCase(), memo: '' }]
  })
}

export function knownDues(state: State, known: Known): Pick<State, 'promises' | 'loans' | 'recurring'> {
  const promises = duesKnown(state, known, state.promises, (promise) => ({
    ...copyPromise(promise),
    nextPort: promise.nextPort && known.has(promise.nextPort.shipId) ? promise.nextPort : null,
  }))
  return {
    promises: byId(promises),
    loans: byId(duesKnown(state, known, state.loans, copyLoan)),
    recurring: byId(duesKnown(state, known, state.recurring, copyRecurring)),
  }
}
