import type { OlderFile } from '../migrations'
import { upgradeCreatures } from './creatures'
import { linkInstalments } from './debts'
import { leaveDeletedPorts } from './deleted-ports'
import { upgradeFights } from './fights'
import { renameGameNightFacts } from './game-nights'
import { addMentions } from './history'
import { storeSecrecy } from './secrecy'
import { convertTraces } from './traces'

/**
 * From format 1 to format 2, a step for each subject. A field that is new and has a default needs no step.
 * The steps see plain JSON and use no rule, so that a later change to a rule cannot alter how an old file is read.
 */
const STEPS: readonly ((file: OlderFile) => void)[] = [
  addMentions,
  storeSecrecy,
  upgradeFights,
  upgradeCreatures,
  leaveDeletedPorts,
  convertTraces,
  linkInstalments,
  renameGameNightFacts,
]

export function upgradeFormat1(file: OlderFile): void {
  for (const step of STEPS) step(file)
}
