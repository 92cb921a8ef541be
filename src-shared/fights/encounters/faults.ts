import { mustExist, type Faults } from '../../basics/invariants'
import { quoted } from '../../basics/text/words'
import type { Combatant, Encounter } from '../../records/encounters'
import type { State } from '../../records/state'
import { partsOf } from '../../ships/ship/parts'
import { boarderIds } from './lashings'

const sound = new WeakSet<Combatant>()

/** The faults in a one-off ship's own record. She is checked again only when she changes. */
function* strangerFaults(state: State, one: Combatant, place: string): Faults {
  if (one.body.kind !== 'stranger') return
  const { ship } = one.body
  if (Object.hasOwn(state.ships, ship.id)) yield [`${place}.body.ship.id`, 'is the id of a ship of the campaign']
  if (sound.has(one)) return
  if (
    ship.crew.berths.length > 0 ||
    ship.holdings.length > 0 ||
    (ship.portId ?? ship.fleetId ?? ship.carrierId ?? ship.chestId) !== null
  )
    yield [`${place}.body.ship`, 'is a one-off ship, so she can have no people, owners, port or fleet']
  for (const [id, damage] of Object.entries(ship.damage)) {
    if (damage > (partsOf(ship).find((part) => part.id === id)?.hp ?? 0))
      yield [`${place}.body.ship.damage`, `gives ${quoted(id)} more damage than it has HP`]
  }
  if (Object.isFrozen(one)) sound.add(one)
}

function* faultsOf(state: State, encounter: Encounter): Faults {
  const { combatants } = encounter
  const place = `state.encounters.${encounter.id}`
  const isShip = (id: string): boolean =>
    Object.hasOwn(combatants, id) && ['ship', 'stranger'].includes(combatants[id]!.body.kind)
  const named = [...encounter.order, ...encounter.effects.flatMap(({ onId, until }) => [onId, until?.id ?? onId])]
  for (const id of named) if (!Object.hasOwn(combatants, id)) yield [place, `names ${quoted(id)}, who is not in it`]
  if (new Set(encounter.order).size < encounter.order.length) yield [`${place}.order`, 'lists someone twice']
  if (encounter.turnId !== null && !encounter.order.includes(encounter.turnId))
    yield [`${place}.turnId`, 'is not in the order']
  for (const [key, one] of Object.entries(combatants)) {
    const { body, id } = one
    const at = `${place}.combatants.${key}`
    if (id !== key) yield [`${at}.id`, `must be ${quoted(key)}, not ${quoted(id)}`]
    if (boarderIds(one).some((boarder) => !isShip(boarder) || !isShip(key)))
      yield [`${at}.boardedById`, 'must name a ship in it']
    if (one.underId !== null && !Object.hasOwn(combatants, one.underId))
      yield [`${at}.underId`, 'must name someone in it']
    yield* mustExist(state.ports, one.fromPortId, 'port', `${at}.fromPortId`)
    if (one.captorId !== null && !isShip(one.captorId)) yield [`${at}.captorId`, 'must name a ship in it']
    if (body.kind === 'ship') yield* mustExist(state.ships, body.shipId, 'ship', `${at}.body.shipId`)
    if ('aboardId' in body && body.aboardId !== null && !isShip(body.aboardId))
      yield [`${at}.body.aboardId`, 'must name a ship in it']
    if ('personId' in body) yield* mustExist(state.people, body.personId, 'person', `${at}.body.personId`)
    yield* strangerFaults(state, one, at)
  }
}

export function* encounterFaults(state: State): Faults {
  for (const encounter of Object.values(state.encounters)) yield* faultsOf(state, encounter)
}

/** An encounter with only the combatants that some patches changed, so that checking it costs the same at any size. */
export function touchedPart(encounter: Encounter, paths: readonly (string | number)[][]): Encounter {
  const within = paths.filter((path) => path[0] === 'encounters' && path[1] === encounter.id)
  if (within.some((path) => path.length === 2 || (path.length === 3 && path[2] === 'combatants'))) return encounter
  const ids = new Set(within.flatMap((path) => (path[2] === 'combatants' ? [String(path[3])] : [])))
  const touched = [...ids].flatMap((id) =>
    Object.hasOwn(encounter.combatants, id) ? [[id, encounter.combatants[id]!]] : [],
  )
  return { ...encounter, combatants: Object.fromEntries(touched) }
}
