import { reference } from '../../basics/fields'
import { pick } from '../../basics/lookup'
import { rule } from '../../engine/rule'
import { findShip } from '../../ships/ship/ships'
import { METHODS } from './methods'
import { repair, repairFleet } from './repair'
import { say } from '../../basics/text/say'

/** `job` is its method or its id. What has been mended stays mended, and paid for. */
const stopRepair = rule({ ship: reference, job: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const jobs = ship.repairJobs.map(({ id, method }) => ({ id, name: method }))
  const { id, name } = pick(jobs, command.job, `repair job on ${ship.name}`)
  ship.repairJobs = ship.repairJobs.filter((job) => job.id !== id)
  table.log(say`Stopped the ${METHODS[name].name.toLowerCase()} repairs on ${ship}.`)
})

const dismissJobs = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  ship.finishedJobs = []
  table.log(say`Noted the finished work on ${ship}.`)
})

export const repairCommands = {
  repair,
  'repair.stop': stopRepair,
  'fleet.repair': repairFleet,
  'jobs.dismiss': dismissJobs,
}
