import { capitalised, signed, spelledOut } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { OfficerActionId } from '../../rulebooks/officers'
import { isOn, type Rules } from '../../rulebooks/rules'
import { effectText } from '../../ships/crew/officer-actions'
import { modifierWhy } from '../../ships/crew/skills'
import { ACTION_IDS } from './aims'
import { isSpent, officersFor, restoringDice, restWords } from './officer'

export interface Offer {
  key: string
  action: OfficerActionId
  /** Left out for a standard officer. */
  by: string | undefined
  name: string
  label: string
  /** "Action, +5 against DC 15. Recharges after a short rest." */
  terms: string
  /** How its modifier came about, if it has a check. */
  why: string
  effect: string
}

/** One offer for each action of each officer. One person's offers can be listed first. */
export function officerOffers(state: State, ship: Ship, rules: Rules, firstId: string | null): Offer[] {
  if (!isOn(rules, 'officer-actions')) return []
  const offers = ACTION_IDS.flatMap((id) =>
    officersFor(state, ship, id, rules).map((officer): Offer => {
      const action = rules.officers.actions[id]
      const { person } = officer
      const check = action.check ? `, ${signed(officer.modifier)} against DC ${action.check.dc}` : ''
      const effect = action.restores
        ? action.effect.replace('{restores}', restoringDice(action, officer, rules))
        : action.effect
      return {
        key: `${id} ${person?.id}`,
        action: id,
        by: person?.id,
        name: action.name,
        label: `${action.name} · ${person?.name ?? spelledOut(action.role)}${isSpent(ship, officer, id) ? ' (used)' : ''}`,
        terms: `${capitalised(action.takes)}${check}. Recharges after ${restWords(action)}.`,
        why: action.check ? modifierWhy(officer, action.check) : '',
        effect: effectText({ ...action, effect }, person, rules),
      }
    }),
  )
  return offers.sort((a, b) => Number(b.by === firstId) - Number(a.by === firstId))
}
