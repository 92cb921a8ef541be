import { weaponComponent } from '../designs/book-designs'
import type { Component } from '../designs/schema'
import { powderAboard } from '../encounters/gunnery/ammunition'
import type { Rules } from '../rulebooks/rules'
import { partsOf } from '../ships/parts'
import type { Ship } from '../ships/schema'
import { attackWords } from '../stat-block/part-text'
import { stockOf } from '../stores/hold'
import { weight } from '../text/measures'
import { counted, ended, figure } from '../text/words'
import { rowOf, type ListedWeapon } from './arms'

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
