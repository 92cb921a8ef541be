import { abilityModifier } from '../../basics/dice/abilities'
import { strengthened } from '../../basics/dice/dice'
import { capitalised, figure } from '../../basics/text/words'
import type { Person, Role } from '../../records/crew'
import type { OfficerAction } from '../../rulebooks/officers'
import { isOn, type Rules } from '../../rulebooks/rules'

export function actionsOf(role: Role, rules: Rules): OfficerAction[] {
  return isOn(rules, 'officer-actions') ? Object.values(rules.officers.actions).filter((one) => one.role === role) : []
}

/** What a healing or repair action restores when this person takes it: "1d6+3". With nobody named, "1d4 + Cha". */
export function restoredBy(
  { dice, ability }: NonNullable<OfficerAction['restores']>,
  person: Person | null,
  rules: Rules,
): string {
  const tier = rules.officers.diceLevels.findLastIndex((level) => level <= (person?.level ?? 1))
  const formula = dice[Math.max(0, tier)]!
  return person
    ? strengthened(formula, 0, abilityModifier(person.abilities[ability]))
    : `${formula} + ${capitalised(ability)}`
}

/** The action's effect, with the campaign's numbers and this person's dice in it. */
export function effectText(action: OfficerAction, person: Person | null, rules: Rules): string {
  return action.effect.replace(/\{(\w+)\}/g, (_, field: keyof OfficerAction) =>
    field === 'restores' ? restoredBy(action.restores!, person, rules) : figure(action[field] as number),
  )
}
