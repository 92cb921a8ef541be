import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'

/** Characters make their own saves, so the log says what they save against. */
export function jolt(ship: Ship, isViolent: boolean, table: Table): void {
  const { dc, damage, violent } = table.rules.encounters.jolt
  const dice = isViolent ? violent : damage
  const rolled =
    ship.crew.berths.length > 0
      ? figure(table.roll({ name: 'aboard', dice, purpose: `Damage to people aboard ${ship.name}` }))
      : dice
  table.note(
    `People aboard ${ship.name} make a DC ${dc} Dexterity save against ${rolled} bludgeoning damage (half on a success).`,
  )
}
