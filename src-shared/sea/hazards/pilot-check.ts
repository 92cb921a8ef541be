import { edgeFrom } from '../../basics/dice/edges'
import { oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { capitalised } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import { rule } from '../../engine/rule'
import { PILOT_ABILITIES } from '../../records/hazards'
import { dc } from '../../records/voyages'
import { isOn } from '../../rulebooks/rules'
import { findLiving } from '../../ships/crew/people'
import { atTheHelm, pilotOf, rigReasons } from '../../ships/crew/pilot'
import { rollerOf } from '../../ships/crew/skills'
import { requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { naming, say } from '../../basics/text/say'

/** A check in difficult water, outside any fight or scene. The GM decides what a failure does. */
export const pilotCheck = rule(
  {
    ship: reference,
    dc: dc.describe('The DC of the check.'),
    ability: oneOf(PILOT_ABILITIES).default('wis').describe('The ability to roll with.'),
    by: reference.optional().describe("The person who steers. Left out, it is the ship's pilot."),
  },
  (state, { dc, ability, by, ...command }, table) => {
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const skill = atTheHelm(ability)
    const pilot = by === undefined ? pilotOf(state, ship, skill, table.rules) : rollerOf(findLiving(state, by), skill)
    if (!pilot.isProficient && isOn(table.rules, 'trained-pilots'))
      refuse(
        `${pilot.person ? `${pilot.name} is not` : `${ship.name} has no pilot who is`} proficient with water vehicles. Choose someone who is.`,
      )
    const who = capitalised(pilot.name)
    const purpose = `${who} pilots ${ship.name}`
    const edge = edgeFrom(rigReasons(ship))
    const { total, success } = rollCheck(table, { name: 'check', purpose, modifier: pilot.modifier, dc, edge })
    table.log(
      say`${naming(who, [pilot.person])} ${success ? 'steers' : 'fails to steer'} ${ship} safely, with ${total} against DC ${dc}.`,
    )
  },
)
