import { active } from '../../basics/lookup'
import { formatMoney, type Copper } from '../../basics/money/money'
import { isSame } from '../../basics/same'
import { capitalised, figure } from '../../basics/text/words'
import { openLoans } from '../../company/ownership/loans'
import { openPromises } from '../../company/ownership/promises'
import { holdersWords } from '../../company/ownership/shares'
import { debtsOf } from '../../company/ownership/worth'
import type { ShipSnapshot } from '../../records/notes'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { dutyOf } from '../../ships/crew/duty'
import { rolesWords } from '../../ships/crew/people'
import { chestOf } from '../../ships/ledger/accounts'
import { fittingName } from '../../ships/modifications/fitting'
import { portOf } from '../../ships/ports/ports'
import { UNKNOWN_OWNER, UNKNOWN_PORT } from '../players/known'
import { playersState } from '../players/state'
import { statBlock } from '../stat-block/stat-block'

function factsOf(state: State, ship: Ship, chest: Copper): ShipSnapshot['facts'] {
  const { alerts, vitals, parts } = statBlock(state, ship)
  const ids = (some: (string | null)[]): string[] =>
    some.filter((id): id is string => id !== null && id !== UNKNOWN_OWNER.id && id !== UNKNOWN_PORT.id)
  const debts = [...openLoans(state), ...openPromises(state)].filter(({ from }) => from === ship.id)
  const facts: ShipSnapshot['facts'] = [
    ['Name', ship.name],
    ['Where', portOf(state, ship)?.name ?? 'At sea', ...ids([ship.portId])],
    ['Duty', capitalised(dutyOf(state, ship, rulesOf(state)) || 'in service'), ...ids([ship.carrierId])],
    ['Troubles', alerts.join(', ')],
    ['Chest', formatMoney(chest)],
    ['Owes', debtsOf(state, ship).why, ...ids(debts.map(({ to }) => to))],
    ['Owners', holdersWords(state, ship.holdings), ...ids(ship.holdings.map(({ ownerId }) => ownerId))],
    ...vitals.flatMap(({ key, label, value }): ShipSnapshot['facts'] => (key === 'initiative' ? [] : [[label, value]])),
    ...parts.flatMap(({ name, hp, maxHp, sharesHull }): ShipSnapshot['facts'] =>
      sharesHull ? [] : [[name, hp === null ? 'fitted' : `${figure(hp)}/${figure(maxHp!)} HP`]],
    ),
    ['Modifications', ship.fittings.map((fitting) => fittingName(ship, fitting)).join(', ')],
    ...ship.crew.berths.map(({ personId, roles }): [string, string, string] => [
      state.people[personId]!.name,
      rolesWords(roles) || 'aboard',
      personId,
    ]),
    ...ship.stores.map(({ name, quantity }): [string, string] => [`${name} aboard`, figure(quantity)]),
  ]
  return facts.filter(([, value]) => value !== '')
}

type Balance = (accountId: string) => Copper

export function shipSnapshots(state: State, balance: Balance): Record<string, ShipSnapshot> {
  return Object.fromEntries(
    active(state.ships).map((ship) => [
      ship.id,
      { name: ship.name, isSecret: false, facts: factsOf(state, ship, balance(chestOf(ship))) },
    ]),
  )
}

/** For a game night: each ship as she stands, and as the players know her. */
export function gameNightSnapshots(state: State, balance: Balance): Record<string, ShipSnapshot> {
  const [snapshots, theirs] = [shipSnapshots(state, balance), playersState(state)]
  for (const [id, snapshot] of Object.entries(snapshots)) {
    const known = theirs.ships[id]
    const facts = known && factsOf(theirs, known, balance(chestOf(state.ships[id]!)))
    if (!facts) snapshot.isSecret = true
    else if (!isSame(facts, snapshot.facts)) snapshot.playersFacts = facts
  }
  return snapshots
}
