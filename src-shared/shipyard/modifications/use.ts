import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { say } from '../../basics/text/say'
import { rule } from '../../engine/rule'
import { actionWords } from '../../ships/modifications/action-words'
import { actionObjection, findShipAction, startRecharge } from '../../ships/modifications/ship-actions'
import { findShip } from '../../ships/ship/ships'

const fields = { ship: reference, action: reference.describe('An action that one of her modifications gives her.') }

export const useShipAction = rule(fields, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const action = findShipAction(ship, command.action)
  table.heed(actionObjection(ship, action))
  table.note(actionWords(action) || 'The GM decides what it does.')
  startRecharge(ship, action, table)
  table.log(say`${ship} used ${action.name}.`)
})

export const rechargeShipAction = rule(fields, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const { id, name, wait } = findShipAction(ship, command.action)
  if (wait === 0) refuse(`${name} is already ready.`)
  delete ship.recharging[id]
  table.log(say`${ship}'s ${name} is ready again.`)
})
