import type { Fitting, Slot } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import { isTargeted, partsOf, type Hulk, type Part } from '../ship/parts'

type Slotted = { slot?: Slot | null | undefined; sharesSlot?: boolean | undefined }

/** The components that a slot belongs to. A figurehead is on the hull. */
export function partsInSlot(ship: Hulk, slot: Slot, weaponId: string | null): Part[] {
  const target = slot === 'figurehead' ? 'hull' : slot === 'weapon' && weaponId === null ? 'all-weapons' : slot
  return partsOf(ship).filter((part) => isTargeted(part, target, weaponId))
}

/** A slot holds one modification, and one more that shares it. Work in progress takes its slot from the start. */
function rivalInSlot(ship: Ship, { slot, sharesSlot }: Slotted, weaponId: string | null): Fitting | undefined {
  if (!slot) return undefined
  return [...ship.fittings, ...ship.builds.map(({ fitting }) => fitting)].find(
    (other) =>
      other.slot === slot &&
      Boolean(other.sharesSlot) === Boolean(sharesSlot) &&
      (slot !== 'weapon' || other.weaponId === weaponId),
  )
}

/** The weapons whose slot has room for it. */
export function weaponsWithRoom(ship: Ship, modification: Slotted): Part[] {
  return partsInSlot(ship, 'weapon', null).filter(
    ({ id }) => modification.slot !== 'weapon' || !rivalInSlot(ship, modification, id),
  )
}

/** Why its slot cannot take it, or null if it can. With no weapon given, any weapon with room will do. */
export function slotObjection(
  ship: Ship,
  modification: Slotted & { name: string },
  weaponId: string | null,
): string | null {
  const { slot, name } = modification
  if (!slot) return null
  const [part] = partsInSlot(ship, slot, slot === 'weapon' ? weaponId : null)
  if (!part) return `${ship.name} has no ${slot === 'weapon' ? 'weapons' : slot}, which ${name} needs.`
  if (slot === 'weapon' && weaponId === null)
    return weaponsWithRoom(ship, modification).length > 0
      ? null
      : `None of ${ship.name}'s weapons has a free slot for ${name}.`
  const rival = rivalInSlot(ship, modification, weaponId)
  const where = slot === 'weapon' ? `The slot of ${ship.name}'s ${part.name}` : `${ship.name}'s ${slot} slot`
  return rival ? `${where} holds ${rival.name}. Remove that first.` : null
}
