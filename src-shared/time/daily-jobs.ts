import { isAway } from '../managed/managed'
import { workOnBuilds } from '../modifications/jobs'
import { workOnRepairs, type DaysLabour } from '../repairs/jobs'
import type { Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import type { Day } from './day'

/** No work is done on a ship that is away, or in the hands of mutineers. */
export function hasWorkInHand(ship: Ship, rules: Rules): boolean {
  const hasJobs = ship.repairJobs.length > 0 || ship.builds.some(({ worker }) => worker !== null)
  return hasJobs && !ship.crew.isMutinous && !isAway(ship, rules)
}

/** A day of every repair and modification left as a job. Repairs have first call on a shipwright. */
export function workOnJobs(day: Day): void {
  const { state, table } = day
  const busy = day.ships.filter((ship) => hasWorkInHand(ship, table.rules))
  const labour: DaysLabour = new Map()
  const finished = [
    ...workOnRepairs(state, busy, table, labour, state.day).finished,
    ...workOnBuilds(state, busy, table, labour),
  ]
  for (const { ship, text } of finished) {
    ship.finishedJobs.push({ day: state.day, text })
    day.report(ship, text, 'good')
  }
}
