import { mustExist, numberingFaults, type Faults } from '../../basics/invariants'
import type { SavedCampaign } from '../../records/campaign'

export function* logFaults({ state, log }: SavedCampaign): Faults {
  yield* numberingFaults(log, 'log')
  const stray = log.find((line) => line.ships.some((id) => !Object.hasOwn(state.ships, id)))
  for (const id of stray?.ships ?? []) yield* mustExist(state.ships, id, 'ship', `log.${stray!.id - 1}.ships`)
}
