import * as z from 'zod'
import { name, positiveCount, reference } from '../campaign/fields'
import { find } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import type { State } from '../campaign/state'
import type { Ship } from '../ships/schema'
import { claimAccountName, findShip } from '../ships/ships'
import { counted, listed } from '../text/words'
import { accountName, ownerCalled } from './accounts'

const MOST_OWNERS = 200

/** Owners' names, new or known, and the shares that each holds. */
export const sharesByName = z
  .record(name, positiveCount)
  .refine((shares) => Object.keys(shares).length <= MOST_OWNERS, `A ship can have at most ${MOST_OWNERS} owners.`)

export function setHoldings(state: State, ship: Ship, shares: Record<string, number>): void {
  const oddCoppers = new Map(ship.holdings.map((holding) => [holding.ownerId, holding.oddCoppers]))
  ship.holdings = []
  for (const [given, held] of Object.entries(shares)) {
    const owner = ownerCalled(state, given)
    if (ship.holdings.some((holding) => holding.ownerId === owner.id))
      refuse(`${owner.name} is listed twice among ${ship.name}'s owners.`)
    ship.holdings.push({ ownerId: owner.id, shares: held, oddCoppers: oddCoppers.get(owner.id) ?? 0 })
  }
}

export const setShares = rule({ ship: reference, owners: sharesByName }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  setHoldings(state, ship, command.owners)
  const owners = ship.holdings.map(
    ({ ownerId, shares }) => `${accountName(state, ownerId)} (${counted(shares, 'share')})`,
  )
  table.log(owners.length > 0 ? `${ship.name} belongs to ${listed(owners)}.` : `${ship.name} has no owners.`)
})

export const renameOwner = rule({ owner: reference, name }, (state, command, table) => {
  const owner = find(state.owners, command.owner, 'owner')
  table.log(`Renamed the owner ${owner.name} to ${command.name}.`)
  owner.name = claimAccountName(state, command.name, owner.id)
})
