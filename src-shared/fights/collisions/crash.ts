import { abilityModifier } from '../../basics/dice/abilities'
import { reasons } from '../../basics/dice/edges'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import { SIZES, type Size } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { requireOn, type Rules } from '../../rulebooks/rules'
import { dealDamage } from '../../ships/ship/damage'
import { hullOf } from '../../ships/ship/parts'
import { shipSize, workingRam } from '../encounters/fitness'
import { saves } from '../encounters/rolls'
import type { Struck } from './struck'
import { shipModifier } from '../../ships/ship/abilities'

export function ridesOver(ship: Ship, size: Size, rules: Rules): boolean {
  return SIZES.indexOf(shipSize(ship)) - SIZES.indexOf(size) >= rules.encounters.crash.sizesSmaller
}

function blow(size: Size, name: string, purpose: string, table: Table): number {
  const dice = table.rules.encounters.crash.damage[size]
  return dice ? table.roll({ name, dice, purpose }) : 0
}

function harmHer(ship: Ship, size: Size, table: Table): string {
  const ram = workingRam(ship)
  const save = { name: 'save', purpose: `${ship.name}'s Constitution save`, dc: table.rules.encounters.crash.dc }
  if (saves(table, shipModifier(ship, 'con'), { ...save, why: reasons([ram && 'her ram']) }))
    return 'she took no damage'
  const part = ram ?? hullOf(ship)
  const amount = blow(size, 'damage', `Damage from a ${size} obstacle`, table)
  return `her ${part.name} took ${figure(dealDamage(ship, part, { amount, type: 'bludgeoning' }, table))}`
}

function harmStruck(ship: Ship, struck: Struck, table: Table): string {
  const dc = table.rules.encounters.crash.struckDc + abilityModifier(ship.design.abilities.str || 10)
  const save = { name: 'dodge', purpose: `${struck.name}'s Dexterity save`, dc, why: struck.saveReasons }
  const isHalved = saves(table, struck.dexterity, save)
  const amount = blow(shipSize(ship), 'struck', `Damage to ${struck.name}`, table)
  return `${struck.name} took ${figure(struck.take(isHalved ? Math.floor(amount / 2) : amount))}`
}

/** She hits an obstacle of some size, or a ship or creature that also takes damage. Returns a line for the log. */
export function crash(ship: Ship, obstacle: Size | Struck, table: Table): string {
  requireOn(table.rules, 'crashing', 'Crashing')
  const struck = typeof obstacle === 'string' ? null : obstacle
  const size = struck?.size ?? (obstacle as Size)
  const what = struck?.name ?? `something ${size}`
  if (ridesOver(ship, size, table.rules)) return `${ship.name} pushed past ${what}, which is too small to stop her.`
  const harms = [harmHer(ship, size, table), ...(struck ? [harmStruck(ship, struck, table)] : [])]
  return `${ship.name} crashed into ${what} and stopped: ${harms.join(', and ')}.`
}
