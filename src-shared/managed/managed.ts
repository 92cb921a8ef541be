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

export function requireUnmanaged(ship: Ship, rules: Rules): void {
  if (managementOf(ship, rules)) refuse(`${ship.name} is trading under a hired captain. Recall her first.`)
}
