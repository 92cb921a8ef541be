import { refuse } from '../../campaign/refusal'
import type { Roller } from '../../crew/skills'
import type { OfficerAction } from '../../rulebooks/officers'
import { feet } from '../../text/measures'
import { capitalised } from '../../text/words'
import { addEffect, spendTerror } from '../effects'
import { creatureOf, everyone, heed, nameOf, type Fight, type Play } from '../fight'
import type { Laying } from '../gunnery/battery'
import { turnObjection } from '../order-rule'
import { rangeBetween } from '../ranges'
import { Combatant, type Effect } from '../schema'
import { absentObjection, idleObjection, isOurs } from '../standing'
import { succeeds, type Deed } from './officer'

/** An officer action about to be taken in a fight. */
export interface Act extends Deed, Laying {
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
  heed(play, idleObjection(play, one))
  if (takes !== 'reaction') heed(play, turnObjection(play, one))
  const deed = `${officer.person?.id ?? officer.name} ${takes}`
  heed(
    play,
    one.spent.deeds.includes(deed) &&
      `${capitalised(officer.name)} has taken ${takes === 'action' ? 'an' : 'a'} ${takes} this round.`,
  )
  one.spent.deeds.push(deed)
}

export function lasting({ play, one, officer }: Act, kind: Effect['kind'], on: Combatant): void {
  addEffect(play, { kind, onId: on.id, until: { id: clockOf(play, one, officer), at: 'start' } })
}

export function passes(act: Act): boolean {
  return succeeds(act, spendTerror(act.play, act.one))
}

export function foeOf({ play, one, target, action }: Act): Combatant {
  if (!target) refuse(`${action.name} needs a target.`)
  heed(play, absentObjection(play, target))
  heed(play, isOurs(target) === isOurs(one) && `${nameOf(play, target)} is not an enemy.`)
  const range = rangeBetween(play, one, target)
  heed(
    play,
    range > (action.range ?? Infinity) &&
      `${nameOf(play, target)} is ${feet(range)} off, and ${action.name} reaches ${feet(action.range!)}`,
  )
  return target
}

/** The name of the creature that is helped, and the creature if it is tracked. */
export function allyOf({ play, target, action }: Act): [string, Combatant | undefined] {
  if (target && !creatureOf(target)) refuse(`${action.name} is for a creature, which ${nameOf(play, target)} is not.`)
  return [target ? nameOf(play, target) : 'an ally', target]
}
