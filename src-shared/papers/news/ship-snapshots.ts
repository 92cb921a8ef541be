import { active } from '../../basics/lookup'
import { formatMoney, type Copper } from '../../basics/money/money'
import { capitalised, figure } from '../../basics/text/words'
import { holdersWords } from '../../company/ownership/shares'
import { debtsOf } from '../../company/ownership/worth'
import type { ShipSnapshot } from '../../records/notes'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { dutyOf } from '../../ships/crew/duty'
import { rolesWords } from '../../ships/crew/people'
import { isEnemy } from '../../ships/fleets/fleets'
import { chestOf } from '../../ships/ledger/accounts'
import { fittingName } from '../../ships/modifications/fitting'
import { portOf } from '../../ships/ports/ports'
import { statBlock } from '../stat-block/stat-block'

function factsOf(state: State, ship: Ship, chest: Copper): ShipSnapshot['facts'] {
  const { alerts, vitals, parts } = statBlock(state, ship)
  const facts: ShipSnapshot['facts'] = [
    ['Name', ship.name],
    ['Where', portOf(state, ship)?.name ?? 'At sea'],
    ['Duty', capitalised(dutyOf(state, ship, rulesOf(state)) || 'in service')],
    ['Troubles', alerts.join(', ')],
    ['Chest', formatMoney(chest)],
    ['Owes', debtsOf(state, ship).why],
    ['Owners', holdersWords(state, ship.holdings)],
    ...vitals.flatMap(({ key, label, value }): ShipSnapshot['facts'] => (key === 'initiative' ? [] : [[label, value]])),
    ...parts.flatMap(({ name, hp, maxHp, sharesHull }): ShipSnapshot['facts'] =>
      sharesHull ? [] : [[name, hp === null ? 'fitted' : `${figure(hp)}/${figure(maxHp!)} HP`]],
    ),
    ['Refits', ship.fittings.map((fitting) => fittingName(ship, fitting)).join(', ')],
    ...ship.crew.berths.map(({ personId, roles }): [string, string] => [
      state.people[personId]!.name,
      rolesWords(roles) || 'aboard',
    ]),
    ...ship.stores.map(({ name, quantity }): [string, string] => [`${name} aboard`, figure(quantity)]),
  ]
  return facts.filter(([, value]) => value !== '')
}

export function shipSnapshots(state: State, balance: (accountId: string) => Copper): Record<string, ShipSnapshot> {
  return Object.fromEntries(
    active(state.ships).map((ship) => [
      ship.id,
      { name: ship.name, isSecret: isEnemy(state, ship), facts: factsOf(state, ship, balance(chestOf(ship))) },
    ]),
  )
}
