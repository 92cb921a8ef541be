import * as z from 'zod'
import { name } from '../../basics/fields'
import { folded } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { State } from '../../records/state'
import type { VoyageLine, Voyage } from '../../records/voyages'

type Known = Pick<State, 'knownNames'>

/** A GM's name for a waypoint, a hazard or an event may give a plot away, so it is secret until the GM reveals it. */
export function isKnownName({ knownNames }: Known, given: string): boolean {
  return knownNames.some((known) => folded(known) === folded(given))
}

/** Empty if the line is not for them at all. */
export function toldText(state: Known, { text, secret }: Pick<VoyageLine, 'text' | 'secret'>): string {
  return !secret || isKnownName(state, secret.name) ? text : secret.told
}

/** The GM's own names in the ship's log, in the order in which they appear. */
export function namesMet({ sailed }: Voyage): string[] {
  return [...new Set(Object.values(sailed).flatMap(({ lines }) => lines.flatMap(({ secret }) => secret?.name ?? [])))]
}

export const revealName = rule(
  { name, known: z.boolean().default(true).describe('False hides the name again.') },
  (state, command, table) => {
    const others = state.knownNames.filter((known) => folded(known) !== folded(command.name))
    state.knownNames = command.known ? [...others, command.name] : others
    table.log(
      `The players ${command.known ? 'can now see' : 'can no longer see'} the name ${command.name} in a ship's log.`,
    )
  },
)
