import { refuse } from '../../basics/refusal'
import { counted, folded } from '../../basics/text/words'
import { MOST_CONDITIONS, type Combatant } from '../../records/encounters'
import { nameOf, type Fight, type Play } from './fight'

type Condition = Combatant['conditions'][number]

export function conditionOn({ conditions }: Combatant, name: string): Condition | undefined {
  return conditions.find((one) => folded(one.name) === folded(name))
}

/** It replaces one of the same name. */
export function addCondition(fight: Fight, one: Combatant, name: string, rounds: number | null): void {
  const condition = { name, rounds, isNew: fight.encounter.turnId === one.id }
  const had = conditionOn(one, name)
  if (had) Object.assign(had, condition)
  else if (one.conditions.length < MOST_CONDITIONS) one.conditions.push(condition)
  else refuse(`${nameOf(fight, one)} has ${MOST_CONDITIONS} conditions, which is the most. End one first.`)
}

/** Returns a line for the log. */
export function endCondition(fight: Fight, one: Combatant, name: string): string {
  one.conditions = one.conditions.filter((other) => other.name !== name)
  return `${name}: ended for ${nameOf(fight, one)}.`
}

/** A round comes off at the end of each of its turns, but not the turn in which it got the condition. */
export function countDownConditions(play: Play, one: Combatant): void {
  for (const condition of one.conditions) {
    if (condition.isNew) condition.isNew = false
    else if (condition.rounds === 1) play.table.note(endCondition(play, one, condition.name))
    else if (condition.rounds !== null) condition.rounds--
  }
}

export function conditionLabel({ name, rounds }: Condition): string {
  return rounds === null ? name : `${name}, ${counted(rounds, 'round')}`
}
