import { refuse } from '../../basics/refusal'
import { Combatant } from '../../records/encounters'
import { Ship } from '../../records/ships'
import { isWrecked, requireAfloat } from '../../ships/ship/damage'
import { hasCrashed } from '../../ships/ship/falling'
import {
  combatant,
  everyone,
  findCombatant,
  nameOf,
  requireShip,
  shipOf,
  type Fight,
  type Play,
} from '../encounters/fight'
import { holds, isRestrained } from '../encounters/lashings'
import { absence, absentObjection, isOurs } from '../encounters/standing'

export function isBeaten(fight: Fight, one: Combatant): boolean {
  const ship = shipOf(fight, one)
  return (
    ship !== null &&
    (one.exit === 'struck' || isRestrained(fight, one) || isWrecked(ship) || hasCrashed(ship) || ship.crew.hands === 0)
  )
}

/** Whoever is lashed to her, or else the first ship of the other side that is still there, one of the campaign's if there is one. */
export function usualCaptor(fight: Fight, one: Combatant): Combatant | undefined {
  const able = everyone(fight).filter(
    (other) => isOurs(other) !== isOurs(one) && shipOf(fight, other) && !absence(fight, other),
  )
  const rank = (other: Combatant): number =>
    Number(holds(other, one) || holds(one, other)) * 4 +
    Number(other.body.kind === 'ship') * 2 +
    Number(other.side === 'party')
  return able.sort((a, b) => rank(b) - rank(a))[0]
}

export function victorOver(play: Play, one: Combatant, by: string | undefined): [Combatant, Ship] {
  const ship = requireShip(play, one, 'be taken')
  const victor = by === undefined ? usualCaptor(play, one) : findCombatant(play, by)
  if (!victor || victor.id === one.id) refuse(`Choose the ship that takes ${ship.name}.`)
  if (victor.body.kind !== 'ship')
    refuse(
      `${nameOf(play, victor)} is not a ship of the campaign, so she cannot own anything. Keep her in the campaign first.`,
    )
  const captor = shipOf(play, victor)!
  if (captor.archived) refuse(`${captor.name} has left the campaign.`)
  requireAfloat(ship)
  requireAfloat(captor)
  play.table.heed(absentObjection(play, one))
  play.table.heed(!isBeaten(play, one) && `${ship.name} has not surrendered, and is not boarded.`)
  return [combatant(play, victor.id), captor]
}
