import { active, plain } from '../campaign/lookup'
import type { State } from '../campaign/state'
import type { Table } from '../campaign/table'
import { workOnBuilds } from '../modifications/jobs'
import { workOnRepairs, type DaysLabour, type FinishedJob } from '../repairs/jobs'

/** A day of every repair and modification left as a job. Repairs have first call on a shipwright. */
export function workOnJobs(state: State, table: Table): FinishedJob[] {
  const busy = active(plain(state.ships)).flatMap((ship) =>
    ship.repairJobs.length + ship.builds.length > 0 ? [state.ships[ship.id]!] : [],
  )
  const labour: DaysLabour = new Map()
  const finished = [
    ...workOnRepairs(state, busy, table, labour, state.day).finished,
    ...workOnBuilds(state, busy, table, labour),
  ]
  for (const { ship, text } of finished) ship.finishedJobs.push({ day: state.day, text })
  return finished
}
