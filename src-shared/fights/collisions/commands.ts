import * as z from 'zod'
import { EDGE_RULINGS } from '../../basics/dice/edges'
import { count, oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { described } from '../../engine/rule'
import { SIZES } from '../../records/designs'
import { BOTTOMS } from '../../records/encounters'
import { orderRule } from '../encounters/order-rule'
import { wayOn } from '../helm/limits'
import { crashInto, ramInto, shipAhead, strikeBottom } from './collide'
import { shipRule, subjectIn } from './subject'

export const chargeFields = {
  contested: z.boolean().optional().describe("Rolls against the other pilot instead of the target's AC."),
  violent: z.boolean().optional().describe('The impact is violent, so people aboard the target take more damage.'),
  edge: oneOf(EDGE_RULINGS).optional().describe("The GM's ruling on advantage. By default the rules decide."),
}

/** A `ship.` command is told her velocity, and a `fight.` command knows it. `fight.ram` is with the helm, since she moves first. */
export const collisionCommands = {
  'ship.crash': described(
    'Crashes a ship into an obstacle or another ship. If she is in a fight, this is part of it. Rolls: `save`, `damage`, `dodge`, `struck`.',
    shipRule(
      {
        size: oneOf(SIZES).optional().describe('The size of the obstacle. Give this or `target`.'),
        target: reference.optional().describe('The ship that she crashes into.'),
      },
      (subject, { size, target }) =>
        crashInto(
          subject,
          (target ? shipAhead(subject, target) : size) ??
            refuse(`Give the size of what ${subject.ship.name} crashes into, or a target ship.`),
        ),
    ),
  ),
  'fight.crash': described(
    'Crashes a ship in a fight into an obstacle. Rolls: `save`, `damage`.',
    orderRule({ size: oneOf(SIZES).describe('The size of the obstacle.') }, (play, one, { size }) =>
      crashInto(subjectIn(play, one, 'crash'), size),
    ),
  ),
  'ship.ram': described(
    'Rams another ship. If they are in a fight, this is part of it. Rolls: `attack`, `contest`, `damage`, `aboard`.',
    shipRule(
      {
        target: reference.describe('The ship that she rams.'),
        velocity: count.describe('Her velocity, in feet a round.'),
        ...chargeFields,
      },
      (subject, { target, ...charge }) => ramInto(subject, shipAhead(subject, target), charge),
    ),
  ),
  'ship.ground': described(
    'Runs a ship aground. If she is in a fight, this is part of it. Rolls: `impact`, `momentum`, `bottom`, `aboard`.',
    shipRule(
      {
        velocity: count.describe('Her velocity, in feet a round.'),
        bottom: oneOf(BOTTOMS).describe('What she runs aground on.'),
      },
      (subject, { velocity, bottom }) => strikeBottom(subject, velocity, bottom),
    ),
  ),
  'fight.ground': described(
    'Runs a ship in a fight aground, at her current velocity. Rolls: as `ship.ground`.',
    orderRule(
      {
        bottom: oneOf(BOTTOMS)
          .optional()
          .describe("What she runs aground on. By default it is the encounter's sea bed."),
      },
      (play, one, { bottom = play.encounter.bottom }) =>
        strikeBottom(subjectIn(play, one, 'run aground'), wayOn(play, one), bottom),
    ),
  ),
}
