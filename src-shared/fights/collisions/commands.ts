import * as z from 'zod'
import { EDGE_RULINGS } from '../../basics/dice/edges'
import { count, oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { SIZES } from '../../records/designs'
import { BOTTOMS } from '../../records/encounters'
import { orderRule } from '../encounters/order-rule'
import { wayOn } from '../helm/limits'
import { crashInto, ramInto, shipAhead, strikeBottom } from './collide'
import { shipRule, subjectIn } from './subject'

export const chargeFields = {
  contested: z.boolean().optional(),
  violent: z.boolean().optional(),
  edge: oneOf(EDGE_RULINGS).optional(),
}

/** A `ship.` command is told her velocity, and a `fight.` command knows it. `fight.ram` is with the helm, since she moves first. */
export const collisionCommands = {
  'ship.crash': shipRule({ size: oneOf(SIZES).optional(), target: reference.optional() }, (subject, { size, target }) =>
    crashInto(
      subject,
      (target ? shipAhead(subject, target) : size) ??
        refuse(`Give the "size" of what ${subject.ship.name} strikes, or a "target" ship.`),
    ),
  ),
  'fight.crash': orderRule({ size: oneOf(SIZES) }, (play, one, { size }) =>
    crashInto(subjectIn(play, one, 'crash'), size),
  ),
  'ship.ram': shipRule({ target: reference, velocity: count, ...chargeFields }, (subject, { target, ...charge }) =>
    ramInto(subject, shipAhead(subject, target), charge),
  ),
  'ship.ground': shipRule({ velocity: count, bottom: oneOf(BOTTOMS) }, (subject, { velocity, bottom }) =>
    strikeBottom(subject, velocity, bottom),
  ),
  'fight.ground': orderRule({ bottom: oneOf(BOTTOMS).optional() }, (play, one, { bottom = play.encounter.bottom }) =>
    strikeBottom(subjectIn(play, one, 'run aground'), wayOn(play, one), bottom),
  ),
}
