import type { Campaign } from '../campaign/campaign'
import { active } from '../campaign/lookup'
import { accountName } from '../ledger/accounts'
import type { LedgerFilter } from '../ledger/view'
import { sum, type Copper } from '../money/money'
import { holdingOf } from './shares'
import { stakesIn } from './worth'

const MOST = { ships: 12, owners: 6 }

export interface Ownings {
  ships: string[]
  /** What each owner's shares in each of those ships are worth. */
  owners: { name: string; values: Copper[] }[]
}

/** The largest by their totals, and then all the others as one. */
function leading<Thing>(things: Thing[], totalOf: (thing: Thing) => number, most: number): Thing[][] {
  const sorted = things.toSorted((a, b) => totalOf(b) - totalOf(a))
  const groups = sorted.slice(0, most).map((thing) => [thing])
  return sorted.length > most ? [...groups, sorted.slice(most)] : groups
}

export function whoOwnsWhat({ state, balances }: Campaign, { shipId, ownerId }: LedgerFilter): Ownings {
  const owned = active(state.ships)
    .filter(
      (ship) => ship.holdings.length > 0 && (!shipId || ship.id === shipId) && (!ownerId || holdingOf(ship, ownerId)),
    )
    .map((ship) => ({ name: ship.name, stakes: stakesIn(state, balances, ship) }))
  const totals = new Map<string, Copper>()
  for (const { ownerId, worth } of owned.flatMap(({ stakes }) => stakes))
    totals.set(ownerId, (totals.get(ownerId) ?? 0) + worth)
  const ships = leading(owned, ({ stakes }) => sum(stakes.map(({ worth }) => worth)), MOST.ships)
  const owners = leading([...totals.keys()], (id) => totals.get(id)!, MOST.owners)
  return {
    ships: ships.map((group) => (group.length > 1 ? `${group.length} others` : group[0]!.name)),
    owners: owners.map((ids) => ({
      name: ids.length > 1 ? `${ids.length} others` : accountName(state, ids[0]!),
      values: ships.map((group) =>
        sum(group.flatMap(({ stakes }) => stakes.map((stake) => (ids.includes(stake.ownerId) ? stake.worth : 0)))),
      ),
    })),
  }
}
