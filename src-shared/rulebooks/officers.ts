import type { Role } from '../records/crew'
import type { Ability } from '../records/designs'
import type { Procedure } from '../records/procedures'
import type { Skill } from '../records/proficiencies'

export interface OfficerAction {
  name: string
  role: Role
  takes: 'action' | 'bonus action' | 'reaction'
  /** It is used once between rests. A long rest always brings it back. */
  backAfterShortRest: boolean
  /** It works only if this check succeeds. */
  check?: Skill & { dc: number }
  /** Hit points restored: one formula for each of the `diceLevels`, plus this ability's modifier. */
  restores?: { dice: string[]; ability: Ability }
  /** Feet. */
  range?: number
  /** It can be used only while her hull has this percentage of its HP, or less. */
  hullPercent?: number
  /** The HP that a creature wakes with. */
  wakesWith?: number
  speedFactor?: number
  /** The percentage of the damage that a miss still deals. */
  missPercent?: number
  /** A word in braces stands for the value of that field. */
  effect: string
}

const GROWING_DIE = ['1d4', '1d6', '1d8', '1d10']

const actions = {
  'captains-orders': {
    name: "Captain's Orders",
    role: 'captain',
    takes: 'bonus action',
    backAfterShortRest: true,
    effect: 'One ally who sees or hears you may use its reaction to make a weapon attack now.',
  },
  rally: {
    name: 'Rally',
    role: 'captain',
    takes: 'reaction',
    backAfterShortRest: true,
    effect:
      'An ally who sees or hears you rolls a failed save again and keeps the better roll. Its saves against being frightened have advantage until its next turn ends.',
  },
  terrify: {
    name: 'Terrify',
    role: 'first-mate',
    takes: 'bonus action',
    backAfterShortRest: true,
    range: 60,
    effect:
      'One enemy within {range} ft. who both sees and hears you makes its next attack, skill check or save at disadvantage.',
  },
  'weak-spot': {
    name: 'Weak Spot',
    role: 'first-mate',
    takes: 'action',
    backAfterShortRest: true,
    check: { ability: 'int', proficiency: 'water vehicles', dc: 15 },
    effect: 'You find a weak spot in an enemy ship. The first ally to attack it before your next turn has advantage.',
  },
  'evasive-maneuvers': {
    name: 'Evasive Maneuvers',
    role: 'pilot',
    takes: 'action',
    backAfterShortRest: true,
    check: { ability: 'dex', proficiency: 'water vehicles', dc: 15 },
    effect: 'Enemies attack your ship at disadvantage until your next turn begins.',
  },
  'full-sail': {
    name: 'Full Sail',
    role: 'pilot',
    takes: 'action',
    backAfterShortRest: true,
    check: { ability: 'cha', proficiency: 'water vehicles', dc: 15 },
    speedFactor: 2,
    effect:
      'Your ship’s velocity is ×{speedFactor} until your next turn begins. Then it drops to her speed, if it is higher.',
  },
  'order-repairs': {
    name: 'Order Repairs',
    role: 'bosun',
    takes: 'bonus action',
    backAfterShortRest: false,
    restores: { dice: [...GROWING_DIE], ability: 'cha' },
    effect: 'The sailors repair {restores} HP of the hull or sails.',
  },
  'emergency-repairs': {
    name: 'Emergency Repairs',
    role: 'bosun',
    takes: 'action',
    backAfterShortRest: false,
    restores: { dice: ['1d6', '2d6', '3d6', '4d6'], ability: 'dex' },
    hullPercent: 50,
    effect: 'If the hull is at {hullPercent}% HP or less, you repair {restores} HP of the hull or sails.',
  },
  'careful-aim': {
    name: 'Careful Aim',
    role: 'master-gunner',
    // The book does not say what it takes.
    takes: 'action',
    backAfterShortRest: true,
    effect:
      'You aim one gun to find the range. All your ship’s cannon attack with advantage until your next turn begins.',
  },
  'order-broadside': {
    name: 'Order Broadside',
    role: 'master-gunner',
    takes: 'bonus action',
    backAfterShortRest: false,
    range: 60,
    missPercent: 50,
    effect:
      'Every heavy cannon with a target within {range} ft. fires now instead of on its turn. Make one attack roll for all, with advantage. A miss still deals {missPercent}% of the damage.',
  },
  'smelling-salts': {
    name: 'Smelling Salts',
    role: 'surgeon',
    takes: 'action',
    backAfterShortRest: true,
    check: { ability: 'wis', proficiency: 'medicine', dc: 15 },
    wakesWith: 1,
    effect: 'An unconscious creature that you touch wakes, and gains {wakesWith} HP.',
  },
  'medical-miracle': {
    name: 'Medical Miracle',
    role: 'surgeon',
    takes: 'bonus action',
    backAfterShortRest: true,
    restores: { dice: [...GROWING_DIE], ability: 'wis' },
    effect: 'Your touch heals {restores} HP. It cannot heal constructs or undead.',
  },
} satisfies Record<string, OfficerAction>

export type OfficerActionId = keyof typeof actions

/** Naval Combat's twelve officer actions. */
export const officers = {
  /** The levels from which an action's first, second, third and fourth dice apply. */
  diceLevels: [1, 5, 10, 15],
  actions: actions as Record<OfficerActionId, OfficerAction>,
}

export interface RoleCheck extends Skill {
  name: string
  procedure: Procedure
}

function check(name: string, ability: Ability, proficiency: Skill['proficiency'], procedure: Procedure): RoleCheck {
  return { name, ability, proficiency, procedure }
}

/** The checks that fall to each role. Of the six who face a hazard, that check comes first. */
export const ROLE_CHECKS: Record<Role, RoleCheck[]> = {
  captain: [
    check('Hazard', 'int', 'water vehicles', 'hazards'),
    check('Emergency', 'int', 'water vehicles', 'sea-events'),
    check('Mutiny, by threat', 'cha', 'intimidation', 'mutiny'),
    check('Mutiny, by appeal', 'cha', 'persuasion', 'mutiny'),
  ],
  'first-mate': [
    check('Hazard', 'cha', 'intimidation', 'hazards'),
    check('Conflict', 'cha', 'intimidation', 'sea-events'),
    check('Raise morale', 'cha', 'persuasion', 'activities'),
  ],
  bosun: [
    check('Hazard', 'str', "carpenter's tools", 'hazards'),
    check('Fire', 'str', "carpenter's tools", 'sea-events'),
    check('Repairs', 'str', "carpenter's tools", 'bosun-repairs'),
    check('Shipwright', 'int', "shipwright's tools", 'shipwrights'),
  ],
  quartermaster: [
    check('Hazard', 'wis', 'nature', 'hazards'),
    check('Hold the course', 'wis', 'survival', 'activities'),
    check('Shorten the trip', 'wis', "navigator's tools", 'short-cuts'),
  ],
  surgeon: [check('Hazard', 'int', 'medicine', 'hazards'), check('Plague', 'wis', 'medicine', 'sea-events')],
  cook: [
    check('Hazard', 'con', "cook's utensils", 'hazards'),
    check('Infestation', 'con', "brewer's supplies", 'sea-events'),
  ],
  pilot: [
    check('Pilot', 'wis', 'water vehicles', 'velocity-fights'),
    check('Ram or dodge', 'dex', 'water vehicles', 'ramming'),
    check('Read the sea', 'int', 'water vehicles', 'chases'),
    check('Lead the crew', 'cha', 'water vehicles', 'officer-actions'),
  ],
  'master-gunner': [],
}
