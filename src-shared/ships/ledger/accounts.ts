import { active, match, pick, plain, requirePresent } from '../../basics/lookup'
import type { Copper } from '../../basics/money/money'
import type { Booking, Summed, Table } from '../../engine/table'
import { balancesOf, type Balances } from '../../records/balances'
import type { Entry, Owner } from '../../records/ledger'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { accountHolders, claimAccountName } from '../ship/ships'
import type { Words } from '../../basics/text/say'

/** The account that all her costs and earnings go through. */
export function chestOf(ship: Ship): string {
  return ship.chestId ?? ship.id
}

export function chestBalance(balances: Balances, ship: Ship): Copper {
  return balances.get(chestOf(ship)) ?? 0
}

/** What her chest will hold once these entries are booked. */
export function chestAfter(balances: Balances, entries: readonly Entry[], ship: Ship): Copper {
  return chestBalance(balances, ship) + chestBalance(balancesOf(entries), ship)
}

/** In a shared chest, an entry says which ship it was for. */
function forShip(ship: Ship | undefined): Pick<Booking, 'shipId'> {
  return ship?.chestId ? { shipId: ship.id } : {}
}

export function pay(ship: Ship, table: Table, amount: Copper, category: string, memo: Words): void {
  table.book({ from: chestOf(ship), to: null, amount, category, memo, ...forShip(ship) })
}

/** Like `pay`, for a cost of each day whose memo counts something, such as the HP repaired. */
export function payDaily(ship: Ship, table: Table, amount: Copper, category: string, summed: Summed): void {
  const memo = summed.memo(summed.count, 1)
  table.book({ from: chestOf(ship), to: null, amount, category, memo, summed, ...forShip(ship) })
}

export function earn(ship: Ship, table: Table, amount: Copper, category: string, memo: Words): void {
  table.book({ from: null, to: chestOf(ship), amount, category, memo, ...forShip(ship) })
}

export function earnDaily(ship: Ship, table: Table, amount: Copper, category: string, summed: Summed): void {
  const memo = summed.memo(summed.count, 1)
  table.book({ from: null, to: chestOf(ship), amount, category, memo, summed, ...forShip(ship) })
}

/** A ship's chest, or an owner's own account. */
export function accountOf(state: Pick<State, 'ships'>, holderId: string): string {
  const ship = state.ships[holderId]
  return ship ? chestOf(ship) : holderId
}

/** Books between ships and owners, by way of the ships' chests. Between two that share one, nothing moves. */
export function move(state: Pick<State, 'ships'>, table: Table, booking: Booking): void {
  const [payer, payee] = [booking.from, booking.to].map((id) => (id === null ? undefined : state.ships[id]))
  const [from, to] = [payer ? chestOf(payer) : booking.from, payee ? chestOf(payee) : booking.to]
  if (from !== to) table.book({ ...forShip(payee), ...forShip(payer), ...booking, from, to })
}

/** Who an entry was between: where one side is a shared chest, the ship that it was for stands in its place. */
export function holdersOf({ ships }: Pick<State, 'ships'>, { from, to, shipId }: Entry): Pick<Entry, 'from' | 'to'> {
  const [isFromChest, isToChest] = [from, to].map((id) => id !== null && Object.hasOwn(ships, id))
  if (!shipId || isFromChest === isToChest) return { from, to }
  return isFromChest ? { from: shipId, to } : { from, to: shipId }
}

/** The id of the ship or owner of that name. */
export function findHolder(state: State, reference: string): string {
  for (const holders of [state.ships, state.owners]) requirePresent(holders, reference)
  return pick(accountHolders(state), reference, 'ship or owner').id
}

export function holderOf(state: Pick<State, 'ships' | 'owners'>, accountId: string): Ship | Owner {
  return (state.ships[accountId] ?? state.owners[accountId])!
}

/** Deleted ships and owners keep their names in the ledger. */
export function accountName(state: Pick<State, 'ships' | 'owners'>, accountId: string): string {
  return holderOf(state, accountId).name
}

/** The owner of that name, with an account opened if she is new. Only a new owner takes `revealed`. */
export function ownerCalled(state: State, name: string, revealed = true): Owner {
  if (Object.hasOwn(state.owners, name)) return state.owners[name]!
  const known = match(active(plain(state.owners)), name)
  if (known) return known
  const id = newId(state, 'owner')
  return (state.owners[id] = { id, name: claimAccountName(state, name), archived: false, revealed })
}
