import { weight } from '../../basics/text/measures'
import { counted, ended, figure } from '../../basics/text/words'
import { powderAboard } from '../../fights/gunnery/ammunition'
import type { Component } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { stockOf } from '../../ships/cargo/hold'
import { weaponComponent } from '../../ships/designs/book-designs'
import { partsOf } from '../../ships/ship/parts'
import { rowOf, type ListedWeapon } from '../../ships/weapons/arms'
import { attackWords } from './part-text'

/** "3 actions to fire, 3 crew." */
function servingWords({ attack }: Pick<Component, 'attack'>): string {
  const needs = [
    attack?.actions && `${counted(attack.actions, 'action')} to fire`,
    attack?.crew && `${figure(attack.crew)} crew`,
  ]
  return ended(needs.filter(Boolean).join(', '))
}

/** All of a weapon's stats in one line. */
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
