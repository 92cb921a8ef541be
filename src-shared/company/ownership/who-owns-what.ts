import { active } from '../../basics/lookup'
import { sum, type Copper } from '../../basics/money/money'
import type { Campaign } from '../../records/campaign'
import { accountName } from '../../ships/ledger/accounts'
import type { LedgerFilter } from '../../ships/ledger/view'
import { holdingOf } from './shares'
import { stakesIn, type Stake } from './worth'

const MOST = { ships: 12, owners: 6 }

export interface Ownings {
  ships: string[]
  /** How many lesser ships there are. */
  leftOut: number
  /** What each owner's shares in each of those ships are worth. */
  owners: { name: string; values: Copper[] }[]
}

/** The ships that are worth most, each divided among the largest owners and then all the others as one. */
export function whoOwnsWhat({ state, balances }: Campaign, { shipId, ownerId }: LedgerFilter): Ownings {
  const owned = active(state.ships)
    .filter(
      (ship) => ship.holdings.length > 0 && (!shipId || ship.id === shipId) && (!ownerId || holdingOf(ship, ownerId)),
    )
    .map((ship) => ({ name: ship.name, stakes: stakesIn(state, balances, ship) }))
  const worthOf = (stakes: Stake[]): Copper => sum(stakes.map(({ worth }) => worth))
  const ships = owned.sort((a, b) => worthOf(b.stakes) - worthOf(a.stakes)).slice(0, MOST.ships)
  const totals = new Map<string, Copper>()
  for (const { ownerId, worth } of ships.flatMap(({ stakes }) => stakes))
    totals.set(ownerId, (totals.get(ownerId) ?? 0) + worth)
  const ranked = [...totals.keys()].sort((a, b) => totals.get(b)! - totals.get(a)!)
  const others = ranked.splice(MOST.owners)
  const groups = [...ranked.map((id) => [id]), ...(others.length > 0 ? [others] : [])]
  return {
    ships: ships.map(({ name }) => name),
    leftOut: owned.length - ships.length,
    owners: groups.map((ids) => ({
      name: ids.length > 1 ? `${ids.length} others` : accountName(state, ids[0]!),
      values: ships.map(({ stakes }) => worthOf(stakes.filter((stake) => ids.includes(stake.ownerId)))),
    })),
  }
}
