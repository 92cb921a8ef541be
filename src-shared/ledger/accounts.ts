import { active, match, pick, plain } from '../campaign/lookup'
import { newId, type State } from '../campaign/state'
import type { Table } from '../campaign/table'
import type { Copper } from '../money/money'
import type { Ship } from '../ships/schema'
import { accountHolders, claimAccountName } from '../ships/ships'
import type { Balances } from './balances'
import type { Owner } from './schema'

/** The account that all her costs and earnings go through. */
export function chestOf(ship: Ship): string {
  return ship.id
}

export function chestBalance(balances: Balances, ship: Ship): Copper {
  return balances.get(chestOf(ship)) ?? 0
}

export function pay(ship: Ship, table: Table, amount: Copper, category: string, memo: string): void {
  table.book({ from: chestOf(ship), to: null, amount, category, memo })
}

export function earn(ship: Ship, table: Table, amount: Copper, category: string, memo: string): void {
  table.book({ from: null, to: chestOf(ship), amount, category, memo })
}

/** A ship's chest or an owner's account. */
export function findAccount(state: State, reference: string): string {
  const { id } = pick(accountHolders(state), reference, 'ship or owner')
  const ship = state.ships[id]
  return ship ? chestOf(ship) : id
}

/** Deleted ships and owners keep their names in the ledger. */
export function accountName(state: Pick<State, 'ships' | 'owners'>, accountId: string): string {
  return (state.ships[accountId] ?? state.owners[accountId])!.name
}

/** The owner of that name, with an account opened if she is new. */
export function ownerCalled(state: State, name: string): Owner {
  const known = match(active(plain(state.owners)), name)
  if (known) return known
  const id = newId(state, 'owner')
  return (state.owners[id] = { id, name: claimAccountName(state, name), archived: false })
}
