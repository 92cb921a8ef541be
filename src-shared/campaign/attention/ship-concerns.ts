import { capitalised, listed, quoted, signed, spelledOut } from '../../basics/text/words'
import { complicationWords, isComplicationOver } from '../../company/managed/complications'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { moodOf } from '../../rulebooks/crew'
import { isOn, type Rules } from '../../rulebooks/rules'
import { managementOf } from '../../ships/crew/managed'
import { emptyRoles } from '../../ships/crew/muster'
import { facesMutinyCheck } from '../../ships/crew/mutiny'
import { isDead } from '../../ships/crew/people'
import { isScoreOn, openPrompts, PROMPTS } from '../../ships/crew/prompts'
import { qualityNow } from '../../ships/crew/quality'
import { unfitness } from '../../ships/crew/skills'
import type { ShipConcern } from './concern'

export function* yardConcerns({ id, fate, finishedJobs }: Ship): Generator<ShipConcern> {
  if (fate === 'sinking') yield { tone: 'harm', page: '', text: 'She is sinking. Choose what happens to her.' }
  if (finishedJobs.length === 0) return
  yield {
    tone: 'good',
    page: 'repair',
    text: finishedJobs.map(({ text }) => text).join(' '),
    actions: [{ label: 'Dismiss', command: { type: 'jobs.dismiss', ship: id } }],
  }
}

export function* sceneConcerns({ scene }: Ship): Generator<ShipConcern> {
  if (scene) yield { tone: 'caution', page: 'scene', text: `The crew scene ${quoted(scene.name)} is not finished.` }
}

export function* crewConcerns(ship: Ship, rules: Rules): Generator<ShipConcern> {
  const { crew, id } = ship
  const page = 'crew'
  if (crew.isMutinous) {
    const actions = [{ label: 'End the mutiny', command: { type: 'mutiny.end', ship: id } as const }]
    yield { tone: 'harm', page, text: 'Her crew is in mutiny, and no work is done aboard.', actions }
  } else if (crew.hands > 0 && isScoreOn('morale', rules) && crew.morale <= rules.crew.morale.lowest) {
    yield { tone: 'harm', page, text: `Her crew is ${moodOf(crew.morale).toLowerCase()}, and close to mutiny.` }
  }
  if (facesMutinyCheck(ship, rules)) {
    const text = `Crew quality is ${signed(qualityNow(ship, rules).score)}, so there is a mutiny check each day.`
    yield { tone: 'caution', page, text }
  }
  for (const cause of openPrompts(ship, rules)) {
    const { text, score, by } = PROMPTS[cause]
    const answer = { type: 'crew.answer', ship: id, cause } as const
    const actions = [
      { label: `${capitalised(score)} ${signed(by)}`, command: answer },
      { label: 'No change', command: { ...answer, shift: 0 } },
    ]
    yield { tone: 'plain', page, text, actions }
  }
}

export function* complicationConcerns(ship: Ship, rules: Rules): Generator<ShipConcern> {
  const complication = managementOf(ship, rules)?.complication
  if (!complication || isComplicationOver(complication)) return
  yield {
    tone: 'caution',
    page: 'crew',
    text: `${complication.name}. ${complicationWords(complication)}`,
    actions: [{ label: 'End the complication', command: { type: 'complication.end', ship: ship.id } }],
  }
}

/** A ship with too few aboard to fill the roles, such as a rowboat, is not expected to. */
export function* roleConcerns(ship: Ship, rules: Rules, people: State['people']): Generator<ShipConcern> {
  if (ship.service !== 'in-service' || managementOf(ship, rules) || !isOn(rules, 'mutiny')) return
  const empty = emptyRoles({ people }, ship, rules)
  if (empty.length === 0 || ship.crew.hands < empty.length) return
  yield {
    tone: 'plain',
    page: 'crew',
    text: `She has no ${listed(empty.map(spelledOut), 'or')}.`,
    actions: [{ label: 'Use standard officers', command: { type: 'crew.set', ship: ship.id, stockOfficers: true } }],
  }
}

export function* unfitOfficerConcerns(ship: Ship, rules: Rules, people: State['people']): Generator<ShipConcern> {
  for (const { personId, roles } of ship.crew.berths)
    for (const role of roles) {
      const person = people[personId]!
      const why = unfitness(person, role, rules)
      if (!why) continue
      yield {
        tone: 'caution',
        page: 'crew',
        text: `${person.name} ${why}, and cannot act as her ${spelledOut(role)}.`,
        actions: [
          isDead(person)
            ? { label: 'Remove from the ship', command: { type: 'person.edit', person: personId, ship: null } }
            : { label: 'Remove from the role', command: { type: 'crew.relieve', person: personId, role } },
        ],
      }
    }
}
