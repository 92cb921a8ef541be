import type { Stage } from '@shared/records/encounters'
import type { Tab } from '../ui/tabs'

export const ENCOUNTER_TABS: Tab[] = [
  { label: 'Prepare', path: '', component: () => import('./prepare/PrepareEncounter.vue') },
  { label: 'Odds', path: 'weigh', component: () => import('./weigh/WeighEncounter.vue') },
  { label: 'Run', path: 'run', component: () => import('./run/RunEncounter.vue'), fills: true },
  { label: 'Aftermath', path: 'aftermath', component: () => import('./aftermath/EncounterAftermath.vue') },
]

/** The page on which there is something to do. */
export function pathTo({ id, stage }: { id: string; stage: Stage }): string {
  const page = { prepared: '', sighting: '/run', fight: '/run', aftermath: '/aftermath', closed: '/aftermath' }[stage]
  return `/encounters/${id}${page}`
}
