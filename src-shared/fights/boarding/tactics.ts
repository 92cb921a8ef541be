import { feet } from '../../basics/text/measures'
import { folded } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import { attackUntilDown, longestReach } from '../creatures/attacks'
import type { Tallied } from '../creatures/tally'
import { combatant, creatureOf, nameOf, shipOf, vesselOf, type Fight, type Play } from '../encounters/fight'
import { nearestFoe } from '../encounters/ranges'
import { idleness, isFighting, isFoe, isHiddenFrom } from '../encounters/standing'
import { CREW_TARGET, markObjection, markOf } from '../gunnery/aim'
import { pointOf, spotsOn, type Spot } from './layout'
import { bestSpot, counterOf, decksOf, feetBetween, moveCounter, roomAt, type Counter, type Decks } from './places'

/** For one whose speed has not been given. */
const USUAL_WALK = 30

/** The only conditions that an automatic turn reads. */
const HELPLESS = ['incapacitated', 'paralyzed', 'paralysed', 'petrified', 'stunned', 'unconscious']

/** The enemies that it can see on these decks, nearest first. */
function foesOf(fight: Fight, decks: Decks, counter: Counter): Counter[] {
  return decks.counters
    .filter(({ one }) => isFoe(counter.one, one) && !isHiddenFrom(counter.one, one))
    .filter(({ one }) => !idleness(fight, combatant(fight, one.id)))
    .sort((a, b) => feetBetween(decks, counter, a) - feetBetween(decks, counter, b))
}

export function nearestOnDeck(fight: Fight, decks: Decks, one: Combatant): Combatant | undefined {
  const counter = counterOf(decks, one)
  return counter && foesOf(fight, decks, counter)[0]?.one
}

/** The free spot within `most` feet that brings the foe in reach with the least walking, or else is nearest to it. */
function approachSpot(decks: Decks, counter: Counter, foe: Counter, reach: number, most: number): Spot {
  const { span } = counter
  const walk = (spot: Spot): number => feetBetween(decks, { spot: counter.spot, span: 1 }, { spot, span: 1 })
  const from = pointOf(decks, counter.spot)
  const spots = decks.ships
    .flatMap(({ id, plan }) => plan.decks.flatMap((deck) => spotsOn(id, deck)))
    .filter((spot) => walk(spot) <= most && [undefined, roomAt(decks, foe.spot)].includes(roomAt(decks, spot)))
  const cost = (spot: Spot): number => {
    const { x, y } = pointOf(decks, spot)
    const short = Math.max(0, feetBetween(decks, { spot, span }, foe) - reach)
    return 1000 * short + (spot.deck === foe.spot.deck ? 0 : 100) + Math.hypot(x - from.x, y - from.y)
  }
  return bestSpot(decks, counter, spots, cost) ?? counter.spot
}

/** It walks into melee if it can. If not, it stays and shoots, or else dashes. */
function closeIn(play: Play, decks: Decks, counter: Counter, foes: Counter[]): string[] {
  const { attacks, speeds, name } = creatureOf(counter.one)!
  const reach = Math.max(...attacks.map((attack) => attack.reach))
  const speed = Math.max(speeds.walk ?? USUAL_WALK, speeds.fly ?? 0)
  const far = (foe: Counter, spot = counter.spot): number => feetBetween(decks, { spot, span: counter.span }, foe)
  if (far(foes[0]!) <= reach) return []
  const go = (spot: Spot, verb: string): string[] => {
    const walked = feetBetween(decks, { spot: counter.spot, span: 1 }, { spot, span: 1 })
    moveCounter(play, decks, counter, spot)

    return walked > 0 ? [`${name} ${verb} ${feet(walked)}`] : []
  }
  for (const foe of reach > 0 ? foes.filter((other) => far(other) <= speed + reach) : []) {
    const spot = approachSpot(decks, counter, foe, reach, speed)
    if (far(foe, spot) > reach) continue
    for (const words of go(spot, 'moved')) play.table.note(words)
    return []
  }
  if (attacks.some((attack) => longestReach(attack) >= far(foes[0]!))) return []
  return go(approachSpot(decks, counter, foes[0]!, reach, 2 * speed), 'dashed')
}

/** With no enemy creature on these decks, it attacks the nearest enemy's sailors, or a monster. */
function attackOutward(play: Play, one: Combatant, tally?: Tallied[]): string[] {
  const foe = nearestFoe(play, one)
  const ship = foe && shipOf(play, foe)
  if (!foe || ship?.crew.hands === 0) return []
  const mark = markOf(play, one, combatant(play, foe.id), ship ? CREW_TARGET : undefined)
  return markObjection(play, one, mark) ? [] : attackUntilDown(play, one, mark, tally)
}

export function canBePlayed(fight: Fight, one: Combatant): boolean {
  if (one.body.kind !== 'character') return isFighting(fight, one)
  return one.body.attacks.length > 0 && !idleness(fight, one)
}

export function helplessWords(fight: Fight, one: Combatant): string | null {
  const condition = creatureOf(one) && one.conditions.find(({ name }) => HELPLESS.includes(folded(name)))
  return condition ? `${nameOf(fight, one)} is ${folded(condition.name)}, and did nothing.` : null
}

/** The turn of a creature that is aboard a ship. Returns what it did. */
export function playOnDeck(play: Play, one: Combatant, tally?: Tallied[]): string[] {
  if (one.side === 'neutral') return []
  const ship = vesselOf(play, one)
  const decks = ship.id === one.id ? null : decksOf(play, ship)
  const counter = decks && counterOf(decks, one)
  const foes = counter ? foesOf(play, decks, counter) : []
  if (!counter || foes.length === 0) return attackOutward(play, one, tally)
  const dashed = closeIn(play, decks, counter, foes)
  if (dashed.length > 0) return dashed
  return foesOf(play, decks, counter).flatMap((foe) => {
    const mark = markOf(play, one, combatant(play, foe.one.id))
    return attackUntilDown(play, one, { ...mark, range: feetBetween(decks, counter, foe) }, tally)
  })
}
