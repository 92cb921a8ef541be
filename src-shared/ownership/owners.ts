import { archiveRules } from '../campaign/archive'
import { name, reference } from '../campaign/fields'
import { active, find, plain } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import { ownerCalled } from '../ledger/accounts'
import { accountHolders, claimAccountName } from '../ships/ships'
import { listed } from '../text/words'
import { holdingOf } from './shares'

export const addOwner = rule({ name }, (state, command, table) => {
  const owner = ownerCalled(state, claimAccountName(state, command.name))
  table.log(`Opened an account for ${owner.name}.`)
})

export const renameOwner = rule({ owner: reference, name }, (state, command, table) => {
  const owner = find(state.owners, command.owner, 'owner')
  table.log(`Renamed the owner ${owner.name} to ${command.name}.`)
  owner.name = claimAccountName(state, command.name, owner.id)
})

export const ownerArchive = archiveRules({
  field: 'owner',
  things: (state) => state.owners,
  rivals: accountHolders,
  leaving(state, owner) {
    const held = active(plain(state.ships)).flatMap((ship) => (holdingOf(ship, owner.id) ? [ship.name] : []))
    return held.length > 0 ? refuse(`${owner.name} holds shares in ${listed(held)}. Transfer them first.`) : ''
  },
})
