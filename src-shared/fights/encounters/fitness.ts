import type { Table } from '../../engine/table'
import type { Size } from '../../records/designs'
import { Ship } from '../../records/ships'
import { sizeOf } from '../../ships/designs/designs'
import { damageOn, isWrecked } from '../../ships/ship/damage'
import { manningOf } from '../../ships/ship/manning'
import { partsOf, type Part } from '../../ships/ship/parts'

export function shipSize({ design }: Ship): Size {
  return sizeOf(design) ?? 'Gargantuan'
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
  return drives.length > 0 && drives.every(isCrippled) ? `${ship.name} is too damaged to move well` : null
}
