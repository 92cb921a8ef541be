import { sum } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import type { Design } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { effectsOf } from './parts'

/** How many actions her present crew and her modifications give her in a turn. Null if her design does not count them. */
export function actionsOf({ crew, design, fittings }: Pick<Ship, 'crew' | 'design' | 'fittings'>): number | null {
  if (!design.actionCrew?.length) return null
  const aboard = crew.hands + crew.berths.length
  const byCrew = design.actionCrew.findLastIndex((least) => aboard >= least) + 1
  return byCrew && byCrew + sum(effectsOf({ fittings }, 'extra-actions').map(({ amount }) => amount))
}

/** "3 actions with 20 crew, 2 with 10, 1 with 3" */
export function actionCrewWords({ actionCrew = [] }: Pick<Design, 'actionCrew'>): string {
  return actionCrew
    .map((least, place) =>
      place === actionCrew.length - 1
        ? `${counted(place + 1, 'action')} with ${figure(least)} crew`
        : `${place + 1} with ${figure(least)}`,
    )
    .reverse()
    .join(', ')
}
