import { name, reference } from '../../basics/fields'
import { active, find, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { listed } from '../../basics/text/words'
import { archiveRules } from '../../engine/archive'
import { rule } from '../../engine/rule'
import { ownerCalled } from '../../ships/ledger/accounts'
import { accountHolders, claimAccountName } from '../../ships/ship/ships'
import { openDuesWords } from './dues'
import { holdingOf } from './shares'
import { say } from '../../basics/text/say'

export const addOwner = rule({ name }, (state, command, table) => {
  const owner = ownerCalled(state, claimAccountName(state, command.name))
  table.log(say`Added the owner ${owner}.`)
})

export const renameOwner = rule({ owner: reference, name }, (state, command, table) => {
  const owner = find(state.owners, command.owner, 'owner')
  table.log(say`Renamed the owner ${owner} to ${command.name}.`)
  owner.name = claimAccountName(state, command.name, owner.id)
})

export const ownerArchive = archiveRules({
  field: 'owner',
  things: (state) => state.owners,
  rivals: accountHolders,
  leaving(state, owner) {
    const held = active(plain(state.ships)).flatMap((ship) => (holdingOf(ship, owner.id) ? [ship.name] : []))
    if (held.length > 0) refuse(`${owner.name} holds shares in ${listed(held)}. Transfer them first.`)
    const dues = openDuesWords(state, owner.id)
    return String(dues) && say`${dues} Restore the owner to settle this.`
  },
})
