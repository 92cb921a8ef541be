import { trialCopy, keyedById, trialState, trialTable } from '../../engine/trials'
import type { Encounter } from '../../records/encounters'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { creatureOf, everyone, type Play } from '../encounters/fight'

/** The odds need only this much of a campaign: one encounter, its ships and their people. */
export function stateForWeighing(state: State, encounter: Encounter): State {
  const all = everyone({ encounter })
  const ships = all.flatMap(({ body }) => (body.kind === 'ship' ? [state.ships[body.shipId]!] : []))
  const characters = all.flatMap((one) => creatureOf(one)?.personId ?? [])
  // They will be at sea once the fight begins.
  const atSea = ships.map((ship) => ({ ...ship, portId: null }))
  return { ...trialState(state, atSea, characters), encounters: keyedById([encounter]) }
}

/** A plain copy of the fight for one trial, with its own dice. */
export function rehearsal(small: State, seed: number): Play {
  const state = trialCopy(small)
  const table = trialTable(rulesOf(small), seed)
  return { state, encounter: Object.values(state.encounters)[0]!, rules: table.rules, table }
}
