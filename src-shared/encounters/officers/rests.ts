import type { State } from '../../campaign/state'
import type { Person } from '../../crew/schema'
import type { OfficerActionId } from '../../rulebooks/officers'
import type { Rules } from '../../rulebooks/rules'
import type { Day } from '../../time/day'

export const RESTS = ['short', 'long'] as const

/** Returns how many actions came back. */
export function rest(holder: Pick<Person, 'spentActions'>, kind: (typeof RESTS)[number], rules: Rules): number {
  const before = holder.spentActions
  const left = before.filter(
    (id) => kind === 'short' && !rules.officers.actions[id as OfficerActionId]?.backAfterShortRest,
  )
  if (left.length < before.length) holder.spentActions = left
  return before.length - left.length
}

export function restHolders({ people, ships }: State): Pick<Person, 'spentActions'>[] {
  return [...Object.values(people), ...Object.values(ships).map(({ crew }) => crew)]
}

/** Every night is a long rest. */
export function restOfficers({ state, table }: Day): void {
  for (const holder of restHolders(state)) if (holder.spentActions.length > 0) rest(holder, 'long', table.rules)
}
