import { positiveCount } from '../../basics/fields'
import { freeName } from '../../basics/lookup'
import { clamp } from '../../basics/numbers'
import { feet } from '../../basics/text/measures'
import { counted, figure } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import { requireOn } from '../../rulebooks/rules'
import { stockOf } from '../../ships/cargo/hold'
import {
  combatant,
  creatureOf,
  everyone,
  named,
  nameOf,
  requireShip,
  shipOf,
  type Fight,
  type Play,
} from '../encounters/fight'
import { ahead } from '../encounters/geometry'
import { fallWords, hurt, struckOf } from '../encounters/harm'
import { mayAct, orderRule } from '../encounters/order-rule'
import { nearestFoe, outlineOf, rangeBetween } from '../encounters/ranges'
import { saves } from '../encounters/rolls'
import { absence, isVessel } from '../encounters/standing'
import { takeOne } from '../gunnery/ammunition'
import { enlist, takePlace } from '../turns/roster'

const BARREL = 'fire-barrel'

/** Where there is no gunpowder, only a ship that still carries one can drop it. */
export function mayHaveBarrels(fight: Fight, one: Combatant): boolean {
  const ship = shipOf(fight, one)
  return !fight.rules.inUse.noGunpowder || (ship != null && stockOf(ship, BARREL) > 0)
}

/** The allowed fuse that comes closest to exploding under her nearest pursuer, if it keeps its velocity. */
export function likelyFuse(fight: Fight, one: Combatant): number {
  const { shortestFuse, longestFuse } = fight.rules.encounters.barrel
  const foe = nearestFoe(fight, one)
  const rounds = foe?.velocity ? Math.ceil(rangeBetween(fight, one, foe) / foe.velocity) : longestFuse
  return clamp(rounds, shortestFuse, longestFuse)
}

export const dropBarrel = orderRule(
  {
    fuse: positiveCount.optional().describe('Rounds until it explodes. By default it is timed for the nearest enemy.'),
  },
  (play, one, { fuse = likelyFuse(play, one) }) => {
    requireOn(play.rules, 'chases', 'A fire barrel')
    const ship = requireShip(play, one, 'drop a barrel')
    const { shortestFuse, longestFuse } = play.rules.encounters.barrel
    mayAct(play, one)
    play.table.heed(stockOf(ship, BARREL) === 0 && `${ship.name} has no Fire Barrel aboard.`)
    play.table.heed(
      (fuse < shortestFuse || fuse > longestFuse) &&
        `A fuse burns for ${shortestFuse} to ${longestFuse} rounds, not ${figure(fuse)}.`,
    )
    takeOne(ship, BARREL, play.rules)
    const hull = outlineOf(play, one)
    const litInRound = play.encounter.stage === 'fight' ? play.encounter.round : 0
    const name = freeName(named(play), 'Fire barrel')
    const barrel = enlist(play, { kind: 'barrel', name, fuse, litInRound }, 'neutral')
    Object.assign(
      barrel,
      ahead(hull, hull.heading, -hull.halfKeel - hull.radius - play.rules.encounters.barrel.feet - 5),
    )
    if (play.encounter.stage === 'fight') takePlace(play, barrel)
    return `${ship.name} dropped a fire barrel behind her, with a fuse of ${counted(fuse, 'round')}.`
  },
)

/** Ships, monsters and swimmers. Only the players know where on a deck their characters stand. */
function isOnTheWater(one: Combatant): boolean {
  return isVessel(one) || creatureOf(one)?.aboardId === null
}

/** Returns whether it blew up. */
export function burnFuse(play: Play, barrel: Combatant, body: Extract<Combatant['body'], { kind: 'barrel' }>): boolean {
  if (body.litInRound === play.encounter.round) return false
  body.fuse = Math.max(0, body.fuse - 1)
  if (body.fuse > 0) return false
  const { damage: dice, dc, feet: blast } = play.rules.encounters.barrel
  const caught = everyone(play).filter(
    (other) =>
      isOnTheWater(other) &&
      other.underId === null &&
      !absence(play, other) &&
      rangeBetween(play, barrel, other) <= blast,
  )
  play.table.note(`${body.name} explodes${caught.length === 0 ? `, with nothing within ${feet(blast)}` : '.'}`)
  if (caught.length === 0) return true
  const amount = Math.max(0, play.table.roll({ name: 'blast', dice, purpose: 'The blast' }))
  for (const { id } of caught) {
    const one = combatant(play, id)
    const { dexterity, saveReasons } = struckOf(play, one)
    const isHalved = saves(play.table, dexterity, {
      name: 'save',
      purpose: `${nameOf(play, one)}'s Dexterity save`,
      dc,
      why: saveReasons,
    })
    const taken = hurt(play, one, null, { amount: isHalved ? Math.floor(amount / 2) : amount, type: 'fire' })
    play.table.note(`${nameOf(play, one)} took ${figure(taken)} fire damage.${fallWords(play, one)}`)
    if (shipOf(play, one))
      play.table.note(
        `Anyone aboard ${nameOf(play, one)} who is within ${feet(blast)} of it makes a DC ${dc} Dexterity save against ${figure(amount)} fire damage (half on a success).`,
      )
  }
  return true
}
