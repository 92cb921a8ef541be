import { plain } from '../../basics/lookup'
import type { Crew, Person } from '../../records/crew'
import type { State } from '../../records/state'
import { takeRest } from '../../ships/crew/rests'
import type { Day } from '../../time/day'

/** The crews of one-off ships, who are not among the campaign's own. Only those with something spent are touched. */
function passingCrews({ encounters }: State): Crew[] {
  return Object.values(plain(encounters)).flatMap((encounter) =>
    Object.values(encounter.combatants).flatMap(({ id, body }) => {
      if (body.kind !== 'stranger' || body.ship.crew.spentActions.length === 0) return []
      return [(encounters[encounter.id]!.combatants[id]!.body as typeof body).ship.crew]
    }),
  )
}

export function restHolders(state: State): (Person | Crew)[] {
  return [...Object.values(state.people), ...Object.values(state.ships).map(({ crew }) => crew), ...passingCrews(state)]
}

/** Every night is a long rest. */
export function restEveryone({ state, table }: Day): void {
  for (const holder of restHolders(state)) takeRest(holder, 'long', table.rules)
}
