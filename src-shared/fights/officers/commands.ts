import { oneOf, reference } from '../../basics/fields'
import { sum } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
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
  { ship: reference, action: oneOf(ACTION_IDS), by: reference.optional(), component: reference.optional() },
  (state, command, table) => {
    const deed = beginAct(state, findShip(state, command.ship), command.action, command.by, table)
    if (ACTION_TARGETS[deed.id] === 'part') return table.log(actWords(deed, mend(deed, command.component)))
    if (deed.action.restores) return table.log(actWords(deed, `the patient regains ${figure(rollRestored(deed))} HP`))
    const isDone = succeeds(deed)
    if (isDone) table.note(effectText(deed.action, deed.officer.person, table.rules))
    table.log(actWords(deed, isDone ? 'it takes effect' : 'it failed'))
  },
)

/** For one ship's company, or for everyone. */
const rest = rule({ rest: oneOf(RESTS), ship: reference.optional() }, (state, command, table) => {
  const ship = command.ship === undefined ? null : findShip(state, command.ship)
  const holders = ship
    ? [ship.crew, ...ship.crew.berths.map(({ personId }) => state.people[personId]!)]
    : restHolders(state)
  const back = sum(holders.map((holder) => takeRest(holder, command.rest, table.rules)))
  table.log(
    say`${ship ? say`Everyone aboard ${ship}` : 'Everyone'} had a ${command.rest} rest, and ${counted(back, 'officer action')} came back.`,
  )
})

export const officerCommands = {
  'officer.act': act,
  'officer.rest': rest,
  'fight.officer': officerOrder,
  'fight.full-speed': fullSpeedOrder,
  'fight.fire-at-will': fireAtWillOrder,
}
