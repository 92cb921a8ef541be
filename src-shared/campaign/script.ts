import { refuse } from '../basics/refusal'
import type { Campaign } from '../records/campaign'
import { applyChange, type Change } from '../records/change'
import { COMMANDS } from './commands'
import { decide } from './decide'

/** Carries out one command with no questions, or throws its refusal. */
export function perform(campaign: Campaign, command: unknown): Change {
  const decision = decide(campaign, command)
  if (decision.kind === 'refusal') refuse(decision.message)
  applyChange(campaign, decision.change, decision.state)
  return decision.change
}

/** After a refusal the campaign is part-way through, so the caller must drop it unsaved. */
export function runScript(campaign: Campaign, script: unknown): void {
  if (!Array.isArray(script)) refuse('A script is a JSON array of commands: [{"type": …}, …].')
  script.forEach((command, place) => {
    const decision = decide(campaign, command)
    if (decision.kind === 'refusal') {
      const type = Object.hasOwn(COMMANDS, command?.type) ? ` (${command.type})` : ''
      refuse(`Command ${place + 1} of ${script.length}${type}: ${decision.message}`)
    }
    applyChange(campaign, decision.change, decision.state)
  })
}
