import { counted, listed } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { shipActionsOf, type ShipAction } from '../../ships/modifications/ship-actions'
import { actionsOf } from '../../ships/ship/actions'
import { partsOf, type Part } from '../../ships/ship/parts'
import { effectOn } from './effects'
import { shipOf, type Fight } from './fight'

export const MOVE = 'move'

/** One action fires all her weapons of one kind. */
export const firing = ({ kindName }: Part): string => `fire (${kindName})`

export const BREAK_HOLD = 'break the hold'

export const using = ({ name }: ShipAction): string => `use ${name}`

/** The actions that she has taken this turn, each named once. */
export function actionsTaken({ spent }: Combatant, ship: Ship): string[] {
  const fired = spent.fired.length === 0 ? [] : partsOf(ship).filter(({ id }) => spent.fired.includes(id))
  const others = [
    BREAK_HOLD,
    ...shipActionsOf(ship)
      .filter(({ usesAction }) => usesAction)
      .map(using),
  ]
  return [
    ...(spent.feet > 0 || spent.turns.length > 0 ? [MOVE] : []),
    ...new Set(fired.map(firing)),
    ...new Set(spent.deeds.filter((deed) => others.includes(deed))),
  ]
}

/** The actions that she has in a turn of this fight. Null if her design does not count them. */
export function actionsInFight(fight: Fight, one: Combatant, ship: Ship): number | null {
  const actions = actionsOf(ship)
  return actions && effectOn(fight, one, 'extra-action') ? actions + 1 : actions
}

/** Why she cannot take an action, or go on with one that she has begun; null if she can. */
export function actionFault(fight: Fight, one: Combatant, action: string): string | null {
  const ship = shipOf(fight, one)
  const actions = ship ? actionsInFight(fight, one, ship) : null
  if (!ship || actions === null) return null
  const taken = actionsTaken(one, ship)
  if (taken.includes(action) || taken.length < actions) return null
  return actions === 0
    ? `${ship.name} has too few crew to take any action.`
    : `${ship.name} has used her ${counted(actions, 'action')} this turn, to ${listed(taken)}.`
}

export const moveFault = (fight: Fight, one: Combatant): string | null => actionFault(fight, one, MOVE)
