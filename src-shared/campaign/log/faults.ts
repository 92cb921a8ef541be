import { mustExist, numberingFaults, type Faults } from '../../basics/invariants'
import type { SavedCampaign } from '../../records/campaign'

export function* logFaults({ state, log }: SavedCampaign): Faults {
  yield* numberingFaults(log, 'log')
  const untraced = log.find(({ trace }) =>
    trace?.ships?.some(
      ({ shipId, shares = [] }) =>
        !Object.hasOwn(state.ships, shipId) || shares.some(({ ownerId }) => !Object.hasOwn(state.owners, ownerId)),
    ),
  )
  if (untraced) yield [`log.${untraced.id - 1}.trace`, 'names a ship or an owner that is not in the campaign']
  const stray = log.find((line) => line.ships.some((id) => !Object.hasOwn(state.ships, id)))
  for (const id of stray?.ships ?? []) yield* mustExist(state.ships, id, 'ship', `log.${stray!.id - 1}.ships`)
}
