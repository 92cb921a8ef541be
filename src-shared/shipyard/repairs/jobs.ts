import { formatMoney } from '../../basics/money/money'
import { attempt, refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { RepairJob, RepairOrder } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { isAway } from '../../ships/crew/managed'
import { damagedParts } from '../../ships/ship/damage'
import { METHODS } from './methods'
import { beginWork, settleBill, totalOf, type RepairWork, type Yard } from './work'

/** Refuses work that has nothing that it can mend, or, as a job, no way to go forward. */
export function requireWork(work: RepairWork, asJob: boolean | undefined): RepairWork {
  if (work.parts().length === 0)
    refuse(`A bosun cannot raise ${work.ship.name}'s hull from 0 HP. Repair the first HP with another method.`)
  if (asJob && work.method.perDay(work) === 0)
    refuse(
      `Nobody aboard ${work.ship.name} has daily spell slots for repairs. To repair by magic, give a spellcaster some slots on the People screen.`,
    )
  return work
}

/** What has been used today of each thing that jobs share: a port's labour, a ship's hands, a person's day. */
export type DaysLabour = Map<string, number>

export function workerKey(ship: Ship, personId: string | undefined): string {
  return personId ?? `stock bosun of ${ship.id}`
}

function sourceOf({ method, port, ship, roller }: RepairWork): string {
  if (method.usesPortLabour) return port!.id
  if (method.inPortFor) return `berth of ${ship.id}`
  if (method.unit === 'hour') return ship.id
  return `${method.unit === 'slot' ? 'slots of ' : ''}${workerKey(ship, roller?.person?.id)}`
}

/** No work is done on a ship that is away, or in the hands of mutineers. */
export function canBeWorkedOn(ship: Ship, rules: Rules): boolean {
  return !ship.crew.isMutinous && !isAway(ship, rules)
}

/** Whether two orders would repair some of the same damage. */
export function overlaps(one: Pick<RepairOrder, 'componentId'>, other: Pick<RepairOrder, 'componentId'>): boolean {
  return one.componentId === null || other.componentId === null || one.componentId === other.componentId
}

/**
 * Her jobs once an order is left as one. It takes the place of a job by the same method and worker, and keeps its
 * totals. With `replaces`, her other jobs on the same damage stop.
 */
export function jobsWith(
  jobs: readonly RepairJob[],
  order: RepairOrder,
  replaces: boolean,
  newId: () => string,
): RepairJob[] {
  const isReplaced = (job: RepairJob): boolean => replaces && overlaps(job, order)
  const same = jobs.find((job) => job.method === order.method && job.byId === order.byId)
  const kept = jobs.filter((job) => job === same || !isReplaced(job))
  if (!same) return [...kept, { ...order, id: newId(), days: 0, hp: 0, cost: 0 }]
  const componentId = isReplaced(same) || same.componentId === order.componentId ? order.componentId : null
  return kept.map((job) => (job === same ? { ...job, ...order, componentId } : job))
}

export function isDone(ship: Ship, { method, componentId }: RepairOrder): boolean {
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

/** One day of every repair job on these ships. A job that cannot go on where she is simply waits. `alongside` is other work that takes its share of the day. */
export function workOnRepairs(
  yard: Yard,
  ships: readonly Ship[],
  table: Table,
  labour: DaysLabour,
  day: number,
  alongside: readonly RepairWork[] = [],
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
  const line = [...works, ...alongside]
  const first = line.length === 0 ? 0 : ((day % line.length) + line.length) % line.length
  shareOut([...line.slice(first), ...line.slice(0, first)], labour)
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
