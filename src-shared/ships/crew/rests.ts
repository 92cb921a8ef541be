import type { Crew, Person } from '../../records/crew'
import type { OfficerActionId } from '../../rulebooks/officers'
import { isMoreLethal, type Rules } from '../../rulebooks/rules'
import { isDead } from './people'

export const RESTS = ['short', 'long'] as const

/** Rests a person, or a crew's standard officers. Returns how many officer actions came back. */
export function takeRest(who: Person | Crew, kind: (typeof RESTS)[number], rules: Rules): number {
  if ('failedSaves' in who) {
    if (isDead(who)) return 0
    if (kind === 'long' && isMoreLethal(rules)) {
      who.failedSaves = 0
      who.exhaustion = Math.max(0, who.exhaustion - 1)
    }
  }
  const before = who.spentActions
  const left = before.filter(
    (id) => kind === 'short' && !rules.officers.actions[id as OfficerActionId]?.backAfterShortRest,
  )
  if (left.length < before.length) who.spentActions = left
  return before.length - left.length
}
