import { refuse } from '../campaign/refusal'
import { isOn, type Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import type { Management } from './schema'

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

export function requireUnmanaged(ship: Ship, rules: Rules): void {
  if (managementOf(ship, rules)) refuse(`${ship.name} is trading under a hired captain. Recall her first.`)
}
