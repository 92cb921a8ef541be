import * as z from 'zod'
import { count, oneOf, positiveCount, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { DAMAGE_TYPES } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { damageOn, dealDamage, isWrecked, requireAfloat, requireHp, restore } from './damage'
import { findPart, poolOf, type Part } from './parts'
import { findShip } from './ships'
import { say } from '../../basics/text/say'

function aftermath(ship: Ship, part: Part): string {
  const pool = poolOf(ship, part)
  const left = pool.hp! - damageOn(ship, pool)
  if (left > 0) return `${figure(left)} HP left`
  if (pool.kind !== 'hull') return 'out of action'
  if (ship.destroyed) return 'she is destroyed'
  return ship.fate === 'sinking' ? 'she is wrecked, and sinking' : 'she is wrecked'
}

export const damageShip = rule(
  {
    ship: reference,
    component: reference,
    amount: count,
    damageType: oneOf(DAMAGE_TYPES).optional(),
    bypassThreshold: z.boolean().optional(),
  },
  (state, { amount, damageType: type, bypassThreshold, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const part = findPart(ship, command.component)
    requireHp(ship, part)
    const taken = dealDamage(ship, part, { amount, type, bypassThreshold }, table)
    const hit = (size: number): string => `${figure(size)} ${type ? `${type} ` : ''}damage`
    table.log(
      taken === 0
        ? say`${ship}'s ${part.name} shrugged off ${hit(amount)}.`
        : say`${ship}'s ${part.name} took ${hit(taken)}: ${aftermath(ship, part)}.`,
    )
  },
)

export const healShip = rule(
  { ship: reference, component: reference, amount: positiveCount },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const part = findPart(ship, command.component)
    requireAfloat(ship)
    requireHp(ship, part)
    const restored = restore(ship, part, command.amount)
    table.log(say`${ship}'s ${part.name} regained ${figure(restored)} HP: ${aftermath(ship, part)}.`)
  },
)

export const decideFate = rule(
  { ship: reference, fate: oneOf(['adrift', 'beached', 'lost']) },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    if (!isWrecked(ship) || ship.fate === null)
      refuse(`${ship.name} is not a wreck at sea, so she has no fate to decide.`)
    ship.fate = command.fate
    table.log(say`The wreck of ${ship} is ${command.fate}.`)
  },
)
