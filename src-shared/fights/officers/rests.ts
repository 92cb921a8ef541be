import { plain } from '../../basics/lookup'
import type { Person } from '../../records/crew'
import type { State } from '../../records/state'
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

/** The crews of fresh ships, who are not among the campaign's own. Only those with something spent are touched. */
function passingCrews({ encounters }: State): Pick<Person, 'spentActions'>[] {
  return Object.values(plain(encounters)).flatMap((encounter) =>
    Object.values(encounter.combatants).flatMap(({ id, body }) => {
      if (body.kind !== 'stranger' || body.ship.crew.spentActions.length === 0) return []
      return [(encounters[encounter.id]!.combatants[id]!.body as typeof body).ship.crew]
    }),
  )
}

export function restHolders(state: State): Pick<Person, 'spentActions'>[] {
  return [...Object.values(state.people), ...Object.values(state.ships).map(({ crew }) => crew), ...passingCrews(state)]
}

/** Every night is a long rest. */
export function restOfficers({ state, table }: Day): void {
  for (const holder of restHolders(state)) if (holder.spentActions.length > 0) rest(holder, 'long', table.rules)
}
