import type * as z from 'zod'
import { refuse } from '../basics/refusal'
import { quoted } from '../basics/text/words'
import type { Ship } from '../records/ships'
import type { State } from '../records/state'
import { requireFree } from '../sea/doing/busy'
import { fightsUnderWay } from '../sea/doing/doing'
import { voyageMeant } from '../sea/voyages/plan'
import { companyOf } from '../sea/voyages/voyages'
import { findFleet, shipsOf } from '../ships/fleets/fleets'
import { portOf } from '../ships/ports/ports'
import { boatsOf, findShip } from '../ships/ship/ships'
import type { COMMANDS } from './commands'
import { active } from '../basics/lookup'

type Commands = typeof COMMANDS
type ShipsMeant<Command> = (state: State, command: Command) => Ship[]

const her: ShipsMeant<{ ship?: string | undefined }> = (state, { ship }) => (ship ? [findShip(state, ship)] : [])
const herFleet: ShipsMeant<{ fleet: string }> = (state, { fleet }) => shipsOf(state, findFleet(state, fleet))
const withBoats = (state: State, ships: Ship[]): Ship[] => ships.flatMap((ship) => [ship, ...boatsOf(state, ship)])

/**
 * The commands that move, repair, sell, delete or begin something with a ship, and the ships that each one means.
 * Joining an encounter and passing days make this check themselves.
 */
const NEED_FREE_SHIPS: { [Type in keyof Commands]?: ShipsMeant<z.output<Commands[Type]['fields']>> } = {
  'ship.move': (state, command) => (command.port === undefined ? [] : withBoats(state, her(state, command))),
  'fleet.move': (state, command) => withBoats(state, herFleet(state, command)),
  'voyage.start': (state, command) => companyOf(state, voyageMeant(state, command)),
  'voyage.end': (state, command) => (command.port ? companyOf(state, voyageMeant(state, command)) : []),
  repair: her,
  'fleet.repair': herFleet,
  // A free modification is the GM setting her stats, and takes no work.
  'mod.install': (state, command) => (command.free ? [] : her(state, command)),
  'mod.build': her,
  'mod.use': her,
  'ship.buy': her,
  'ship.sell': her,
  'ship.lose': her,
  'ship.capture': her,
  'ship.delete': her,
  'ship.lay-up': her,
  'ship.manage': her,
  'ship.carry': (state, { boat }) => [findShip(state, boat)],
  'hazard.face': her,
  'hazard.group': her,
  'crew.treat': (state, command) => (command.treat === 'shore-leave' ? her(state, command) : []),
  'time.set': (state) => active(state.ships),
}

/** Refuses a command that cannot be done to a ship while she is in a fight or a crew scene. */
export function requireFreeShips(state: State, type: string, command: object): void {
  const shipsMeant = NEED_FREE_SHIPS[type as keyof Commands] as ShipsMeant<object> | undefined
  for (const ship of shipsMeant?.(state, command) ?? []) requireFree(state, ship)
}

/** For each ship in a fight who is also in port or in another fight, a sentence that says so. */
function clashesIn(state: State): Map<string, string> {
  const clashes = new Map<string, string>()
  const fighting = new Set<string>()
  for (const { name, combatants } of fightsUnderWay(state))
    for (const { body } of Object.values(combatants)) {
      const ship = body.kind === 'ship' ? state.ships[body.shipId] : undefined
      if (!ship || ship.archived) continue
      const elsewhere = fighting.has(ship.id) ? 'in another' : portOf(state, ship) && 'in port'
      if (elsewhere)
        clashes.set(ship.id, `${ship.name} would be in the encounter ${quoted(name)} and ${elsewhere} at once.`)
      fighting.add(ship.id)
    }
  return clashes
}

/** Reversing a move or bringing back a deleted ship can put her in two places. An older file may have her so already. */
export function requireNoNewClash(before: State, after: State, type: string): void {
  if (type.startsWith('log.'))
    for (const { body } of fightsUnderWay(after).flatMap(({ combatants }) => Object.values(combatants))) {
      const ship = body.kind === 'ship' ? before.ships[body.shipId] : undefined
      if (ship && !ship.archived && after.ships[ship.id]!.archived) requireFree(before, ship)
    }
  for (const [id, clash] of clashesIn(after))
    if (!clashesIn(before).has(id)) refuse(`${clash} End the encounter first.`)
}
