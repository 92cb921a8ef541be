import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import { isOn } from '../../rulebooks/rules'
import { shipModifier } from './abilities'
import { partsOf } from './parts'

/** A flying ship with nothing left to move her is down until some of it is repaired. */
export function hasCrashed(ship: Ship): boolean {
  const parts = partsOf(ship)
  return (
    parts.some(({ movement }) => movement?.medium === 'air') &&
    parts.every(({ id, hp, movement }) => !movement || (hp !== null && (ship.damage[id] ?? 0) >= hp))
  )
}

/** The damage to her hull as she comes down. The ground or the sea is a Gargantuan obstacle. */
export function crashDamage(ship: Ship, table: Table): number {
  table.note(`${ship.name} can no longer fly, and crashes.`)
  if (!isOn(table.rules, 'crashing')) return 0
  const { dc, damage } = table.rules.encounters.crash
  const modifier = shipModifier(ship, 'con')
  const save = { name: 'save', purpose: `${ship.name}'s Constitution save`, dc }
  // A score of 0 fails every save.
  if (modifier !== null && rollCheck(table, { ...save, modifier }).success) return 0
  return Math.max(0, table.roll({ name: 'damage', dice: damage.Gargantuan!, purpose: `${ship.name} crashes` }))
}
