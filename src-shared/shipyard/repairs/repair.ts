import * as z from 'zod'
import { oneOf, positiveCount, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { attempt, refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { METHOD_IDS, type BillLine } from '../../records/repairs'
import { newId, type State } from '../../records/state'
import { findFleet, shipsOf } from '../../ships/fleets/fleets'
import { damagedParts } from '../../ships/ship/damage'
import { findPart, poolOf } from '../../ships/ship/parts'
import { findShip } from '../../ships/ship/ships'
import { durationWords, billLineWords } from './bill'
import { jobsWith, requireWork } from './jobs'
import { METHODS } from './methods'
import { daysTaken } from './shared-labour'
import { beginWork, settleBill, totalOf, type RepairWork } from './work'
import { findWorker } from './workers'
import { say } from '../../basics/text/say'

const method = oneOf(METHOD_IDS).describe('How the work is done.')
const later = z.boolean().optional().describe('Starts a job that continues as days pass, instead of repairing at once.')
const replace = z.boolean().default(false).describe('With `later`, stops her other jobs on the same damage.')
const buyMaterial = z
  .boolean()
  .default(false)
  .describe('In port, lets a shipwright buy repair material when there is too little aboard.')

function workNow(work: RepairWork, times = Infinity): void {
  const most = work.method.triesOnce ? 1 : times
  while (work.attempts < most && work.parts().length > 0) {
    if (work.attempts === LIMITS.repairAttempts)
      refuse(
        `That is past the limit of ${counted(work.attempts, work.method.unit)} in one repair. Split it into smaller repairs.`,
      )
    work.attempt()
  }
  settleBill(work)
}

function leaveAsJob(state: State, { ship, order, table }: RepairWork, replaces: boolean): void {
  const before = plain(ship.repairJobs)
  ship.repairJobs = jobsWith(before, order, replaces, () => newId(state, 'job'))
  for (const { id, method } of before) {
    if (!ship.repairJobs.some((job) => job.id === id))
      table.note(say`This replaces the ${METHODS[method].name.toLowerCase()} job on ${ship}, which has stopped.`)
  }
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
    component: reference.optional().describe('The component to repair. Left out, all are repaired.'),
    by: reference.optional().describe('The person who does the work. Left out, it is the best person aboard.'),
    times: positiveCount
      .optional()
      .describe(
        'The most hours, days, checks or slots to use. Left out, the work continues until it is done. A bosun tries once.',
      ),
    buyMaterial,
    later,
    replace,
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
        refuse('A job continues until it is done, so it takes no "times". You can stop it on any day.')
      leaveAsJob(state, work, command.replace)
      return table.log(say`${work.method.name} repairs on ${what} will continue as days pass.`)
    }
    workNow(work, command.times)
    const duration = durationWords(work, daysTaken(state, [work]))
    table.log(say`${work.method.name} repairs on ${what}: ${present(work.bill, table)}. It took ${duration}.`)
  },
)

/** A ship that cannot use the method is skipped, and the log says why. */
export const repairFleet = rule({ fleet: reference, method, buyMaterial, later, replace }, (state, command, table) => {
  const fleet = findFleet(state, command.fleet)
  const damaged = shipsOf(state, fleet).filter((ship) => damagedParts(ship).length > 0)
  if (damaged.length === 0) return table.log(say`${fleet} needed no repair.`)
  const obstacles: string[] = []
  const works = damaged.flatMap((ship) => {
    const order = { method: command.method, componentId: null, byId: null, buysMaterial: command.buyMaterial }
    const work = attempt(() => requireWork(beginWork(state, ship, order, table), command.later))
    if (!work.ok) obstacles.push(work.message)
    else if (command.later) leaveAsJob(state, work.value, command.replace)
    else workNow(work.value)
    return work.ok ? [work.value] : []
  })
  if (works.length === 0) refuse(obstacles[0]!)
  for (const obstacle of obstacles) table.note(`Skipped: ${obstacle}`)
  const ships = `${counted(works.length, 'ship')} of ${fleet.name}${obstacles.length > 0 ? ` (${figure(obstacles.length)} skipped)` : ''}`
  if (command.later) return table.log(`Repairs on ${ships} will continue as days pass.`)
  for (const work of works) table.note(`${work.ship.name} took ${durationWords(work, 0)}.`)
  const bill = works.flatMap((work) => work.bill)
  const days = daysTaken(state, works)
  table.log(`Repairs on ${ships}: ${present(bill, table)}${days > 0 ? `. It took ${counted(days, 'day')}` : ''}.`)
})
