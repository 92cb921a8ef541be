import { active, plain } from '../../basics/lookup'
import { trialTable } from '../../engine/trials'
import type { RepairJob } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { partsOf } from '../../ships/ship/parts'
import { canBeWorkedOn, overlaps, workOnRepairs } from './jobs'
import type { RepairWork } from './work'

/** A copy for a trial. It shares all that a repair cannot change, so that her parts stay cached. */
export function shipWithJobs(ship: Ship, jobs: readonly RepairJob[]): Ship {
  const repairJobs = jobs.map((job) => ({ ...job }))
  return { ...ship, damage: { ...ship.damage }, stores: ship.stores.map((lot) => ({ ...lot })), repairJobs }
}

/** Other ships whose jobs already draw on the same port's labour, or on the same person. */
export function rivalsFor(state: Pick<State, 'ships'>, works: readonly RepairWork[]): Ship[] {
  const ports = new Set(works.flatMap(({ method, port }) => (method.usesPortLabour ? [port!.id] : [])))
  const people = new Set(works.flatMap(({ roller }) => roller?.person?.id ?? []))
  const ours = new Set(works.map(({ ship }) => ship.id))
  return active(plain(state.ships)).filter(
    (ship) =>
      !ours.has(ship.id) &&
      ship.repairJobs.some(({ byId }) => ports.has(ship.portId ?? '') || people.has(byId ?? '')) &&
      canBeWorkedOn(ship, works[0]!.table.rules),
  )
}

/** Takes as many turns at the day's labour as the work did, and repairs nothing. */
function standIn(work: RepairWork): RepairWork {
  const hull = partsOf(work.ship).slice(0, 1)
  let left = work.attempts
  return { ...work, parts: () => (left > 0 ? hull : []), attempt: () => void left-- }
}

/** How many days work that was done at once would have taken, beside the jobs that are running, as a quote counts them. */
export function daysTaken(state: State, works: readonly RepairWork[]): number {
  let waiting = works.filter((work) => work.attempts > 0 && work.method.perDay(work) > 0).map(standIn)
  if (waiting.length === 0) return 0
  const table = trialTable(works[0]!.table.rules, 1)
  const yard = { people: plain(state.people), ports: plain(state.ports) }
  const others = [
    ...rivalsFor(state, works).map((ship) => shipWithJobs(ship, ship.repairJobs)),
    ...works.flatMap(({ ship, order }) => {
      const jobs = plain(ship.repairJobs).filter((job) => !overlaps(job, order))
      return jobs.length > 0 ? [shipWithJobs(plain(ship), jobs)] : []
    }),
  ]
  let days = 0
  for (; waiting.length > 0; waiting = waiting.filter((work) => work.parts().length > 0))
    workOnRepairs(yard, others, table, new Map(), state.day + ++days, waiting)
  return days
}
