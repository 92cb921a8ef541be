import type { State } from '../../records/state'
import { combatant, everyone, nameOf } from '../encounters/fight'
import { bandEdges, rangeBetween } from '../encounters/ranges'
import { visibilityOf } from '../encounters/surroundings'
import { takeFullSpeed } from '../helm/speed'
import { closestPair, LONGEST_LEG, sailRound } from '../sighting/chase'
import { rehearsal } from './stage'

export interface Closing {
  ours: string
  theirs: string
  range: number
  /** Each edge that is still ahead, down to 0 for alongside, with the rounds from now; null if it is never reached. */
  marks: { feet: number; rounds: number | null }[]
  /** When one loses sight of the other, if it does. */
  lostAfter: number | null
}

/** How the two nearest opponents close, if everyone sails as they intend and meets no complication. */
export function closingOf(small: State): Closing | null {
  const play = rehearsal(small, 0)
  for (const one of everyone(play)) takeFullSpeed(play, one)
  play.encounter.stage = 'sighting'
  for (const one of everyone(play)) one.hidden = null
  const pair = closestPair(play)
  if (!pair) return null
  const [ours, theirs] = [combatant(play, pair.ours.id), combatant(play, pair.theirs.id)]
  const marks: Closing['marks'] = [...bandEdges(play.rules), 0]
    .filter((feet) => feet < pair.range)
    .map((feet) => ({ feet, rounds: null }))
  const closing: Closing = {
    ours: nameOf(play, ours),
    theirs: nameOf(play, theirs),
    range: pair.range,
    marks,
    lostAfter: null,
  }
  const sight = Math.max(visibilityOf(play), pair.range)
  for (let round = 1; round <= 3 * LONGEST_LEG && marks.some(({ rounds }) => rounds === null); round++) {
    const ahead = marks.at(-1)!
    // The pursuer may touch her quarry in the middle of a round, before it moves on.
    const reach = rangeBetween(play, ours, theirs) - Math.max(ours.velocity, theirs.velocity)
    const before = rangeBetween(play, ours, theirs)
    sailRound(play)
    const range = rangeBetween(play, ours, theirs)
    for (const mark of marks) if (range <= mark.feet) mark.rounds ??= round
    if (reach <= 0 && range <= before) ahead.rounds ??= round
    if (range > sight) return { ...closing, lostAfter: round }
  }
  return closing
}
