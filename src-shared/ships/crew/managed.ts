import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import type { Management } from '../../records/managed'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'

/** Null unless she is in a hired captain's hands now: recruiting, trading or away. */
export function managementOf({ management }: Ship, rules: Rules): Management | null {
  return management && !management.isRecalled && isOn(rules, 'ships-and-sea') ? management : null
}

export function isAway(ship: Ship, rules: Rules): boolean {
  return managementOf(ship, rules)?.complication?.effect === 'away'
}

/** How far she is through her recruiting, or her month. */
export function progressOf({ isRecruiting, daysLeft }: Management, { managed }: Rules): { done: number; days: number } {
  const days = Math.max(daysLeft, isRecruiting ? managed.recruiting.days : managed.daysInMonth)
  return { done: days - daysLeft, days }
}

/** How she stands with a hired captain, or the terms on which she could have one. */
export function managedWords(ship: Ship, rules: Rules): string {
  if (ship.management?.isRecalled) return 'She is recalled: her profit is paused, and she pays upkeep.'
  if (isAway(ship, rules)) return 'She is away, and cannot be recalled.'
  if (ship.management) return 'A hired captain has her, and she pays her own way.'
  const { recruiting, profit, daysInMonth } = rules.managed
  const cost = `${formatMoney(recruiting.price)} + ${recruiting.dice} gp`
  const takings = `${profit.rolls} × ${profit.dice} gp every ${counted(daysInMonth, 'day')}`
  return `Recruiting takes ${counted(recruiting.days, 'day')} and ${cost}. Then she pays her own way, and earns ${takings}.`
}

export function requireUnmanaged(ship: Ship, rules: Rules): void {
  if (managementOf(ship, rules)) refuse(`${ship.name} is trading under a hired captain. Recall her first.`)
}
