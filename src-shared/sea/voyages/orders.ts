import { signed } from '../../basics/text/words'
import type { Person, Role } from '../../records/crew'
import { HAZARD_ROLES } from '../../records/hazards'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Activity } from '../../records/voyages'
import type { Rules } from '../../rulebooks/rules'
import { isDead } from '../../ships/crew/people'
import { passiveWhy, qualityNow } from '../../ships/crew/quality'
import { bestOf, rollerOf, stockOfficer, stockRoller, type Roller } from '../../ships/crew/skills'

/** What each does until told otherwise. Anyone else keeps watch. */
const USUAL: Partial<Record<Role, Activity>> = {
  captain: 'map',
  'first-mate': 'raise-morale',
  bosun: 'repair',
  quartermaster: 'navigate',
}

export const ACTIVITY_SKILLS = {
  forage: { ability: 'wis', proficiency: 'survival' },
  'raise-morale': { ability: 'cha', proficiency: 'persuasion' },
  navigate: { ability: 'wis', proficiency: 'survival' },
  watch: { ability: 'wis', proficiency: 'perception' },
  repair: { ability: 'str', proficiency: "carpenter's tools" },
} satisfies Partial<Record<Activity, Skill>>

export const ACTIVITY_WORDS: Record<Activity, { name: string; does: string }> = {
  map: { name: 'Draw a map', does: 'Getting lost wastes fewer miles' },
  forage: { name: 'Forage', does: 'Catching fish lowers the cost of food' },
  'raise-morale': { name: 'Raise morale', does: "Raises the crew's quality while it is low" },
  navigate: { name: 'Navigate', does: 'Stops the ship from getting lost' },
  watch: { name: 'Keep watch', does: 'The ship can use their passive Perception' },
  repair: { name: 'Repair', does: 'Repairs every damaged component a little' },
  stealth: { name: 'Stealth', does: 'Hides the ship in rain or fog' },
}

/** Someone aboard, and how they spend a day at sea. */
export interface Hand {
  /** A person's id, or a standard officer's role. */
  who: string
  person: Person | null
  role: Role | undefined
  activity: Activity
}

export function handsAboard(state: Pick<State, 'people'>, ship: Ship, rules: Rules): Hand[] {
  const hands: Hand[] = []
  function add(who: string, person: Person | null, role: Role | undefined): void {
    const activity = ship.orders.find((order) => order.who === who)?.activity ?? (role && USUAL[role]) ?? 'watch'
    hands.push({ who, person, role, activity })
  }
  for (const { personId, roles } of ship.crew.berths)
    if (!isDead(state.people[personId]!)) add(personId, state.people[personId]!, roles[0])
  for (const role of HAZARD_ROLES) if (stockOfficer(state, ship, role, rules)) add(role, null, role)
  return hands
}

export function rollerFor({ person, role }: Hand, skill: Skill, rules: Rules): Roller {
  return person ? rollerOf(person, skill) : stockRoller(role!, rules)
}

/** Null for an activity that calls for no check of theirs. */
export function modifierAt(activity: Activity, hand: Hand, rules: Rules): number | null {
  const skills: Partial<Record<Activity, Skill>> = ACTIVITY_SKILLS
  return skills[activity] ? rollerFor(hand, skills[activity], rules).modifier : null
}

export function bestAtActivity(
  activity: keyof typeof ACTIVITY_SKILLS,
  hands: readonly Hand[],
  rules: Rules,
): Roller | null {
  const set = hands.filter((hand) => hand.activity === activity)
  return bestOf(set.map((hand) => rollerFor(hand, ACTIVITY_SKILLS[activity], rules)))
}

export function watchWhy(hands: readonly Hand[], ship: Ship, rules: Rules): string {
  const watch = bestAtActivity('watch', hands, rules)
  return watch && watch.modifier > qualityNow(ship, rules).score
    ? `${rules.crew.passiveBase}, ${signed(watch.modifier)} for ${watch.name} on watch`
    : passiveWhy(ship, rules)
}

/** The crew's passive Perception, or the best of those who keep watch. */
export function passivePerception(hands: readonly Hand[], ship: Ship, rules: Rules): number {
  const watch = bestAtActivity('watch', hands, rules)
  return rules.crew.passiveBase + Math.max(qualityNow(ship, rules).score, watch?.modifier ?? -Infinity)
}
