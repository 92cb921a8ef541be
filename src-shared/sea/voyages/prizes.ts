import { reference } from '../../basics/fields'
import { captureFields, capture } from '../../company/ownership/capture'
import { sharesByName } from '../../company/ownership/shares'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { MOST } from '../../records/voyages'
import { moveTo, portOf } from '../../ships/ports/ports'
import { findShip } from '../../ships/ship/ships'
import { memberFor, unfitWords, voyageOf } from './voyages'
import { standstillWords } from './way'

/** A prize at sea keeps company with her captor, on a voyage or into port, if she can make way. */
export function followCaptor(state: State, prize: Ship, captor: Ship, table: Table): void {
  const [port, voyage] = [portOf(state, captor), voyageOf(state, captor)]
  if (!(port ?? voyage) || unfitWords(prize) || portOf(state, prize) || voyageOf(state, prize)) return
  const standstill = standstillWords(prize, table.rules)
  if (standstill) return table.note(`${standstill} She stays where she lies.`)
  if (port) return table.note(`${prize.name} followed ${captor.name}, and ${moveTo(state, prize, port)}.`)

  const { name, members } = state.voyages[voyage!.id]!
  const formerPlace = members.findIndex(({ shipId }) => shipId === prize.id)
  const place = formerPlace < 0 ? members.length : formerPlace
  if (place === MOST.ships) return table.note(`${name} has no room for another ship, so ${prize.name} stays behind.`)
  members[place] = memberFor(state, prize)
  table.note(`${prize.name} sails in company with ${captor.name}, on ${name}.`)
}

export const captureShip = rule(
  { ship: reference, by: reference, ...captureFields, owners: sharesByName.optional() },
  (state, { ship, by, ...terms }, table) => {
    const [prize, captor] = [findShip(state, ship), findShip(state, by)]
    table.log(capture(state, prize, captor, terms, table))
    followCaptor(state, prize, captor, table)
  },
)
