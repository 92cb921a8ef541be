import { counted, figure } from '../../basics/text/words'
import type { Design } from '../../records/designs'
import type { Ship } from '../../records/ships'

/** How many actions her present crew gives her in a turn. Null if her design does not count them. */
export function actionsOf({ crew, design }: Pick<Ship, 'crew' | 'design'>): number | null {
  if (!design.actionCrew?.length) return null
  const aboard = crew.hands + crew.berths.length
  return design.actionCrew.findLastIndex((least) => aboard >= least) + 1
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
