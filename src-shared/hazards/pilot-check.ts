import { oneOf, reference } from '../campaign/fields'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import { findPerson } from '../crew/people'
import { rollerOf } from '../crew/skills'
import { rollCheck } from '../dice/check'
import { edgeFrom } from '../encounters/edges'
import { atTheHelm, pilotOf, rigReasons } from '../encounters/helm/pilot'
import { isOn } from '../rulebooks/rules'
import { requireAfloat } from '../ships/damage'
import { findShip } from '../ships/ships'
import { capitalised } from '../text/words'
import { dc } from '../voyages/schema'
import { PILOT_ABILITIES } from './schema'

/** Difficult water, outside any fight or scene. What a failure brings is the GM's to say. */
export const pilotCheck = rule(
  { ship: reference, dc, ability: oneOf(PILOT_ABILITIES).default('wis'), by: reference.optional() },
  (state, { dc, ability, by, ...command }, table) => {
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const skill = atTheHelm(ability)
    const pilot = by === undefined ? pilotOf(state, ship, skill, table.rules) : rollerOf(findPerson(state, by), skill)
    if (!pilot.isProficient && isOn(table.rules, 'tairos'))
      refuse(
        `${pilot.person ? `${pilot.name} is not` : `${ship.name} has no pilot who is`} proficient with water vehicles. Choose someone who is.`,
      )
    const who = capitalised(pilot.name)
    const purpose = `${who} pilots ${ship.name}`
    const edge = edgeFrom(rigReasons(ship))
    const { total, success } = rollCheck(table, { name: 'check', purpose, modifier: pilot.modifier, dc, edge })
    table.log(`${who} ${success ? 'brings' : 'fails to bring'} ${ship.name} through, with ${total} against DC ${dc}.`)
  },
)
