import * as z from 'zod'
import { oneOf, positiveCount, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { formatMoney } from '../../basics/money/money'
import { attempt, refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { METHOD_IDS, type BillLine, type RepairOrder } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { findFleet, shipsOf } from '../../ships/fleets/fleets'
import { damagedParts } from '../../ships/ship/damage'
import { findPart, poolOf } from '../../ships/ship/parts'
import { findShip } from '../../ships/ship/ships'
import { durationWords, billLineWords } from './bill'
import { daysTogether, requireWork } from './jobs'
import { beginWork, settleBill, totalOf, type RepairWork } from './work'
import { findWorker } from './workers'
import { say } from '../../basics/text/say'

const method = oneOf(METHOD_IDS)
const later = z.boolean().optional()
const buyMaterial = z.boolean().default(false)

function workNow(work: RepairWork, times = Infinity): void {
  const most = work.method.triesOnce ? 1 : times
  while (work.attempts < most && work.parts().length > 0) {
    if (work.attempts === LIMITS.repairAttempts)
      refuse(`That is past the limit of ${counted(work.attempts, work.method.unit)} in one repair. Do it in parts.`)
    work.attempt()
  }
  settleBill(work)
}

/** An order for the same method takes the place of the job that she already has, and keeps its totals. */
function leaveAsJob(state: State, ship: Ship, order: RepairOrder): void {
  const same = ship.repairJobs.find((job) => job.method === order.method && job.byId === order.byId)
  if (same) Object.assign(same, order, same.componentId !== order.componentId && { componentId: null })
  else ship.repairJobs.push({ ...order, id: newId(state, 'job'), days: 0, hp: 0, cost: 0 })
}

/** Files the bill, and returns "110 HP for 1,100 gp". */
function present(bill: BillLine[], table: Table): string {
  for (const line of bill) table.note(billLineWords(line))
  table.file({ bill })
  const [cost, materials] = [totalOf(bill, 'cost'), totalOf(bill, 'materials')]
  return `${figure(totalOf(bill, 'hp'))} HP${cost > 0 ? ` for ${formatMoney(cost)}` : ''}${materials > 0 ? `, using ${figure(materials)} material` : ''}`
}

export const repair = rule(
  {
    ship: reference,
    method,
    component: reference.optional(),
    by: reference.optional(),
    times: positiveCount.optional(),
    buyMaterial,
    later,
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const part = command.component ? poolOf(ship, findPart(ship, command.component)) : null
    const order = {
      method: command.method,
      componentId: part?.id ?? null,
      byId: command.by ? findWorker(state, ship, command.by).id : null,
      buysMaterial: command.buyMaterial,
    }
    const work = beginWork(state, ship, order, table)
    const what = part ? say`${ship}'s ${part.name}` : ship
    if (!damagedParts(ship).some(({ id }) => !part || id === part.id)) return table.log(say`${what} needed no repair.`)
    requireWork(work, command.later)
    if (command.later) {
      if (command.times !== undefined)
        refuse('A job goes on until it is done, so it takes no "times". You can stop it on any day.')
      leaveAsJob(state, ship, order)
      return table.log(say`${work.method.name} repairs on ${what} will go on as days pass.`)
    }
    workNow(work, command.times)
    table.log(say`${work.method.name} repairs on ${what}: ${present(work.bill, table)}, from ${durationWords(work)}.`)
  },
)

/** A ship that the method is not open to is passed over, and the log says why. */
export const repairFleet = rule({ fleet: reference, method, buyMaterial, later }, (state, command, table) => {
  const fleet = findFleet(state, command.fleet)
  const damaged = shipsOf(state, fleet).filter((ship) => damagedParts(ship).length > 0)
  if (damaged.length === 0) return table.log(say`${fleet} needed no repair.`)
  const obstacles: string[] = []
  const works = damaged.flatMap((ship) => {
    const order = { method: command.method, componentId: null, byId: null, buysMaterial: command.buyMaterial }
    const work = attempt(() => requireWork(beginWork(state, ship, order, table), command.later))
    if (!work.ok) obstacles.push(work.message)
    else if (command.later) leaveAsJob(state, ship, order)
    else workNow(work.value)
    return work.ok ? [work.value] : []
  })
  if (works.length === 0) refuse(obstacles[0]!)
  for (const obstacle of obstacles) table.note(`Passed over: ${obstacle}`)
  const ships = `${counted(works.length, 'ship')} of ${fleet.name}${obstacles.length > 0 ? ` (${figure(obstacles.length)} passed over)` : ''}`
  if (command.later) return table.log(`Repairs on ${ships} will go on as days pass.`)
  for (const work of works) table.note(`${work.ship.name} took ${durationWords(work)}.`)
  const bill = works.flatMap((work) => work.bill)
  const days = daysTogether(works)
  table.log(`Repairs on ${ships}: ${present(bill, table)}${days > 0 ? `, from ${counted(days, 'day')} of work` : ''}.`)
})
