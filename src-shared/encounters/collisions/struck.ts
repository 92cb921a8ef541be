import type { State } from '../../campaign/state'
import type { Table } from '../../campaign/table'
import { sizeOf } from '../../designs/designs'
import type { Size } from '../../designs/schema'
import { damageOn, dealDamage, isWrecked } from '../../ships/damage'
import { manningOf } from '../../ships/manning'
import { hullOf, partsOf, type Part } from '../../ships/parts'
import type { Ship } from '../../ships/schema'
import { NO_REASONS, type Reasons } from '../edges'
import { armourOf } from '../helm/pilot'
import { shipModifier } from '../rolls'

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

export function shipSize({ design }: Ship): Size {
  return sizeOf(design) ?? 'Gargantuan'
}

/** "Brig"; but a design that is named after her says nothing of her kind. */
export function shipKind(ship: Ship): string {
  return ship.name === ship.design.name ? `${shipSize(ship)} ship` : ship.design.name
}

export function works(ship: Ship, part: Part): boolean {
  return part.hp === null || damageOn(ship, part) < part.hp
}

export function workingRam(ship: Ship): Part | undefined {
  return partsOf(ship).find((part) => part.kind === 'ram' && works(ship, part))
}

export function canSteer(ship: Ship): boolean {
  const helms = partsOf(ship).filter((part) => part.kind === 'control' || part.movement?.steers)
  return helms.length === 0 || helms.some((part) => works(ship, part))
}

export function hamperOf(ship: Ship, { rules }: Pick<Table, 'rules'>): string | null {
  if (isWrecked(ship)) return `${ship.name} is a wreck`
  if (!canSteer(ship)) return `${ship.name} cannot steer`
  if (manningOf(ship, rules).isAbandoned) return `${ship.name} has no crew`
  const drives = partsOf(ship).filter((part) => part.movement)
  const isCrippled = (part: Part): boolean => part.hp !== null && damageOn(ship, part) * 2 >= part.hp
  return drives.length > 0 && drives.every(isCrippled) ? `${ship.name} is crippled` : null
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
