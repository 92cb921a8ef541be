import { eachOnce, mustExist, type Faults } from '../../basics/invariants'
import { figure, quoted } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { partsOf } from './parts'

export function* shipFaults(state: State, ship: Ship): Faults {
  const place = `state.ships.${ship.id}`
  const owners = ship.holdings.map((holding) => holding.ownerId)
  const aboard = ship.crew.berths.map((berth) => berth.personId)
  yield* mustExist(state.fleets, ship.fleetId, 'fleet', `${place}.fleetId`)
  yield* mustExist(state.ports, ship.portId, 'port', `${place}.portId`)
  yield* mustExist(state.ports, ship.formerPortId ?? null, 'port', `${place}.formerPortId`)
  yield* mustExist(state.ships, ship.carrierId, 'ship', `${place}.carrierId`)
  for (const { byId } of [...ship.repairJobs, ...ship.builds])
    yield* mustExist(state.people, byId, 'person', `${place}, in a job,`)
  yield* eachOnce(state.owners, owners, 'owner', `${place}.holdings`)
  for (const { ownerId } of ship.title.flatMap((deed) => deed.shares))
    yield* mustExist(state.owners, ownerId, 'owner', `${place}.title`)
  yield* mustExist(state.ships, ship.chestId, 'ship', `${place}.chestId`)
  if (ship.chestId !== null && state.ships[ship.chestId]?.chestId)
    yield [`${place}.chestId`, 'names a ship that has no chest of her own']
  yield* eachOnce(state.people, aboard, 'person', `${place}.crew.berths`)
  for (const [id, damage] of Object.entries(ship.damage)) {
    const hp = partsOf(ship).find((part) => part.id === id && !part.sharesHull)?.hp
    if (hp == null) yield [`${place}.damage`, `names ${quoted(id)}, but ${ship.name} has no such component with HP`]
    else if (damage > hp) yield [`${place}.damage.${id}`, `is ${figure(damage)}, more than its ${figure(hp)} HP`]
  }
}
