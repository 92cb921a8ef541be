import { active } from '../campaign/lookup'
import type { State } from '../campaign/state'
import { dutyOf } from '../crew/duty'
import { rolesWords } from '../crew/people'
import { isEnemy } from '../fleets/fleets'
import { chestOf } from '../ledger/accounts'
import { fittingName } from '../modifications/fitting'
import { formatMoney, type Copper } from '../money/money'
import { holdersWords } from '../ownership/shares'
import { debtsOf } from '../ownership/worth'
import { portOf } from '../ports/ports'
import { rulesOf } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import { statBlock } from '../stat-block/stat-block'
import { capitalised, figure } from '../text/words'
import type { Likeness } from './schema'

function factsOf(state: State, ship: Ship, chest: Copper): Likeness['facts'] {
  const { alerts, vitals, parts } = statBlock(state, ship)
  const facts: Likeness['facts'] = [
    ['Name', ship.name],
    ['Where', portOf(state, ship)?.name ?? 'At sea'],
    ['Duty', capitalised(dutyOf(state, ship, rulesOf(state)) || 'in service')],
    ['Troubles', alerts.join(', ')],
    ['Chest', formatMoney(chest)],
    ['Owes', debtsOf(state, ship).why],
    ['Owners', holdersWords(state, ship.holdings)],
    ...vitals.flatMap(({ key, label, value }): Likeness['facts'] => (key === 'initiative' ? [] : [[label, value]])),
    ...parts.flatMap(({ name, hp, maxHp, sharesHull }): Likeness['facts'] =>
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

export function likenessesOf(state: State, balance: (accountId: string) => Copper): Record<string, Likeness> {
  return Object.fromEntries(
    active(state.ships).map((ship) => [
      ship.id,
      { name: ship.name, isSecret: isEnemy(state, ship), facts: factsOf(state, ship, balance(chestOf(ship))) },
    ]),
  )
}
