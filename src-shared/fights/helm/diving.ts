import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { Combatant } from '../../records/encounters'
import { combatant, nameOf, vesselOf, type Play } from '../encounters/fight'
import { sideOf } from '../encounters/geometry'
import { findTarget, mayAct, orderRule } from '../encounters/order-rule'
import { outlineOf, rangeBetween } from '../encounters/ranges'
import { absence, absentObjection } from '../encounters/standing'
import { place } from '../prepare/place'
import { speedOn } from './speed'
import { stop } from './speed'

/** Nobody can reach it until its next turn. */
export const diveOrder = orderRule(
  { under: reference.describe("The ship or creature to dive under. It must be within the monster's speed.") },
  (play, one, { under }) => {
    const name = nameOf(play, one)
    if (one.body.kind !== 'monster') refuse(`${name} is not a sea monster, and cannot dive.`)
    const prey = vesselOf(play, findTarget(play, one, under))
    mayAct(play, one)
    play.table.heed(one.underId !== null && `${name} is under water already.`)
    play.table.heed(absentObjection(play, prey))
    const [range, speed] = [rangeBetween(play, one, prey), speedOn(play, one, one.heading)]
    play.table.heed(
      range > speed && `${nameOf(play, prey)} is ${feet(range)} away, and ${name} can swim ${feet(speed)}`,
    )
    one.underId = prey.id
    stop(one)
    return `${name} dived under ${nameOf(play, prey)}.`
  },
)

/** As its turn starts, it comes up alongside her, on the side away from where it went down. */
export function surface(play: Play, one: Combatant): void {
  if (one.underId === null) return
  const prey = combatant(play, one.underId)
  one.underId = null
  if (absence(play, one)) return
  const hers = outlineOf(play, prey)
  const beam = -sideOf(hers, one)
  const side = `, to ${beam < 0 ? 'port' : 'starboard'} of ${nameOf(play, prey)}`
  if (!absence(play, prey)) place(play, one, prey, hers.heading + beam, 0)
  play.table.note(`${nameOf(play, one)} surfaces${absence(play, prey) ? '' : side}.`)
}
