import { capitalised, spelledOut } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Person } from '../../records/crew'
import { GROUP_KINDS, type GroupHazard, type GroupKind, type GroupResult } from '../../records/group-hazards'
import { HAZARD_ROLES, type HazardRole } from '../../records/hazards'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { crewRoll } from '../../ships/crew/quality'
import { officerFor, rollerOf, type Roller } from '../../ships/crew/skills'
import { manningOf } from '../../ships/ship/manning'
import type { StandIns } from './hazard'

export interface GroupPost {
  role: HazardRole
  skill: Skill
}

/** The officers who roll against a hazard, in order. */
export function postsFor(kind: GroupKind, rules: Rules): GroupPost[] {
  const { checks } = rules.groupHazards.kinds[kind]
  return HAZARD_ROLES.flatMap((role) => (checks[role] ? [{ role, skill: checks[role] }] : []))
}

export function groupRoller(
  state: Pick<State, 'people'>,
  ship: Ship,
  { role, skill }: GroupPost,
  rules: Rules,
  standIn?: Person,
): Roller | null {
  return standIn ? rollerOf(standIn, skill) : officerFor(state, ship, role, skill, rules)
}

function resultOf(passes: number, checks: number, rules: Rules): GroupResult {
  if (passes === checks) return 'total-success'
  if (passes === 0) return 'total-failure'
  return passes * 100 >= checks * rules.groupHazards.passPercent ? 'success' : 'failure'
}

/** Each listed officer rolls, and then the crew. An empty role fails. */
export function rollGroupCheck(
  state: Pick<State, 'people'>,
  ship: Ship,
  { kind, dc }: GroupHazard,
  table: Table,
  standIns: StandIns = {},
): GroupResult {
  const { rules } = table
  const against = `against the ${rules.groupHazards.kinds[kind].name.toLowerCase()}`
  const posts = postsFor(kind, rules)
  let passes = 0
  for (const post of posts) {
    const officer = groupRoller(state, ship, post, rules, standIns[post.role])
    if (!officer) {
      table.note(`She has no ${spelledOut(post.role)}, so that check fails.`)
      continue
    }
    const purpose = `${capitalised(officer.name)}'s check ${against} aboard ${ship.name}`
    if (rollCheck(table, { name: post.role, purpose, modifier: officer.modifier, dc }).success) passes++
  }
  if (!manningOf(ship, rules).isAbandoned) {
    const { score: modifier, edge } = crewRoll(ship, rules)
    const purpose = `The crew's roll ${against} aboard ${ship.name}`
    if (rollCheck(table, { name: 'crew', purpose, modifier, edge, dc }).success) passes++
  }
  table.note(`${passes} of ${posts.length + 1} checks passed.`)
  return resultOf(passes, posts.length + 1, rules)
}

/** The day's d20, and if it brings a hazard, its type and its DC. */
export function rollForGroupHazard(table: Table): GroupHazard | 'none' {
  const { from, kinds, dcs } = table.rules.groupHazards
  const d20 = (name: string, purpose: string): number => table.roll({ name, dice: '1d20', purpose, isQuiet: true })
  if (d20('hazard', 'The chance of a hazard') < from) return 'none'
  const [type, danger] = [d20('hazard-type', 'Which hazard'), d20('hazard-dc', "The hazard's DC")]
  const kind = GROUP_KINDS.findLast((one) => type >= kinds[one].from)
  return kind ? { kind, dc: (dcs.findLast((step) => danger >= step.from) ?? dcs[0]!).dc } : 'none'
}
