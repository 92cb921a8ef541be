import * as z from 'zod'
import { diceFormula, readDice } from '../../basics/dice/dice'
import { edgeOf } from '../../basics/dice/roll'
import { name, oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted, figure, folded } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Person } from '../../records/crew'
import { ABILITIES, DAMAGE_TYPES, type Ability } from '../../records/designs'
import { proficiency, SKILLS, type Proficiency } from '../../records/proficiencies'
import { MOST_CHECKS, type Scene, type SceneCheck } from '../../records/scenes'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { requireOn } from '../../rulebooks/rules'
import { findLiving } from '../../ships/crew/people'
import { moraleBonus } from '../../ships/crew/quality'
import { rollerOf, type Roller } from '../../ships/crew/skills'
import { dealDamage, requireAfloat, requireHp } from '../../ships/ship/damage'
import { findPart, hullOf } from '../../ships/ship/parts'
import { wreckWords } from '../hazards/harm'
import { hinderedChecks, PILOTING, standingOf, sceneTarget } from './standing'

export const sceneFields = {
  name: name.default('Crew scene'),
  dc: z.int().min(0).max(100).describe('The DC of every check.'),
  pool: diceFormula.describe('The damage dice, such as "8d10". Each success removes some.'),
  component: reference.optional().describe('The component that takes the damage. Left out, it is the hull.'),
  damageType: oneOf(DAMAGE_TYPES).optional().describe('The type of the damage.'),
  forHazard: z.boolean().optional().describe("The scene replaces the hazard checks of the voyage's next day."),
}
export type SceneTerms = z.output<Fields<typeof sceneFields>>

export const checkFields = {
  by: reference.describe('A person, who counts as a player character, or "crew".'),
  skill: proficiency.optional().describe('The skill or tool. A person must give one that no other person has used.'),
  ability: oneOf(ABILITIES).optional().describe('The ability, if it is not the usual one for the skill.'),
  advantage: z.boolean().optional().describe('The check has advantage.'),
  disadvantage: z
    .boolean()
    .optional()
    .describe('The check has disadvantage. Left out, hull damage gives it to the first checks.'),
}
export type WantedCheck = z.output<Fields<typeof checkFields>>

const TOOL_ABILITIES: Partial<Record<Proficiency, Ability>> = {
  'water vehicles': 'wis',
  "navigator's tools": 'wis',
  "carpenter's tools": 'str',
  "cook's utensils": 'con',
  "brewer's supplies": 'con',
}

export function sceneRoller(person: Person, skill: Proficiency, ability?: Ability): Roller {
  const usual: Partial<Record<Proficiency, Ability>> = { ...SKILLS, ...TOOL_ABILITIES }
  return rollerOf(person, { ability: ability ?? usual[skill] ?? 'int', proficiency: skill })
}

export function openScene(
  ship: Ship,
  { component, damageType, forHazard = false, ...terms }: SceneTerms,
  table: Table,
): Scene {
  requireOn(table.rules, 'crew-scenes', 'A crew scene')
  requireAfloat(ship)
  if (readDice(terms.pool).pools.length === 0)
    refuse(`The damage pool must be dice, like "8d10", not the fixed number ${terms.pool}.`)
  const part = component === undefined ? undefined : findPart(ship, component)
  requireHp(ship, part ?? hullOf(ship))
  return { ...terms, componentId: part?.id ?? null, damageType: damageType ?? null, forHazard, checks: [] }
}

function playerFor(state: State, scene: Scene, { by, skill, ability }: WantedCheck): Roller {
  const person = findLiving(state, by)
  if (!skill) refuse(`Choose the skill that ${person.name} uses.`)
  const earlier = scene.checks.find((check) => check.by !== null && check.skill === skill)
  if (earlier)
    refuse(`${earlier.by} has already used ${skill}. Player characters use each skill once, so choose another.`)
  const roller = sceneRoller(person, skill, ability)
  if (skill === PILOTING && !roller.isProficient)
    refuse(`${person.name} is not proficient with ${PILOTING}, and cannot pilot. Choose another skill.`)
  return roller
}

export function makeCheck(state: State, ship: Ship, scene: Scene, wanted: WantedCheck, table: Table): SceneCheck {
  const { rules } = table
  if (scene.checks.length >= MOST_CHECKS) refuse(`A scene has at most ${MOST_CHECKS} checks.`)
  const player = folded(wanted.by) === 'crew' ? null : playerFor(state, scene, wanted)
  if (!player && ship.crew.hands === 0) refuse(`${ship.name} has no sailors to make a crew roll.`)
  const hasDisadvantage = wanted.disadvantage ?? standingOf(ship, scene, rules).hindrancesOwed > 0
  const result = rollCheck(table, {
    name: 'check',
    purpose: `${player?.name ?? 'The crew'}${wanted.skill ? `, with ${wanted.skill}` : ''}`,
    modifier: player?.modifier ?? moraleBonus(ship, rules),
    dc: scene.dc,
    edge: edgeOf(wanted.advantage ?? false, hasDisadvantage),
  })
  const off = rules.scenes.diceOff
  const diceOff = result.success ? (player ? off.player : off.crew) + (result.natural === 20 ? off.natural20 : 0) : 0
  if (result.success) table.note(`That removes ${counted(diceOff, 'die', 'dice')}.`)
  const check = { by: player?.name ?? null, skill: wanted.skill ?? null, hasDisadvantage, ...result, diceOff }
  scene.checks.push(check)
  return check
}

/** Rolls what is left of the pool, ignoring thresholds. Returns what came of it, for the log. */
export function closeScene(ship: Ship, scene: Scene, table: Table): string {
  const { left } = standingOf(ship, scene, table.rules)
  if (left === null) return `every die of the ${scene.pool} was removed, and she is unharmed.`
  const part = sceneTarget(ship, scene)
  const amount = table.roll({ name: 'damage', dice: left, purpose: `Damage to ${ship.name}'s ${part.name}` })
  const hit = { amount: Math.max(0, amount), type: scene.damageType ?? undefined, bypassThreshold: true }
  const taken = dealDamage(ship, part, hit, table)
  const rest = scene.checks.some(({ diceOff }) => diceOff > 0)
    ? `${left} of the ${scene.pool} was left`
    : `none of the ${scene.pool} was removed`
  return `${rest}, and her ${part.name} took ${figure(taken)} damage.${wreckWords(ship)}`
}

/** A whole scene at once. The checks that the GM marked count first toward those that her damage hinders. */
export function runScene(
  state: State,
  ship: Ship,
  terms: SceneTerms,
  checks: readonly WantedCheck[],
  table: Table,
): string {
  const scene = openScene(ship, terms, table)
  let owed = hinderedChecks(ship, table.rules) - checks.filter((check) => check.disadvantage).length
  for (const check of checks)
    makeCheck(state, ship, scene, { ...check, disadvantage: check.disadvantage ?? owed-- > 0 }, table)
  return closeScene(ship, scene, table)
}
