import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import type { Management } from '../../records/managed'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'

/** Null unless a hired captain manages her now: recruiting, trading or away. */
export function managementOf({ management }: Ship, rules: Rules): Management | null {
  return management && !management.isRecalled && isOn(rules, 'managed-ships') ? management : null
}

export function isAway(ship: Ship, rules: Rules): boolean {
  return managementOf(ship, rules)?.complication?.effect === 'away'
}

/** How far she is through her recruiting, or her month. */
export function progressOf({ isRecruiting, daysLeft }: Management, { managed }: Rules): { done: number; days: number } {
  const days = Math.max(daysLeft, isRecruiting ? managed.recruiting.days : managed.daysInMonth)
  return { done: days - daysLeft, days }
}

/** Says whether a hired captain manages her, or else what hiring one would cost. */
export function managedWords(ship: Ship, rules: Rules): string {
  if (ship.management?.isRecalled) return 'She has been recalled. She earns no profit, and she pays upkeep.'
  if (isAway(ship, rules)) return 'She is away, and cannot be recalled.'
  if (ship.management) return 'She trades under a hired captain, and pays no upkeep.'
  const { recruiting, profit, daysInMonth } = rules.managed
  const cost = `${formatMoney(recruiting.price)} + ${recruiting.dice} gp`
  const takings = `${profit.rolls} × ${profit.dice} gp every ${counted(daysInMonth, 'day')}`
  return `Recruiting takes ${counted(recruiting.days, 'day')} and costs ${cost}. Then she pays no upkeep, and earns ${takings}.`
}

export function requireUnmanaged(ship: Ship, rules: Rules): void {
  if (managementOf(ship, rules)) refuse(`${ship.name} is trading under a hired captain. Recall her first.`)
}
