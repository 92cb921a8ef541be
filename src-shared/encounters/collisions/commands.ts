import * as z from 'zod'
import { count, oneOf, reference } from '../../campaign/fields'
import { refuse } from '../../campaign/refusal'
import { rule } from '../../campaign/rule'
import type { State } from '../../campaign/state'
import type { Table } from '../../campaign/table'
import { SIZES } from '../../designs/schema'
import { BOTTOMS } from '../../rulebooks/encounters'
import { requireAfloat } from '../../ships/damage'
import type { Ship } from '../../ships/schema'
import { findShip } from '../../ships/ships'
import { EDGE_RULINGS } from '../edges'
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
