import { NO_REASONS, type Reasons } from '../../basics/dice/edges'
import type { Table } from '../../engine/table'
import type { Size } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { armourOf } from '../../ships/crew/pilot'
import { dealDamage } from '../../ships/ship/damage'
import { hullOf } from '../../ships/ship/parts'
import { hamperOf, shipSize } from '../encounters/fitness'
import { shipModifier } from '../../ships/ship/abilities'

/** What a ship runs into: another ship, or a creature. */
export interface Struck {
  name: string
  size: Size
  ac: number
  /** Null if it fails every Dexterity save. */
  dexterity: number | null
  saveReasons: Reasons
  /** Why it cannot get out of the way; null if it can. */
  hampered: string | null
  ship: Ship | null
  /** Returns the damage that got through. */
  take(amount: number): number
}

export function struckShip(state: Pick<State, 'people'>, ship: Ship, table: Table): Struck {
  return {
    name: ship.name,
    size: shipSize(ship),
    ac: armourOf(state, ship, hullOf(ship), table.rules),
    dexterity: shipModifier(ship, 'dex'),
    saveReasons: NO_REASONS,
    hampered: hamperOf(ship, table),
    ship,
    take: (amount) => dealDamage(ship, hullOf(ship), { amount, type: 'bludgeoning' }, table),
  }
}
