import { turned } from '../../basics/compass'
import { clamp } from '../../basics/numbers'
import type { Combatant, Intent } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isOn } from '../../rulebooks/rules'
import { crewFightsOf, fightCrews, hasFought } from '../boarding/crews'
import { canBePlayed, helplessWords, playOnDeck } from '../boarding/tactics'
import { attackUntilDown } from '../creatures/attacks'
import type { Tallied } from '../creatures/tally'
import { effectOn, endEffect } from '../encounters/effects'
import { combatant, creatureOf, nameOf, shipOf, type Play } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { turnBetween } from '../encounters/geometry'
import { isRestrained } from '../encounters/lashings'
import { ARC_CENTRES, bandEdges, nearestFoe, rangeBetween } from '../encounters/ranges'
import { isFighting } from '../encounters/standing'
import { giveUp } from '../encounters/verdict'
import { CREW_TARGET, markObjection, markOf } from '../gunnery/aim'
import { armsOf } from '../gunnery/arms'
import { batteryOf, strongestSide } from '../gunnery/battery'
import { volley } from '../gunnery/fire'
import { approachTo } from '../helm/approach'
import { board, breakFree } from '../helm/boarding'
import { easyTurn, holdOn, limitsOf, turnFault } from '../helm/limits'
import { floatOff, turnToward } from '../helm/move'
import { runDown } from '../helm/ramming'
import { putHelmOver, runOn } from '../helm/sail'
import { moveFault } from '../encounters/ship-actions'
import { breakHold, breakHoldFault } from '../modifications/break-hold'
import { holderOf } from '../modifications/held'
import { useByIntent } from '../modifications/use'

/** A ship makes no smaller turn than this, because in rough seas every turn is a risk. */
const SLACK_DEGREES = 10

interface Course {
  turn: number
  isEasy: boolean
}

/** An unarmed ship that means to attack has only boarding left. */
function intentOf(play: Play, one: Combatant, ship: Ship): Intent {
  return one.intent === 'attack' && !armsOf(ship, 'ball', play.rules).some(({ part }) => works(ship, part))
    ? 'board'
    : one.intent
}

function courseFor(play: Play, one: Combatant, foe: Combatant | undefined): Course {
  if (!foe || one.intent === 'hold') return { turn: 0, isEasy: false }
  const turn = turnToward(play, one, foe, one.intent === 'flee')
  const ship = shipOf(play, one)
  if (!ship || play.encounter.stage !== 'fight' || intentOf(play, one, ship) !== 'attack')
    return { turn, isEasy: false }
  const arms = armsOf(ship, 'ball', play.rules).filter(({ part }) => works(ship, part))
  const shortRange = Math.min(bandEdges(play.rules)[0]!, Math.max(...arms.map(({ arm }) => arm.range)))
  if (rangeBetween(play, one, foe) > shortRange) return { turn, isEasy: false }
  const side = play.encounter.hasMap ? ARC_CENTRES[strongestSide(arms)] : 0
  const hasBoth =
    side % 180 !== 0 && ['port', 'starboard'].every((facing) => arms.some(({ arm }) => arm.facing === facing))
  return { turn: turnBetween(hasBoth ? (turn < 0 ? -90 : 90) : side, turn), isEasy: side === 0 }
}

/** Moves it as its intent says. On a long leg of a chase, the complications stand in for pilot checks. */
export function steerByIntent(
  play: Play,
  one: Combatant,
  foe: Combatant | undefined,
  isLongLeg = false,
): string | null {
  if (holdOn(play, one) || one.spent.hasMoved || moveFault(play, one)) return null
  const ship = shipOf(play, one)
  const course = courseFor(play, one, foe)
  const widest = ship ? easyTurn(play) : 180
  let turn = Math.round(clamp(course.turn, -widest, widest))
  if ((ship && !isLongLeg && Math.abs(turn) < SLACK_DEGREES) || turnFault(play, one, turn)) turn = 0
  if (isLongLeg) one.heading = turned(one.heading + turn)
  const swung = isLongLeg ? null : putHelmOver(play, one, turn)
  const { least, most } = limitsOf(play, one)
  const isClosing = foe && one.intent !== 'flee' && one.intent !== 'hold' && (!ship || !play.encounter.hasMap)
  const far = course.isEasy ? least : isClosing ? clamp(rangeBetween(play, one, foe), least, most) : most
  return `${nameOf(play, one)} ${swung ? `${swung} and ` : ''}${runOn(play, one, far)}.`
}

