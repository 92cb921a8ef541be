import { active } from '../../basics/lookup'
import { comingDues } from '../../company/ownership/dues'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf, type Rules } from '../../rulebooks/rules'
import { voyagesDue } from '../../sea/voyages/arrivals'
import { isGone } from '../../ships/ship/damage'
import type { Due } from '../../time/day'
import { managedDue } from '../../time/steps/trade'

export type DueSource = (state: State, rules: Rules) => Iterable<Due>

function ofShips(source: (ship: Ship, rules: Rules) => { inDays: number; text: string }[]): DueSource {
  return (state, rules) =>
    active(state.ships)
      .filter((ship) => !isGone(ship))
      .flatMap((ship) =>
        source(ship, rules).map(({ inDays, text }) => ({ day: state.day + inDays, text: `${ship.name}: ${text}` })),
      )
}

const DUE_SOURCES: readonly DueSource[] = [
  comingDues,
  voyagesDue,
  ofShips(managedDue),
  ofShips(({ crew }) =>
    crew.effects.flatMap(({ name, lasts }) =>
      typeof lasts === 'number' ? [{ inDays: lasts, text: `${name} ends` }] : [],
    ),
  ),
]

/** All that falls due after today, soonest first. */
export function comingDue(state: State): Due[] {
  const rules = rulesOf(state)
  return DUE_SOURCES.flatMap((source) => [...source(state, rules)])
    .filter(({ day }) => day > state.day)
    .sort((a, b) => a.day - b.day)
}
