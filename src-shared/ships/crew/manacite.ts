import { refuse } from '../../basics/refusal'
import type { Person } from '../../records/crew'
import type { Ship } from '../../records/ships'
import { MANACITE } from '../../rulebooks/items'
import { isOn, type Rules } from '../../rulebooks/rules'
import { stockOf } from '../cargo/hold'

export function needsManacite(rules: Rules): boolean {
  return rules.crew.manacite.isOn && isOn(rules, 'optional-rules')
}

/** Manacite aboard powers any caster, and is not used up. */
export function canCast(ship: Ship, caster: Person | undefined, rules: Rules): boolean {
  return !needsManacite(rules) || caster?.hasOtherSource === true || MANACITE.some((id) => stockOf(ship, id) > 0)
}

export function requireManacite(ship: Ship, caster: Person | undefined, rules: Rules): void {
  if (canCast(ship, caster, rules)) return
  const nobody = caster ? `${caster.name} cannot` : 'nobody aboard can'
  refuse(`${ship.name} has no Manacite aboard, natural or artificial, and ${nobody} cast spells without it.`)
}
