import type * as z from 'zod'
import type { Ship } from '../records/ships'
import type { State } from '../records/state'
import { requireFree } from '../sea/doing/busy'
import { voyageMeant } from '../sea/voyages/plan'
import { companyOf } from '../sea/voyages/voyages'
import { findFleet, shipsOf } from '../ships/fleets/fleets'
import { boatsOf, findShip } from '../ships/ship/ships'
import type { COMMANDS } from './commands'

type Commands = typeof COMMANDS
type ShipsMeant<Command> = (state: State, command: Command) => Ship[]

const her: ShipsMeant<{ ship?: string | undefined }> = (state, { ship }) => (ship ? [findShip(state, ship)] : [])
const herFleet: ShipsMeant<{ fleet: string }> = (state, { fleet }) => shipsOf(state, findFleet(state, fleet))
const withBoats = (state: State, ships: Ship[]): Ship[] => ships.flatMap((ship) => [ship, ...boatsOf(state, ship)])

/**
 * The commands that move, repair, sell, delete or begin something with a ship, and the ships that each one means.
 * An encounter asks for itself as a ship joins it, and so do the days.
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
  'ship.buy': her,
  'ship.sell': her,
  'ship.lose': her,
  'ship.capture': her,
  'ship.delete': her,
  'ship.lay-up': her,
  'ship.manage': her,
  'ship.carry': (state, { boat }) => [findShip(state, boat)],
  'hazard.face': her,
}

/** Refuses a command that cannot be done to a ship while she is in a fight or a crew scene. */
export function requireFreeShips(state: State, type: string, command: object): void {
  const shipsMeant = NEED_FREE_SHIPS[type as keyof Commands] as ShipsMeant<object> | undefined
  for (const ship of shipsMeant?.(state, command) ?? []) requireFree(state, ship)
}
