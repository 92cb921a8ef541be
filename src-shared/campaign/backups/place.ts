import { freeName, plain, type Named } from '../../basics/lookup'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { berthOf } from '../../ships/crew/people'
import { accountHolders, boatsOf } from '../../ships/ship/ships'
import { thingsOf, type ComparedKind, type Thing } from './kinship'

/** Nobody can be aboard two ships. */
function leaveBehind(state: State, ship: Ship, notes: string[]): void {
  ship.crew.berths = ship.crew.berths.filter(({ personId }) => {
    const other = berthOf(state, personId)?.ship
    if (!other || other.id === ship.id) return true
    notes.push(`${state.people[personId]!.name} stays aboard ${other.name}.`)
    for (const job of [...ship.repairJobs, ...ship.builds]) if (job.byId === personId) job.byId = null
    return false
  })
}

/** Her boats go where she does. She is a boat herself only if her carrier is still there to carry her. */
function settleBoats(state: State, ship: Ship, notes: string[]): void {
  const boats = boatsOf(state, ship)
  for (const { id } of boats) state.ships[id]!.portId = ship.portId
  if (ship.carrierId === null) return
  const carrier = state.ships[ship.carrierId]
  if (carrier?.carrierId === null && carrier.portId === ship.portId && boats.length === 0) return
  Object.assign(ship, { service: 'in-service', carrierId: null })
  notes.push(`${ship.name} is no longer carried as a boat.`)
}

/** Puts a thing in the campaign, under a name that nothing else there has. */
export function putBack(state: State, kind: ComparedKind, thing: Thing, notes: string[]): void {
  if (kind === 'ships') {
    leaveBehind(state, thing as Ship, notes)
    settleBoats(state, thing as Ship, notes)
  }
  const rivals =
    kind === 'ships' || kind === 'owners' ? accountHolders(state) : Object.values(plain(thingsOf(state, kind)))
  const others = (rivals as Named[]).filter(({ id, archived }) => id !== thing.id && !archived)
  thingsOf(state, kind)[thing.id] = thing.name ? { ...thing, name: freeName(others, thing.name) } : thing
}
