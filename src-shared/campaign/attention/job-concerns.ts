import { active } from '../../basics/lookup'
import type { Campaign } from '../../records/campaign'
import type { Rules } from '../../rulebooks/rules'
import { isEnemy } from '../../ships/fleets/fleets'
import { fittingName } from '../../ships/modifications/fitting'
import { isGone } from '../../ships/ship/damage'
import { buildObstacle } from '../../shipyard/modifications/jobs'
import { jobStanding } from '../../shipyard/repairs/job-standing'
import { METHODS } from '../../shipyard/repairs/methods'
import type { Concern } from './concern'

/** A job that cannot go on waits without a word as days pass, so it is listed here. */
export function* jobConcerns({ state }: Campaign, rules: Rules): Generator<Concern> {
  for (const ship of active(state.ships)) {
    if (ship.repairJobs.length + ship.builds.length === 0 || isGone(ship) || isEnemy(state, ship)) continue
    const about = { tone: 'caution', lead: ship.name, shipId: ship.id } as const
    for (const job of ship.repairJobs) {
      const { obstacle } = jobStanding(state, ship, job)
      if (!obstacle) continue
      yield {
        ...about,
        page: 'repair',
        text: `Her ${METHODS[job.method].name.toLowerCase()} job is waiting. ${obstacle}`,
        actions: [{ label: 'Stop the job', command: { type: 'repair.stop', ship: ship.id, job: job.id } }],
      }
    }
    for (const build of ship.builds) {
      const obstacle = buildObstacle(state, ship, build, rules)
      if (obstacle)
        yield {
          ...about,
          page: 'refit',
          text: `The work on ${fittingName(ship, build.fitting)} is waiting. ${obstacle}`,
        }
    }
  }
}
