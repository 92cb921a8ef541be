import { weaponComponent } from '../../ships/designs/book-designs'
import type { Component } from '../../records/designs'
import { powderAboard } from '../../fights/gunnery/ammunition'
import type { Rules } from '../../rulebooks/rules'
import { partsOf } from '../../ships/ship/parts'
import type { Ship } from '../../records/ships'
import { attackWords } from './part-text'
import { stockOf } from '../../ships/cargo/hold'
import { weight } from '../../basics/text/measures'
import { counted, ended, figure } from '../../basics/text/words'
import { rowOf, type ListedWeapon } from '../../ships/weapons/arms'

/** "3 actions to fire, 3 crew." */
function servingWords({ attack }: Pick<Component, 'attack'>): string {
  const needs = [
    attack?.actions && `${counted(attack.actions, 'action')} to fire`,
    attack?.crew && `${figure(attack.crew)} crew`,
  ]
  return ended(needs.filter(Boolean).join(', '))
}

/** All of a weapon's figures, as an armoury lists them. */
export function offerWords(row: ListedWeapon): string {
  const weapon = weaponComponent(row.id, row.id, row)
  return `${attackWords(weapon.attack!)} AC ${row.ac}, ${figure(row.hp)} HP. ${servingWords(weapon)}`
}

/** The balls that her guns fire and her powder, as her hold has them. Empty if she has no guns. */
export function magazineWords(ship: Ship, rules: Rules): string {
  const balls = new Set(partsOf(ship).flatMap((part) => rowOf(part, rules)?.shot?.ball ?? []))
  if (balls.size === 0) return ''
  const stocks = [...balls].map((ball) => `${rules.items[ball]!.name} ×${figure(stockOf(ship, ball))}`)
  return ended([...stocks, `${weight(powderAboard(ship, rules))} of powder`].join(', '))
}
