import { LIMITS } from '../../basics/limits'
import { plain } from '../../basics/lookup'
import type { Copper } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import type { Component, Facing } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { catalogueOf, onOffer, type Listed } from '../../rulebooks/catalogue'
import type { Rules } from '../../rulebooks/rules'
import type { WeaponRow } from '../../rulebooks/weapons'
import { weaponComponent } from '../designs/book-designs'
import { damageOn } from '../ship/damage'
import { findPart, type Part } from '../ship/parts'

export type ListedWeapon = WeaponRow & Listed

export function weaponsOnOffer(rules: Rules): ListedWeapon[] {
  return onOffer(catalogueOf(rules.weapons), rules)
}

export function newWeapon(state: State, row: ListedWeapon, facing: Facing, paid: Copper): Component {
  const weapon = weaponComponent(newId(state, 'weapon'), row.id, row)
  return { ...weapon, attack: { ...weapon.attack!, facing }, addedLb: row.lb, paid }
}

/** Her design may be the very object that other ships have, so it is replaced, never changed. */
export function setComponents(ship: Ship, components: Component[]): void {
  if (components.length > LIMITS.componentsInDesign)
    refuse(`A ship can have at most ${LIMITS.componentsInDesign} components.`)
  ship.design = { ...plain(ship.design), components }
}

export function componentsOf(ship: Ship): Component[] {
  return plain(ship.design).components
}

export interface MountedWeapon {
  part: Part
  /** As it is without her modifications. */
  component: Component
}

export function findWeapon(ship: Ship, reference: string): MountedWeapon {
  const part = findPart(ship, reference)
  if (part.kind !== 'weapon') refuse(`${ship.name}'s ${part.name} is not a weapon.`)
  const component = componentsOf(ship).find(({ id }) => id === part.id)
  return {
    part,
    component: component ?? refuse(`${part.name} is part of a modification. Remove the modification instead.`),
  }
}

export function rowOf({ attack }: Component, rules: Rules): WeaponRow | undefined {
  return attack?.weaponId && Object.hasOwn(rules.weapons, attack.weaponId) ? rules.weapons[attack.weaponId] : undefined
}

/** Its list price in proportion to the HP that it has left; null for a weapon that is in no table. */
export function secondHandPrice(ship: Ship, part: Part, rules: Rules): Copper | null {
  const row = rowOf(part, rules)
  if (!row) return null
  return part.hp === null ? row.price : Math.floor((row.price * (part.hp - damageOn(ship, part))) / part.hp)
}
