import * as z from 'zod'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { counted } from '../../basics/text/words'
import { onWorkingCopy } from '../../engine/working-copy'
import type { Combatant } from '../../records/encounters'
import { combatant, everyone, nameOf, shipOf, type Fight, type Play } from '../encounters/fight'
import { fightRule, orderRule } from '../encounters/order-rule'
import { bandOf, nearestFoe, rangeBetween } from '../encounters/ranges'
import { isFighting, isOurs } from '../encounters/standing'
import { visibilityOf } from '../encounters/surroundings'
import { steerByIntent } from '../turns/tactics'
import { passRound } from '../turns/turn'
import { complicate } from './complications'

/** An hour. */
export const LONGEST_LEG = 600

export const ROUNDS_IN_MINUTE = 10

/** Within this, one more move lays them alongside, and that is for the players to order. */
const HAILING = 60

export interface Pair {
  ours: Combatant
  theirs: Combatant
  range: number
}

/** The two opponents who are nearest each other. */
export function closestPair(fight: Fight): Pair | null {
  let best: Pair | null = null
  for (const theirs of everyone(fight)) {
    const ours = !isOurs(theirs) && isFighting(fight, theirs) ? nearestFoe(fight, theirs, true) : undefined
    const range = ours && rangeBetween(fight, ours, theirs)
    if (ours && range! < (best?.range ?? Infinity)) best = { ours, theirs, range: range! }
  }
  return best
}

/** One round, or what is left of it, with everyone sailing as they intend and nobody firing. */
export function sailRound(play: Play): void {
  passRound(play, (one) => steerByIntent(play, one, nearestFoe(play, one), true))
}

/** "24 rounds (about 2 minutes)" */
export function roundsWords(rounds: number): string {
  const minutes = Math.round(rounds / ROUNDS_IN_MINUTE)
  const isExact = rounds % ROUNDS_IN_MINUTE === 0
  return `${counted(rounds, 'round')}${rounds < ROUNDS_IN_MINUTE ? '' : ` (${isExact ? '' : 'about '}${counted(minutes, 'minute')})`}`
}

function runLeg(play: Play, pair: Pair, rounds: number | undefined): string {
  const [ours, theirs] = [combatant(play, pair.ours.id), combatant(play, pair.theirs.id)]
  const sight = visibilityOf(play)
  const stageOf = (range: number): string => `${bandOf(range, play.rules)} ${range <= HAILING} ${range > sight}`
  let [sailed, range] = [0, pair.range]
  while (sailed < (rounds ?? LONGEST_LEG)) {
    sailRound(play)
    sailed++
    range = rangeBetween(play, ours, theirs)
    if (!isFighting(play, ours) || !isFighting(play, theirs)) break
    if (rounds === undefined && (stageOf(range) !== stageOf(pair.range) || range === 0)) break
  }
  const lost = range > sight ? ', and out of sight' : ''
  return `After ${roundsWords(sailed)}, ${nameOf(play, theirs)} is ${feet(range)} from ${nameOf(play, ours)}${lost}.`
}

/** Runs on for so many rounds, or until the range band changes. Each ship may meet one complication on the way. */
export const chase = fightRule(
  {
    rounds: z
      .int()
      .min(1)
      .max(LONGEST_LEG)
      .optional()
      .describe(
        'How many rounds pass. By default they pass until the range band changes, or the ships are within 60 ft.',
      ),
    complications: z.boolean().default(false).describe('Rolls one complication for each ship.'),
  },
  (play, command) => {
    if (!closestPair(play)) refuse('A chase needs a ship or monster on each side that can still fight.')
    const sailing = everyone(play).filter((one) => command.complications && shipOf(play, one) && isFighting(play, one))
    const troubles = sailing.map(({ id }) => complicate(play, combatant(play, id)))
    const leg = onWorkingCopy(play.state, (state) => {
      const quick = { ...play, state, encounter: state.encounters[play.encounter.id]! }
      const pair = closestPair(quick)
      return pair ? runLeg(quick, pair, command.rounds) : 'The chase is over.'
    })
    if (troubles.length <= 2) return [...troubles, leg].join(' ')
    for (const trouble of troubles) play.table.note(trouble)
    return leg
  },
)

export const complicationOrder = orderRule({}, complicate)
