import { formatMoney } from '../../basics/money/money'
import { tidy } from '../../basics/numbers'
import { attempt, refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { RepairJob } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import { damagedParts } from '../../ships/ship/damage'
import { METHODS } from './methods'
import { beginWork, settleBill, totalOf, type RepairWork, type Yard } from './work'

/** Refuses work that has nothing that it can mend, or, as a job, no way to go forward. */
export function requireWork(work: RepairWork, asJob: boolean | undefined): RepairWork {
  if (work.parts().length === 0)
    refuse(`A bosun cannot raise ${work.ship.name}'s hull from 0 HP. Use another method for the first point.`)
  if (asJob && work.method.perDay(work) === 0)
    refuse(`Nobody aboard ${work.ship.name} has spell slots to give each day. Set them on the caster.`)
  return work
}

/** What has been used today of each thing that jobs share: a port's labour, a ship's hands, a person's day. */
export type DaysLabour = Map<string, number>

export function workerKey(ship: Ship, personId: string | undefined): string {
  return personId ?? `stock bosun of ${ship.id}`
}

function sourceOf({ method, port, ship, roller }: RepairWork): string {
  if (method.usesPortLabour) return port!.id
  if (method.unit === 'hour') return ship.id
  return `${method.unit === 'slot' ? 'slots of ' : ''}${workerKey(ship, roller?.person?.id)}`
}

/** How long work that has been done took, given what it shared. */
export function daysTogether(works: readonly RepairWork[]): number {
  const days = new Map<string, number>()
  for (const work of works) {
    const perDay = work.method.perDay(work)
    if (perDay > 0) days.set(sourceOf(work), (days.get(sourceOf(work)) ?? 0) + work.attempts / perDay)
  }
  return Math.ceil(tidy(Math.max(0, ...days.values())))
}

function isDone(ship: Ship, { method, componentId }: RepairJob): boolean {
  return !damagedParts(ship).some(
    (part) => (componentId === null || part.id === componentId) && (METHODS[method].canMend?.(ship, part) ?? true),
  )
}

/** Hands out the day an attempt at a time, so that ships in one port get even shares of its labour. */
function shareOut(works: readonly RepairWork[], labour: DaysLabour): void {
  let waiting = works
  while (waiting.length > 0) {
    waiting = waiting.filter((work) => {
      const source = sourceOf(work)
      const used = labour.get(source) ?? 0
      if (used >= work.method.perDay(work) || work.parts().length === 0) return false
      labour.set(source, used + 1)
      work.attempt()
      return true
    })
  }
}

export interface FinishedJob {
  ship: Ship
  text: string
}

/** One day of every repair job on these ships. A job that cannot go on where she is simply waits. */
export function workOnRepairs(
  yard: Yard,
  ships: readonly Ship[],
  table: Table,
  labour: DaysLabour,
  day: number,
): { works: RepairWork[]; finished: FinishedJob[] } {
  // Noted first, since mending a job's last point takes it off her list.
  const atDawn = ships.map((ship) => ({ ship, jobs: [...ship.repairJobs] }))
  const going = ships.flatMap((ship) =>
    ship.repairJobs.flatMap((job) => {
      const work = attempt(() => beginWork(yard, ship, job, table))
      return work.ok ? [{ job, work: work.value }] : []
    }),
  )
  const works = going.map(({ work }) => work)
  // The first in line changes by the day, or the last would never be served in a port with more ships than hours.
  const first = works.length === 0 ? 0 : ((day % works.length) + works.length) % works.length
  shareOut([...works.slice(first), ...works.slice(0, first)], labour)
  for (const { job, work } of going) {
    settleBill(work)
    if (work.parts().length > 0 || work.attempts > 0) job.days++
    job.hp += totalOf(work.bill, 'hp')
    job.cost += totalOf(work.bill, 'cost')
  }

  const finished = atDawn.flatMap(({ ship, jobs }) => {
    const done = jobs.filter((job) => isDone(ship, job))
    if (done.length > 0) ship.repairJobs = ship.repairJobs.filter((job) => !done.includes(job))
    return done.map(({ method, hp, days, cost }) => ({
      ship,
      text: `${METHODS[method].name} repairs are done: ${figure(hp)} HP in ${counted(days, 'day')}${cost > 0 ? `, for ${formatMoney(cost)}` : ''}.`,
    }))
  })
  return { works, finished }
}
