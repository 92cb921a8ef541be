import { formatMoney, sum } from '../../basics/money/money'
import { attempt } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { trialTable } from '../../engine/trials'
import type { RepairJob } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { damagedParts, damageOn } from '../../ships/ship/damage'
import { partsOf } from '../../ships/ship/parts'
import { requireWork } from './jobs'
import { METHODS } from './methods'
import { beginWork } from './work'

export interface JobStanding {
  title: string
  progress: string
  hpLeft: number
  /** Why it cannot go on as things are. */
  obstacle: string | null
}

export function jobStanding(state: State, ship: Ship, job: RepairJob): JobStanding {
  const left = damagedParts(ship).filter(({ id }) => job.componentId === null || id === job.componentId)
  const hpLeft = sum(left.map((part) => damageOn(ship, part)))
  const work = attempt(() => requireWork(beginWork(state, ship, job, trialTable(rulesOf(state), 0)), true))
  const by = work.ok && work.value.roller ? `, by ${work.value.roller.name}` : ''
  const soFar =
    job.days === 0
      ? 'Starts when the next day passes'
      : `${figure(job.hp)} HP in ${counted(job.days, 'day')}${job.cost > 0 ? ` for ${formatMoney(job.cost)}` : ''}`
  return {
    title: `${METHODS[job.method].name}: ${partsOf(ship).find(({ id }) => id === job.componentId)?.name ?? 'everything'}${by}`,
    progress: `${soFar}; ${figure(hpLeft)} HP to go.`,
    hpLeft,
    obstacle: work.ok || hpLeft === 0 ? null : work.message,
  }
}
