import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { active } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { counted, listed } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import { rule } from '../../engine/rule'
import { FATAL, type Person } from '../../records/crew'
import type { Skill } from '../../records/proficiencies'
import type { State } from '../../records/state'
import { HEALERS_KIT } from '../../rulebooks/items'
import { isMoreLethal, type Rules } from '../../rulebooks/rules'
import { unstow } from '../cargo/hold'
import { berthOf, findPerson, isDead } from './people'
import { takeRest } from './rests'
import { bestOf, peopleAboard, rollerOf } from './skills'
import { say } from '../../basics/text/say'

/** "1 level of exhaustion and 2 failed death saves"; empty for someone unhurt. */
function hurtWords({ exhaustion, failedSaves }: Person): string {
  return listed([
    ...(exhaustion > 0 ? [`${counted(exhaustion, 'level')} of exhaustion`] : []),
    ...(failedSaves > 0 ? [counted(failedSaves, 'failed death save')] : []),
  ])
}

function findPatient(state: State, rules: Rules, reference: string): Person {
  if (!isMoreLethal(rules)) refuse('More Lethal is off in this campaign. Turn it on in the house rules first.')
  const person = findPerson(state, reference)
  if (isDead(person))
    refuse(
      `${person.name} is dead, with ${hurtWords(person)}. If they return to life, lower those numbers under Wounds.`,
    )
  return person
}

function standing(person: Person): string {
  const hurts = hurtWords(person)
  return isDead(person) ? `dies, with ${hurts}` : hurts ? `has ${hurts}` : 'is unhurt'
}

export const dropPerson = rule({ person: reference }, (state, command, table) => {
  const person = findPatient(state, table.rules, command.person)
  person.exhaustion = Math.min(FATAL.exhaustion, person.exhaustion + table.rules.crew.moreLethal.exhaustion)
  table.log(say`${person} dropped to 0 HP, and ${standing(person)}.`)
})

export const failSave = rule(
  { person: reference, count: z.int().min(1).max(3).default(1).describe('How many saves they fail.') },
  (state, command, table) => {
    const person = findPatient(state, table.rules, command.person)
    person.failedSaves = Math.min(FATAL.failedSaves, person.failedSaves + command.count)
    table.log(say`${person} failed a death save, and ${standing(person)}.`)
  },
)

export const recover = rule(
  { person: reference, by: oneOf(['long-rest', 'restoration']).default('long-rest').describe('What heals them.') },
  (state, { by, ...command }, table) => {
    const person = findPatient(state, table.rules, command.person)
    if (by === 'long-rest') takeRest(person, 'long', table.rules)
    else person.failedSaves = 0
    table.log(say`After ${by === 'long-rest' ? 'a long rest' : 'a restoration spell'}, ${person} ${standing(person)}.`)
  },
)

const HEALING: Skill = { ability: 'wis', proficiency: 'medicine' }

/** The best of the patient's living shipmates, or of anyone if they are ashore. With nobody else, the patient. */
export function healerFor(state: State, patient: Person): Person {
  const ship = berthOf(state, patient.id)?.ship
  const others = (ship ? peopleAboard(state, ship) : active(state.people)).filter(
    (one) => one.id !== patient.id && !isDead(one),
  )
  return bestOf(others.map((one) => rollerOf(one, HEALING)))?.person ?? patient
}

/** A use comes from the kit that is open aboard the healer's ship, or opens one from her hold. */
function useKit(state: State, healer: Person, rules: Rules): void {
  const { ship } =
    berthOf(state, healer.id) ??
    refuse(`${healer.name} is ashore, and cannot use a healer's kit from a ship's cargo. Use their own kit.`)
  if (ship.crew.kitUses === 0) {
    unstow(
      ship,
      { id: HEALERS_KIT, name: rules.items[HEALERS_KIT]!.name },
      1,
      'with no kit of their own, a healer needs',
    )
    ship.crew.kitUses = rules.crew.moreLethal.kitUses
  }
  ship.crew.kitUses--
}

export const tendPerson = rule(
  {
    person: reference.describe('The patient.'),
    by: reference.describe('The healer.'),
    ownKit: z
      .boolean()
      .default(false)
      .describe("Whether the healer uses their own healer's kit. Otherwise a kit from their ship's cargo is used."),
  },
  (state, command, table) => {
    const person = findPatient(state, table.rules, command.person)
    const healer = findPatient(state, table.rules, command.by)
    if (person.failedSaves === 0) refuse(`${person.name} has no failed death save to remove.`)
    if (!command.ownKit) useKit(state, healer, table.rules)
    const { success } = rollCheck(table, {
      name: 'check',
      purpose: `${healer.name} treats ${person.name}`,
      modifier: rollerOf(healer, HEALING).modifier,
      dc: table.rules.crew.moreLethal.medicineDc,
    })
    if (success) person.failedSaves--
    table.log(say`${healer} ${success ? 'treated' : 'failed to treat'} ${person}, who ${standing(person)}.`)
  },
)
