import { oneOf, reference } from '../../basics/fields'
import { sum } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import { described, rule } from '../../engine/rule'
import { effectText } from '../../ships/crew/officer-actions'
import { RESTS, takeRest } from '../../ships/crew/rests'
import { findShip } from '../../ships/ship/ships'
import { ACTION_IDS, ACTION_TARGETS } from './aims'
import { fireAtWillOrder, fullSpeedOrder } from './calls'
import { officerOrder } from './in-a-fight'
import { beginAct, actWords, mend, rollRestored, succeeds } from './officer'
import { restHolders } from './rests'
import { say } from '../../basics/text/say'

/** Outside an encounter: repairs are made, and the rest is rolled, used up and left to the table. */
const act = rule(
  {
    ship: reference.describe("The officer's ship."),
    action: oneOf(ACTION_IDS).describe('The officer action.'),
    by: reference.optional().describe('The person who acts. By default it is the best officer who can still use it.'),
    component: reference.optional().describe('The component to repair. The default is the hull.'),
  },
  (state, command, table) => {
    const deed = beginAct(state, findShip(state, command.ship), command.action, command.by, table)
    if (ACTION_TARGETS[deed.id] === 'part') return table.log(actWords(deed, mend(deed, command.component)))
    if (deed.action.restores) return table.log(actWords(deed, `the patient regains ${figure(rollRestored(deed))} HP`))
    const isDone = succeeds(deed)
    if (isDone) table.note(effectText(deed.action, deed.officer.person, table.rules))
    table.log(actWords(deed, isDone ? 'it takes effect' : 'it failed'))
  },
)

/** A rest for the people aboard one ship, or for everyone. */
const rest = rule(
  {
    rest: oneOf(RESTS).describe('The kind of rest.'),
    ship: reference.optional().describe('Only the people aboard this ship rest. By default everyone does.'),
  },
  (state, command, table) => {
    const ship = command.ship === undefined ? null : findShip(state, command.ship)
    const holders = ship
      ? [ship.crew, ...ship.crew.berths.map(({ personId }) => state.people[personId]!)]
      : restHolders(state)
    const back = sum(holders.map((holder) => takeRest(holder, command.rest, table.rules)))
    table.log(
      say`${ship ? say`Everyone aboard ${ship}` : 'Everyone'} had a ${command.rest} rest, and ${counted(back, 'officer action')} can be used again.`,
    )
  },
)

export const officerCommands = {
  'officer.act': described(
    'Uses an officer action outside an encounter. Repairs are applied, and the GM applies any other effect. Rolls: `check`, `restore`.',
    act,
  ),
  'officer.rest': described('Takes a rest, so that officer actions can be used again.', rest),
  'fight.officer': described(
    'Uses an officer action in an encounter. Rolls: `check`, `restore`, `attack`, `damage`.',
    officerOrder,
  ),
  'fight.full-speed': described(
    "Calls Full Speed Ahead, which adds speed until the end of the ship's next turn. Rolls: `speed`.",
    fullSpeedOrder,
  ),
  'fight.fire-at-will': described(
    "Calls Fire at Will (Take Aim in Saltmarsh), which gives advantage on one weapon's next attack.",
    fireAtWillOrder,
  ),
}
