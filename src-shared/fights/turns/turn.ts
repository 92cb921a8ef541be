import { clamp } from '../../basics/numbers'
import type { Combatant, Spent } from '../../records/encounters'
import { countDownConditions } from '../encounters/conditions'
import { effectOn, startClock, stopClock } from '../encounters/effects'
import { combatant, everyone, nameOf, shipOf, vesselOf, type Play } from '../encounters/fight'
import { burn } from '../encounters/harm'
import { founder, isGoingUnder } from '../encounters/sinking'
import { absence, idleness, isDown, isVessel } from '../encounters/standing'
import { giveUp } from '../encounters/verdict'
import { reload } from '../gunnery/battery'
import { surface } from '../helm/diving'
import { limitsOf } from '../helm/limits'
import { runOn } from '../helm/sail'
import { speedOn } from '../helm/speed'
import { recoverInFight } from '../modifications/passive'
import { burnFuse } from '../sighting/barrels'
import { discard } from './roster'

const unspent = (): Spent => ({
  feet: 0,
  turns: [],
  hasMoved: false,
  isStopped: false,
  fired: [],
  gunActions: 0,
  deeds: [],
})

export function startTurn(play: Play, one: Combatant): void {
  const sailing =
    play.encounter.effects.length > 0
      ? everyone(play).filter((other) => effectOn(play, other, 'full-sail')?.until?.id === one.id)
      : []
  startClock(play, one)
  for (const { id } of sailing) {
    const ship = combatant(play, id)
    ship.velocity = Math.min(ship.velocity, speedOn(play, ship, ship.heading))
  }
  surface(play, one)
  const deck = vesselOf(play, one)
  if (deck.id !== one.id && isGoingUnder(play, shipOf(play, deck)))
    play.table.note(`${nameOf(play, one)} is aboard a sinking ship, and starts the turn with a Dexterity save.`)
  if (isDown(play, one) && !absence(play, one))
    play.table.note(`${nameOf(play, one)} is at 0 HP and takes no turn. If they are dying, they make a death save.`)
  const ship = shipOf(play, one)
  if (!ship || ship.archived || one.isWaiting) return
  recoverInFight(play, ship)
  if (one.exit !== 'escaped') burn(play, one, ship)
}

/** With no order, a moving ship keeps her course and velocity. One that has surrendered slows as fast as she can. */
function carryOn(play: Play, one: Combatant): void {
  if (one.velocity === 0 || play.encounter.style !== 'velocity' || absence(play, one)) return
  const { least, most } = limitsOf(play, one)
  const far = one.spent.hasMoved || one.exit === 'struck' ? least : clamp(one.velocity, least, most)
  if (far > 0)
    play.table.note(
      `${nameOf(play, one)} ${one.exit === 'struck' ? 'slowed down' : 'kept her course'}, and ${runOn(play, one, far)}.`,
    )
}

/** The distance moved becomes its velocity, and its actions are restored. */
export function refresh(one: Combatant): void {
  if (isVessel(one) && one.spent.hasMoved) one.velocity = one.spent.isStopped ? 0 : one.spent.feet
  one.spent = unspent()
}

/** Returns whether it is still in the encounter: a barrel may have blown up. */
function endTurn(play: Play, one: Combatant): boolean {
  if (one.body.kind === 'barrel') return !burnFuse(play, one, one.body)
  const ship = shipOf(play, one)
  if (ship && !ship.archived) {
    carryOn(play, one)
    reload(play, one, ship)
    founder(play, one, ship)
  }
  if (isVessel(one) && !one.spent.hasMoved) one.velocity = 0
  const givenUp = giveUp(play, one)
  if (givenUp) play.table.note(givenUp)
  stopClock(play, one)
  countDownConditions(play, one)
  refresh(one)
  return true
}

/** Ends the turn, and starts the next. Whoever cannot act is passed over, though time runs on for them. */
export function passTurn(play: Play): void {
  const { encounter } = play
  for (let passed = 0, limit = encounter.order.length; encounter.turnId !== null && passed < limit; passed++) {
    const one = combatant(play, encounter.turnId)
    const place = encounter.order.indexOf(one.id) + 1
    const isLeft = endTurn(play, one)
    if (place >= encounter.order.length) encounter.round++
    encounter.turnId = encounter.order[place % encounter.order.length]!
    if (!isLeft) discard(play, one)
    if (encounter.turnId === null) return
    const next = combatant(play, encounter.turnId)
    startTurn(play, next)
    if (next.body.kind !== 'barrel' && !idleness(play, next)) return
  }
}

/** The rest of a round: in the order of initiative if there is one. `act` moves whoever has had no order. */
export function passRound(play: Play, act: (one: Combatant) => void): void {
  const { encounter } = play
  const prompt = (one: Combatant): unknown => isVessel(one) && !one.spent.hasMoved && !idleness(play, one) && act(one)
  if (encounter.stage === 'fight') {
    for (const { round } = encounter; encounter.turnId !== null && encounter.round === round; passTurn(play))
      prompt(combatant(play, encounter.turnId))
    return
  }
  for (const { id, isWaiting } of everyone(play)) {
    if (isWaiting) continue
    const one = combatant(play, id)
    startTurn(play, one)
    prompt(one)
    if (!endTurn(play, one)) discard(play, one)
  }
  encounter.round++
}
