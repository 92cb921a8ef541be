import { sum } from '../../basics/money/money'
import type { Combatant } from '../../records/encounters'
import type { State } from '../../records/state'
import { isWrecked } from '../../ships/ship/damage'
import { lossesOf } from '../aftermath/reckoning'
import { repairBill } from '../aftermath/repair-bill'
import { beatenIn, crewFightsOf } from '../boarding/crews'
import { combatant, everyone, shipOf, vesselOf, type Play } from '../encounters/fight'
import { isRestrained, setBoarders } from '../encounters/lashings'
import { nearestFoe, rangeBetween } from '../encounters/ranges'
import { isDown, isFighting, isFriend, isOurs, isVessel } from '../encounters/standing'
import { furthestAction } from '../encounters/surroundings'
import { takeFullSpeed } from '../helm/speed'
import { closestPair, LONGEST_LEG, sailRound } from '../sighting/chase'
import { bringIn } from '../sighting/hiding'
import { openFight } from '../turns/commands'
import { discard, takeStock } from '../turns/roster'
import { playTurn } from '../turns/tactics'
import { passTurn } from '../turns/turn'
import { rehearsal } from './stage'

export const ENDINGS = ['won', 'they-escape', 'undecided', 'we-escape', 'lost'] as const
export type Ending = (typeof ENDINGS)[number]

/** Twenty minutes of fighting. */
export const MOST_ROUNDS = 200

export interface Trial {
  ending: Ending
  rounds: number
  bill: number
  isShipLost: boolean
}

/** Characters take no turns in the odds, so each named person and creature aboard counts as one more fighter. */
function countAsFighters(play: Play): void {
  for (const one of everyone(play)) {
    one.marines += shipOf(play, one)?.crew.berths.length ?? 0
    if (one.body.kind !== 'character' || one.body.personId !== null || isDown(play, one)) continue
    const ships = [vesselOf(play, one), ...everyone(play)]
    const own = ships.find((other) => shipOf(play, other) && isFriend(one, other))
    if (own) own.marines++
  }
}

/** The state that every trial starts from: no dice matter until they are within the furthest band, so that is sailed once. */
export function opening(small: State, withLatecomers: boolean): State {
  const play = rehearsal(small, 0)
  countAsFighters(play)
  for (const one of everyone(play)) {
    if (one.body.kind === 'character') discard(play, one)
    else if (one.isWaiting && withLatecomers) bringIn(play, one)
    one.hidden = null
    if (one.body.kind !== 'character') takeFullSpeed(play, one)
    takeStock(play, one)
  }
  if (play.encounter.stage === 'fight') return play.state
  play.encounter.stage = 'sighting'
  const far = furthestAction(play)
  const pair = closestPair(play)
  for (let round = 0; pair && round < 3 * LONGEST_LEG; round++) {
    const range = rangeBetween(play, pair.ours, pair.theirs)
    if (range <= far || range > 2 * pair.range) break
    sailRound(play)
  }
  return play.state
}

/** Beyond the rules of ships: a beaten crew always surrenders, and one who flees out of reach escapes. */
function judge(play: Play, one: Combatant): void {
  if (!isFighting(play, one)) return
  if (isRestrained(play, one)) {
    const crews = crewFightsOf(play, one).find(({ boarded }) => boarded.id === one.id)
    if (!crews) setBoarders(one, [])
    else for (const beaten of beatenIn(play, crews)) beaten.exit = 'struck'
  } else if (one.intent === 'flee' || one.intent === 'hold') {
    const foe = nearestFoe(play, one)
    const far = furthestAction(play)
    if (foe && rangeBetween(play, one, foe) > far + one.velocity + foe.velocity && one.velocity >= foe.velocity)
      one.exit = 'escaped'
  }
}

/** The winner lets go, to be free for the next enemy. */
function castOff(play: Play, sides: Combatant[]): void {
  for (const one of sides) if (one.boardedById !== null && !isFighting(play, one)) setBoarders(one, [])
}

function endingOf(play: Play, ours: Combatant[], theirs: Combatant[]): Ending | null {
  const isAway = (one: Combatant): boolean => one.exit === 'escaped' && shipOf(play, one) !== null
  if (!ours.some((one) => isFighting(play, one))) return ours.some(isAway) ? 'we-escape' : 'lost'
  if (!theirs.some((one) => isFighting(play, one))) return theirs.every(isAway) ? 'they-escape' : 'won'
  return play.encounter.round > (play.encounter.lastRound ?? Infinity) ? 'we-escape' : null
}

/** One fight to its end, by the rules that the table uses. */
export function trial(start: State, seed: number): Trial {
  const play = rehearsal(start, seed)
  const { encounter } = play
  if (encounter.stage !== 'fight') openFight(play)
  const vessels = everyone(play).filter((one) => isVessel(one) && isFighting(play, one))
  const [ours, theirs] = [vessels.filter(isOurs), vessels.filter(({ side }) => side === 'enemy')]
  const first = encounter.round
  let [ending, rounds] = [endingOf(play, ours, theirs), 0]
  while (!ending && encounter.turnId !== null && encounter.round < first + MOST_ROUNDS) {
    const one = combatant(play, encounter.turnId)
    rounds = encounter.round - first + 1
    playTurn(play, one)
    passTurn(play)
    judge(play, one)
    castOff(play, vessels)
    ending = endingOf(play, ours, theirs)
  }
  const party = ours.flatMap((one) => {
    const ship = one.side === 'party' && shipOf(play, one)
    return ship ? [{ one, ship }] : []
  })
  return {
    ending: ending ?? 'undecided',
    rounds,
    bill: sum(party.map(({ one, ship }) => repairBill(lossesOf(one, ship).hp, play.rules).amount)),
    isShipLost: party.some(({ one, ship }) => isWrecked(ship) || one.exit === 'struck'),
  }
}
