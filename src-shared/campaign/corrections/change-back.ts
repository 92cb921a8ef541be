import { mergeChests } from '../../company/ownership/chests'
import type { Table } from '../../engine/table'
import type { Trace } from '../../records/corrections'
import type { State } from '../../records/state'
import { berthOf } from '../../ships/crew/people'
import { chestOf } from '../../ships/ledger/accounts'

/** Gives a ship back what she lost in changing hands. Call it once the entries are reversed, as it may move a chest. */
export function changeBack(state: State, { ships = [] }: Trace, table: Table): void {
  for (const { shipId, officers = [], management, chest } of ships) {
    const ship = state.ships[shipId]!
    for (const berth of officers) {
      const person = state.people[berth.personId]
      if (!person || person.archived || berthOf(state, person.id)) continue
      ship.crew.berths.push(structuredClone(berth))
      table.note(`${person.name} is back aboard ${ship.name}.`)
    }
    if (management && !ship.management && ship.service === 'in-service') {
      ship.management = structuredClone(management)
      table.note(`${ship.name} has her hired captain again.`)
    }
    const host = chest && state.ships[chest.was]
    if (host && !host.archived && chestOf(ship) === chest.became && chestOf(host) !== chest.became) {
      mergeChests(state, chest.became, chestOf(host), table)
      table.note(`${ship.name} shares ${host.name}'s chest again.`)
    }
  }
}
