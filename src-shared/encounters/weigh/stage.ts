import type { State } from '../../campaign/state'
import { trialTable } from '../../campaign/trial-table'
import { rulesOf } from '../../rulebooks/rules'
import { workingCopy } from '../../time/working-copy'
import { creatureOf, everyone, type Play } from '../fight'
import type { Encounter } from '../schema'

/** All that weighing needs of a campaign, and no more: one encounter, its ships and their people. */
export function stateForWeighing(state: State, encounter: Encounter): State {
  const all = everyone({ encounter })
  const ships = all.flatMap(({ body }) => (body.kind === 'ship' ? [state.ships[body.shipId]!] : []))
  const people = [
    ...ships.flatMap(({ crew }) => crew.berths.map(({ personId }) => personId)),
    ...all.flatMap((one) => creatureOf(one)?.personId ?? []),
  ]
  const { name, day, calendar, dice, nextId, booksOff, houseRules } = state
  return {
    ...{ name, day, calendar, dice, nextId, booksOff, houseRules },
    encounters: { [encounter.id]: encounter },
    // At sea, as they will be once it begins.
    ships: Object.fromEntries(ships.map((ship) => [ship.id, { ...ship, portId: null }])),
    people: Object.fromEntries(people.map((id) => [id, state.people[id]!])),
  } as State
}

/** A plain copy to play on, with dice of its own. The rules' objections are the tactics' to keep to. */
export function rehearsal(small: State, seed: number): Play {
  const state = workingCopy(small)
  const table = trialTable(rulesOf(small), seed)
  return { state, encounter: Object.values(state.encounters)[0]!, rules: table.rules, table, overrules: false }
}
