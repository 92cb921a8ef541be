import { reference } from '../../campaign/fields'
import { refuse } from '../../campaign/refusal'
import { feet } from '../../text/measures'
import { combatant, heed, nameOf, vesselOf, type Play } from '../fight'
import { sideOf } from '../geometry'
import { findTarget, mayAct, orderRule } from '../order-rule'
import { place } from '../prepare/place'
import { outlineOf, rangeBetween } from '../ranges'
import { Combatant } from '../schema'
import { absence, absentObjection } from '../standing'
import { stop } from './sail'
import { speedOn } from './speed'

/** Nobody can reach it until its next turn. */
export const diveOrder = orderRule({ under: reference }, (play, one, { under }) => {
  const name = nameOf(play, one)
  if (one.body.kind !== 'monster') refuse(`${name} is no sea monster, and cannot dive.`)
  const prey = vesselOf(play, findTarget(play, one, under))
  mayAct(play, one)
  heed(play, one.underId !== null && `${name} is under water already.`)
  heed(play, absentObjection(play, prey))
  const [range, speed] = [rangeBetween(play, one, prey), speedOn(play, one, one.heading)]
  heed(play, range > speed && `${nameOf(play, prey)} is ${feet(range)} off, and ${name} swims ${feet(speed)}`)
  one.underId = prey.id
  stop(one)
  return `${name} dived under ${nameOf(play, prey)}.`
})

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
