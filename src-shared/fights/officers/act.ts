import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { capitalised } from '../../basics/text/words'
import { Combatant, type FightEffect } from '../../records/encounters'
import type { OfficerAction } from '../../rulebooks/officers'
import type { Roller } from '../../ships/crew/skills'
import { addEffect, spendTerror } from '../encounters/effects'
import { combatant, creatureOf, everyone, nameOf, type Fight, type Play } from '../encounters/fight'
import { turnObjection } from '../encounters/order-rule'
import { rangeBetween } from '../encounters/ranges'
import { absentObjection, healthOf, idleObjection, isOurs } from '../encounters/standing'
import type { Laying } from '../gunnery/battery'
import { succeeds, type OfficerAct } from './officer'

/** An officer action about to be taken in a fight. */
export interface Act extends OfficerAct, Laying {
  play: Play
  /** Her own combatant. */
  one: Combatant
  target: Combatant | undefined
  component: string | undefined
}

/** An officer's turn is their own if they are in the order, and otherwise their ship's. */
function clockOf(fight: Fight, one: Combatant, { person }: Roller): string {
  return (person && everyone(fight).find((other) => creatureOf(other)?.personId === person.id)?.id) ?? one.id
}

/** Each officer has one action, one bonus action and one reaction in a round. */
export function takeTime(play: Play, one: Combatant, officer: Roller, takes: OfficerAction['takes']): void {
  play.table.heed(idleObjection(play, one))
  const self = combatant(play, clockOf(play, one, officer))
  play.table.heed(self.id !== one.id && healthOf(play, self)?.hp === 0 && `${officer.name} is at 0 HP, and cannot act.`)
  if (takes !== 'reaction') play.table.heed(turnObjection(play, one))
  const deed = `${officer.person?.id ?? officer.name} ${takes}`
  play.table.heed(
    one.spent.deeds.includes(deed) &&
      `${capitalised(officer.name)} has already taken ${takes === 'action' ? 'an' : 'a'} ${takes} this round.`,
  )
  one.spent.deeds.push(deed)
}

export function lasting({ play, one, officer }: Act, kind: FightEffect['kind'], on: Combatant): void {
  addEffect(play, { kind, onId: on.id, until: { id: clockOf(play, one, officer), at: 'start' } })
}

export function passes(act: Act): boolean {
  return succeeds(act, spendTerror(act.play, act.one))
}

export function foeOf({ play, one, target, action }: Act): Combatant {
  if (!target) refuse(`${action.name} needs a target.`)
  play.table.heed(absentObjection(play, target))
  play.table.heed(isOurs(target) === isOurs(one) && `${nameOf(play, target)} is not an enemy.`)
  const range = rangeBetween(play, one, target)
  play.table.heed(
    range > (action.range ?? Infinity) &&
      `${nameOf(play, target)} is ${feet(range)} away, and ${action.name} reaches ${feet(action.range!)}`,
  )
  return target
}

/** The name of the creature that is helped, and the creature if it is tracked. */
export function allyOf({ play, target, action }: Act): [string, Combatant | undefined] {
  if (target && !creatureOf(target))
    refuse(`${action.name} works only on a creature, and ${nameOf(play, target)} is not one.`)
  return [target ? nameOf(play, target) : 'an ally', target]
}
