import { average, readDice } from '../../basics/dice/dice'
import { sum } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted, figure, signed } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import { loseHands } from '../../ships/crew/hands'
import { crewRoll } from '../../ships/crew/quality'
import { combatant, everyone, nameOf, namesOf, shipOf, vesselOf, type Fight, type Play } from '../encounters/fight'
import { boardersOf } from '../encounters/lashings'
import { orderRule, requireInitiative } from '../encounters/order-rule'
import { idleness, isFighting, isFriend } from '../encounters/standing'

/** A boarded ship's crew against the crews of all the enemies that hold her. */
export interface CrewFight {
  boarded: Combatant
  boarders: Combatant[]
}

export function fightersOf(fight: Fight, ships: readonly Combatant[]): number {
  return sum(ships.map((one) => shipOf(fight, one)!.crew.hands + marinesLeft(one)))
}

const marinesLeft = ({ marines, marinesLost }: Combatant): number => Math.max(0, marines - marinesLost)

/** Those that this ship is in, on either side. */
export function crewFightsOf(fight: Fight, { id }: Combatant): CrewFight[] {
  return everyone(fight).flatMap((one) => {
    if (one.boardedById === null || !isFighting(fight, one)) return []
    const boarders = boardersOf(fight, one).filter((other) => isFighting(fight, other) && !isFriend(one, other))
    const isIn = one.id === id || boarders.some((other) => other.id === id)
    return isIn && boarders.length > 0 ? [{ boarded: combatant(fight, one.id), boarders }] : []
  })
}

export function hasFought({ encounter }: Fight, { boarded }: CrewFight): boolean {
  return boarded.crewFoughtIn === encounter.round
}

/** A crew defeats this percentage of its own number, and always at least one. */
function defeatedBy(fight: Fight, one: Combatant, rolled: number): number {
  const fighters = fightersOf(fight, [one])
  const percent = rolled + crewRoll(shipOf(fight, one)!, fight.rules).score
  return fighters === 0 ? 0 : Math.max(1, Math.round((fighters * percent) / 100))
}

/** What these ships lose to those on an average roll. */
export function likelyLosses(fight: Fight, ships: readonly Combatant[], enemies: readonly Combatant[]): number {
  const rolled = average(readDice(fight.rules.encounters.boarding.crewDice))
  return Math.min(fightersOf(fight, ships), sum(enemies.map((one) => defeatedBy(fight, one, rolled))))
}

function rollForCrew(play: Play, one: Combatant): number {
  const ship = shipOf(play, one)!
  const { score, edge } = crewRoll(ship, play.rules)
  const dice = play.rules.encounters.boarding.crewDice
  const rolled = play.table.roll({ name: 'crew', dice, purpose: `${ship.name}'s crew`, edge, isQuiet: true })
  const defeated = defeatedBy(play, one, rolled)
  play.table.note(
    `${ship.name}'s crew: ${rolled} ${signed(score)} is ${rolled + score}% of ${counted(fightersOf(play, [one]), 'fighter')}, and defeats ${figure(defeated)}.`,
  )
  return defeated
}

/** Ships share the losses by their numbers, and marines fall before sailors. */
function takeLosses(play: Play, ships: readonly Combatant[], losses: number): string[] {
  let left = Math.min(losses, fightersOf(play, ships))
  return ships.map((one, place) => {
    const share = left && Math.round((left * fightersOf(play, [one])) / fightersOf(play, ships.slice(place)))
    left -= share
    const marines = Math.min(share, marinesLeft(one))
    one.marinesLost += marines
    loseHands(shipOf(play, one)!, share - marines, play.rules)
    return `${nameOf(play, one)} lost ${figure(share)} and has ${figure(fightersOf(play, [one]))} left.`
  })
}

/** The side that is too outnumbered to go on, if there is one. If nobody is left at all, the boarders have failed. */
export function beatenIn(fight: Fight, { boarded, boarders }: CrewFight): Combatant[] {
  const [defending, attacking] = [fightersOf(fight, [boarded]), fightersOf(fight, boarders)]
  const { beatenAt } = fight.rules.encounters.boarding
  return attacking * beatenAt <= defending ? boarders : defending * beatenAt <= attacking ? [boarded] : []
}

/** A beaten crew surrenders, unless it fights to the end or a creature of its side is still fighting on these ships. */
function settle(play: Play, crews: CrewFight): string[] {
  const beaten = beatenIn(play, crews)
  if (beaten.length === 0) return []
  const decks = [crews.boarded, ...crews.boarders].map(({ id }) => id)
  const standing = everyone(play).filter(
    (one) => one.body.kind === 'character' && decks.includes(vesselOf(play, one).id) && !idleness(play, one),
  )
  return beaten.map((one) => {
    if (one.yieldsAt === 0 || standing.some((other) => isFriend(one, other)))
      return `${nameOf(play, one)}'s crew is beaten, but she has not surrendered.`
    one.exit = 'struck'
    return `${nameOf(play, one)} surrenders.`
  })
}

/** Both sides roll before either takes its losses. */
export function fightCrews(play: Play, crews: CrewFight): string {
  const { boarded, boarders } = crews
  const [attack, defence] = [sum(boarders.map((one) => rollForCrew(play, one))), rollForCrew(play, boarded)]
  boarded.crewFoughtIn = play.encounter.round
  const losses = [...takeLosses(play, boarders, defence), ...takeLosses(play, [boarded], attack)]
  return ['The crews fought.', ...losses, ...settle(play, crews)].join(' ')
}

export const crewsOrder = orderRule({}, (play, one) => {
  const ship = vesselOf(play, one)
  const all = crewFightsOf(play, ship)
  const crews =
    all.find((some) => !hasFought(play, some)) ??
    all[0] ??
    refuse(`${nameOf(play, ship)} is not lashed to an enemy who can fight.`)
  requireInitiative(play)
  play.table.heed(
    hasFought(play, crews) &&
      `The crews of ${namesOf(play, [...crews.boarders, crews.boarded])} have fought this round.`,
  )
  return fightCrews(play, crews)
})
