import { attempt } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Build } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { materialAboard } from '../../ships/cargo/materials'
import { fittingName } from '../../ships/modifications/fitting'
import { portOf } from '../../ships/ports/ports'
import { requireAfloat } from '../../ships/ship/damage'
import { workerKey, type DaysLabour, type FinishedJob } from '../repairs/jobs'
import { shipwrightFor } from '../repairs/shipwright'
import { workerCalled, type Yard } from '../repairs/work'
import { addSuccess, buildingCheck } from './build'

/** Returns whether the day finished it. A person's checks come out of the same day as their repairs. */
function aDaysWork(yard: Yard, ship: Ship, build: Build, table: Table, labour: DaysLabour): boolean {
  requireAfloat(ship)
  if (build.worker === 'dockyard') return portOf(yard, ship) !== null && addSuccess(ship, build, table)
  const roller = shipwrightFor(yard, ship, table.rules, workerCalled(yard, build.byId))
  const worker = workerKey(ship, roller.person?.id)
  for (let used = labour.get(worker) ?? 0; used < table.rules.repairs.shipwright.checksPerDay;) {
    const { isFinished } = buildingCheck(ship, build, roller, table)
    labour.set(worker, ++used)
    if (isFinished) return true
  }
  return false
}

/** Why the crew's job cannot go on as things are, if it cannot. */
export function buildObstacle(yard: Yard, ship: Ship, build: Build, rules: Rules): string | null {
  if (build.worker !== 'crew') return null
  const roller = attempt(() => shipwrightFor(yard, ship, rules, workerCalled(yard, build.byId)))
  if (!roller.ok) return roller.message
  return build.owed > materialAboard(ship) ? `It needs ${figure(build.owed)} more repair material.` : null
}

/** One day of every modification that has been left as a job. One that cannot go on simply waits. */
export function workOnBuilds(yard: Yard, ships: readonly Ship[], table: Table, labour: DaysLabour): FinishedJob[] {
  return ships.flatMap((ship) =>
    ship.builds
      .filter(({ worker }) => worker !== null)
      .flatMap((build) => {
        const finished = attempt(() => aDaysWork(yard, ship, build, table, labour))
        return finished.ok && finished.value ? [{ ship, text: `${fittingName(ship, build.fitting)} is fitted.` }] : []
      }),
  )
}