/** With nobody left on deck, the creature attacks the ship. */
function goesForCrew(play: Play, one: Combatant, foe: Combatant): boolean {
  const prey = creatureOf(one)?.prey
  const isTheirTurn = prey === 'crew' || (prey === 'both' && play.encounter.round % 2 === 0)
  return isTheirTurn && (shipOf(play, foe)?.crew.hands ?? 0) > 0
}

function shoot(play: Play, one: Combatant, foe: Combatant): string | null {
  const ship = shipOf(play, one)
  const strike = creatureOf(one)?.attacks[0]
  if (!isFighting(play, foe) || (ship ? one.spent.fired.length >= armsOf(ship, 'ball', play.rules).length : !strike))
    return null
  const mark = markOf(play, one, foe, goesForCrew(play, one, foe) ? CREW_TARGET : undefined)
  if (markObjection(play, one, mark)) return null
  if (!ship) return attackUntilDown(play, one, mark).join(' ') || null
  if (armsOf(ship, 'ball', play.rules).every(({ arm }) => arm.longRange < mark.range)) return null
  const meansToMove = one.intent !== 'attack' && one.intent !== 'hold' && !one.spent.hasMoved && !holdOn(play, one)
  const guns = batteryOf(play, one, ship, foe, { meansToMove }).filter(({ fault }) => fault === null)
  return guns.length > 0 ? volley(play, one, ship, guns, mark) : null
}

function close(play: Play, one: Combatant, ship: Ship, foe: Combatant): string | null {
  const deed = intentOf(play, one, ship)
  if ((deed !== 'ram' && deed !== 'board') || one.spent.hasMoved || holdOn(play, one) || !isFighting(play, foe))
    return null
  const procedure = deed === 'board' ? 'boarding' : play.encounter.style === 'component' ? 'crashing' : 'ramming'
  if (!isOn(play.rules, procedure) || (deed === 'board' && !shipOf(play, foe))) return null
  if (approachTo(play, one, foe, deed).objection) return null
  return deed === 'ram' ? runDown(play, one, foe) : board(play, one, foe)
}

function getClear(play: Play, one: Combatant): string | null {
  if (one.aground === 'stuck') return one.spent.hasMoved || !isOn(play.rules, 'grounding') ? null : floatOff(play, one)
  const wantsAway = one.intent === 'flee' || one.intent === 'hold'
  if (wantsAway && holderOf(play, one) && !breakHoldFault(play, one)) return breakHold(play, one)
  return isRestrained(play, one) && wantsAway && !one.yieldsWhenBoarded && !one.spent.deeds.includes('free')
    ? breakFree(play, one)
    : null
}

function fightOnDeck(play: Play, one: Combatant): string | null {
  const due = crewFightsOf(play, one).find((crews) => !hasFought(play, crews))
  return due ? fightCrews(play, due) : null
}

/** A whole turn by its intent, through the same rules as an order. Returns what it did. Attacks on deck go in `tally`. */
export function playTurn(play: Play, one: Combatant, tally?: Tallied[]): string[] {
  if (!canBePlayed(play, one)) return []
  const helpless = helplessWords(play, one)
  if (helpless) return [helpless]
  if (one.body.kind === 'character') return playOnDeck(play, one, tally)
  const givenUp = giveUp(play, one)
  if (givenUp) return [givenUp]
  const ship = shipOf(play, one)
  const nearest = nearestFoe(play, one)
  const foe = nearest && combatant(play, nearest.id)
  const isPeaceful = one.side === 'neutral' && (one.intent === 'hold' || one.intent === 'flee')
  const fire = (): string | null => (foe && !isPeaceful && isFighting(play, one) ? shoot(play, one, foe) : null)
  const act = (): string | null =>
    ship && foe && !isPeaceful && isFighting(play, one) ? useByIntent(play, one, ship, foe) : null
  const isBurning = effectOn(play, one, 'burning') !== undefined
  endEffect(play, one, 'burning')
  const deeds = [
    isBurning ? `${nameOf(play, one)} put out her fires.` : null,
    ship && getClear(play, one),
    act(),
    fire(),
    (ship && foe && close(play, one, ship, foe)) || steerByIntent(play, one, foe),
    act(),
    fire(),
    ship && fightOnDeck(play, one),
  ]
  return deeds.filter((deed) => deed !== null)
}
