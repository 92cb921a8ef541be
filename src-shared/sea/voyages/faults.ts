import { eachOnce, mustExist, type Faults } from '../../basics/invariants'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { hazardKinds } from '../hazards/terms'

export function* voyageFaults(state: State, voyage: Voyage): Faults {
  const place = `state.voyages.${voyage.id}`
  const { members, origin, route, leg, milesIn, stage } = voyage
  yield* eachOnce(
    state.ships,
    members.map(({ shipId }) => shipId),
    'ship',
    `${place}.members`,
  )
  for (const { portId } of [origin, ...route]) yield* mustExist(state.ports, portId, 'port', `${place}.route`)
  for (const { hazard } of route) yield* mustExist(hazardKinds(state), hazard?.kind ?? null, 'hazard', `${place}.route`)
  for (const { pin } of [...route, ...Object.values(voyage.prepared)])
    yield* mustExist(state.encounters, pin?.encounterId ?? null, 'encounter', `${place}, in a pin,`)
  const last = stage === 'arrived' ? route.length : route.length - 1
  if (leg > last || milesIn > (route[leg]?.miles ?? 0)) yield [`${place}.leg`, 'puts her past the end of her route']
}
