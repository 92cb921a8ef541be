import { formatMoney } from '../../basics/money/money'
import { figure } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { fittingName } from '../../ships/modifications/fitting'
import { workOnBuilds } from '../../shipyard/modifications/jobs'
import { canBeWorkedOn, workOnRepairs } from '../../shipyard/repairs/jobs'
import { METHODS } from '../../shipyard/repairs/methods'
import type { Day } from '../day'

function hasWorkInHand(ship: Ship, rules: Rules): boolean {
  const hasJobs = ship.repairJobs.length > 0 || ship.builds.some(({ worker }) => worker !== null)
  return hasJobs && canBeWorkedOn(ship, rules)
}

/** For the end of a digest: the jobs that the days did not finish. */
export function unfinishedWork(ship: Ship): string[] {
  return [
    ...ship.repairJobs.map(
      ({ method, hp, cost }) =>
        `${METHODS[method].name} repairs are not yet done: ${figure(hp)} HP so far${cost > 0 ? `, for ${formatMoney(cost)}` : ''}.`,
    ),
    ...ship.builds.flatMap(({ worker, fitting }) =>
      worker ? [`${fittingName(ship, fitting)} is not yet fitted.`] : [],
    ),
  ]
}

/** A day of every repair and modification left as a job. A shipwright works on repairs first. */
export function workOnJobs(day: Day): void {
  const { state, table, labour } = day
  const busy = day.ships.filter((ship) => hasWorkInHand(ship, table.rules))
  const finished = [
    ...workOnRepairs(state, busy, table, labour, state.day).finished,
    ...workOnBuilds(state, busy, table, labour),
  ]
  for (const { ship, text } of finished) {
    ship.finishedJobs.push({ day: state.day, text })
    day.report(ship, text, 'good')
  }
}
