import { duesOf } from '@shared/company/ownership/dues-list'
import { accountName } from '@shared/ships/ledger/accounts'
import { inPort } from '../support/table'

/** A cog in port, three parts Ada's and one part Bo's. */
export const owned = (more = {}) => inPort('Cog', { owners: { Ada: 3, Bo: 1 }, ...more })

export const balances = (game, ...owners) => owners.map((owner) => game.balance(owner))

export const shares = (game, ship = 'Gull') =>
  Object.fromEntries(game.ship(ship).holdings.map(({ ownerId, shares }) => [accountName(game.state, ownerId), shares]))

export const owed = (game) => duesOf(game.state).map(({ who, amount }) => `${who} ${amount}`)
