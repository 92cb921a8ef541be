import { reference } from '../../basics/fields'
import { pick } from '../../basics/lookup'
import { described, rule } from '../../engine/rule'
import { findShip } from '../../ships/ship/ships'
import { METHODS } from './methods'
import { repair, repairFleet } from './repair'
import { say } from '../../basics/text/say'

const stopRepair = rule(
  { ship: reference, job: reference.describe("The job's method or its id.") },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const jobs = ship.repairJobs.map(({ id, method }) => ({ id, name: method }))
    const { id, name } = pick(jobs, command.job, `repair job on ${ship.name}`)
    ship.repairJobs = ship.repairJobs.filter((job) => job.id !== id)
    table.log(say`Stopped the ${METHODS[name].name.toLowerCase()} repairs on ${ship}.`)
  },
)

const dismissJobs = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  ship.finishedJobs = []
  table.log(say`Dismissed the notice of finished work on ${ship}.`)
})

export const repairCommands = {
  repair: described('Repairs a ship, at once or as a job. Its rolls are `check`, `restore` and `patch`.', repair),
  'repair.stop': described('Stops a repair job. The work done so far is kept.', stopRepair),
  'fleet.repair': described(
    'Repairs every damaged ship of a fleet. A ship that cannot use the method is skipped, and the log says why.',
    repairFleet,
  ),
  'jobs.dismiss': described("Clears a ship's notices of finished jobs.", dismissJobs),
}
