import type { GroupKind, GroupResult } from '../../../records/group-hazards'
import type { HazardRole } from '../../../records/hazards'
import type { Skill } from '../../../records/proficiencies'

/** What one result does. Whatever is left out does not happen. */
export interface GroupOutcome {
  /** Quality gained for some days. */
  gain?: number
  days?: string
  /** Dealt to every component, or to the hull and so many `others`. */
  damage?: string
  others?: string
  loss?: number
  lostPercent?: number
  distancePercent?: number
  /** The hazard has not ended, so the check is made again. */
  goesOn?: 'tomorrow' | 'at-once'
  mutiny?: 'begins'
  course?: 'random'
}

export interface GroupHazardRow {
  name: string
  /** The lowest roll of a d20 that brings it. */
  from: number
  /** Weather falls on a whole fleet. Anything else happens aboard one ship. */
  scope: 'weather' | 'aboard'
  damageType?: 'fire' | 'bludgeoning'
  checks: Partial<Record<HazardRole, Skill>>
  results: Record<GroupResult, GroupOutcome>
}

const captain: Skill = { ability: 'int', proficiency: 'water vehicles' }
const intimidation: Skill = { ability: 'cha', proficiency: 'intimidation' }
const bosun: Skill = { ability: 'str', proficiency: "carpenter's tools" }
const quartermaster: Skill = { ability: 'wis', proficiency: 'nature' }
const surgeon: Skill = { ability: 'int', proficiency: 'medicine' }

const kinds: Record<GroupKind, GroupHazardRow> = {
  conflict: {
    name: 'Crew conflict',
    from: 1,
    scope: 'aboard',
    checks: {
      captain: intimidation,
      'first-mate': intimidation,
      cook: { ability: 'int', proficiency: "brewer's supplies" },
    },
    results: {
      'total-success': { gain: 1, days: '1d4' },
      success: {},
      failure: { loss: 1, goesOn: 'tomorrow' },
      'total-failure': { loss: 1, mutiny: 'begins', goesOn: 'tomorrow' },
    },
  },
  fire: {
    name: 'Fire',
    from: 4,
    scope: 'aboard',
    damageType: 'fire',
    checks: { captain, 'first-mate': intimidation, bosun, surgeon },
    results: {
      'total-success': {},
      success: { damage: '6d6', others: '1d3' },
      failure: { damage: '6d6', others: '1d3', goesOn: 'at-once' },
      'total-failure': { damage: '6d6', others: '1d3', loss: 1, goesOn: 'at-once' },
    },
  },
  fog: {
    name: 'Fog',
    from: 7,
    scope: 'weather',
    checks: { captain, quartermaster },
    results: {
      'total-success': { gain: 1, days: '1d3' },
      success: {},
      failure: { distancePercent: 50 },
      'total-failure': { distancePercent: 50, course: 'random' },
    },
  },
  infestation: {
    name: 'Infestation',
    from: 10,
    scope: 'aboard',
    checks: {
      captain,
      'first-mate': { ability: 'cha', proficiency: 'persuasion' },
      surgeon,
      cook: { ability: 'con', proficiency: "cook's utensils" },
    },
    results: {
      'total-success': { gain: 1, days: '1d4' },
      success: {},
      failure: { loss: 1, goesOn: 'tomorrow' },
      'total-failure': { loss: 1, distancePercent: 50, goesOn: 'tomorrow' },
    },
  },
  storm: {
    name: 'Storm',
    from: 13,
    scope: 'weather',
    damageType: 'bludgeoning',
    checks: { captain, 'first-mate': intimidation, bosun, quartermaster },
    results: {
      'total-success': { gain: 1, days: '1d4' },
      success: {},
      failure: { damage: '4d10', loss: 1, distancePercent: 50 },
      'total-failure': { damage: '10d10', loss: 2, lostPercent: 10, course: 'random' },
    },
  },
}

export const groupHazards = {
  /** The lowest roll of the day's d20 that brings a hazard. */
  from: 20,
  dcs: [
    { from: 1, dc: 10 },
    { from: 10, dc: 15 },
    { from: 18, dc: 20 },
    { from: 20, dc: 25 },
  ],
  /** For a storm that the weather brings, and for a hazard on a stretch of the route. */
  dangerDcs: { mild: 10, ordinary: 15, severe: 20 },
  /** The share of the checks that must pass for a success. */
  passPercent: 50,
  /** On a voyage, a fire burns itself out after this many checks. */
  mostChecks: 12,
  kinds,
}
