import * as z from 'zod'
import { EDGE_RULINGS } from '../../basics/dice/edges'
import { count, oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { SIZES } from '../../records/designs'
import { BOTTOMS } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { crash } from './crash'
import { runAground } from './ground'
import { ram } from './ram'
import { struckShip, type Struck } from './struck'

export const chargeFields = {
  contested: z.boolean().optional(),
  violent: z.boolean().optional(),
  edge: oneOf(EDGE_RULINGS).optional(),
}

function findAfloat(state: State, reference: string): Ship {
  const ship = findShip(state, reference)
  requireAfloat(ship)
  return ship
}

function findStruck(state: State, ship: Ship, reference: string, table: Table): Struck {
  const target = findAfloat(state, reference)
  if (target.id === ship.id) refuse(`${ship.name} cannot run into herself.`)
  return struckShip(state, target, table)
}

/** For any ship of the campaign, in an encounter or not. */
export const collisionCommands = {
  'ship.crash': rule(
    { ship: reference, size: oneOf(SIZES).optional(), target: reference.optional() },
    (state, command, table) => {
      const ship = findAfloat(state, command.ship)
      const obstacle = command.target ? findStruck(state, ship, command.target, table) : command.size
      table.log(
        crash(ship, obstacle ?? refuse(`Give the "size" of what ${ship.name} strikes, or a "target" ship.`), table),
      )
    },
  ),
  'ship.ram': rule(
    { ship: reference, target: reference, velocity: count, ...chargeFields },
    (state, command, table) => {
      const ship = findAfloat(state, command.ship)
      table.log(ram(state, ship, findStruck(state, ship, command.target, table), command, table).summary)
    },
  ),
  'ship.ground': rule({ ship: reference, velocity: count, bottom: oneOf(BOTTOMS) }, (state, command, table) => {
    table.log(runAground(findAfloat(state, command.ship), command.velocity, command.bottom, table))
  }),
}
