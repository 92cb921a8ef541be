import { officers, type OfficerActionId } from '../../rulebooks/officers'

export const ACTION_IDS = Object.keys(officers.actions) as OfficerActionId[]

/** Whom each action is aimed at. An ally may be someone who is not in the turn order. */
export const ACTION_TARGETS: Partial<Record<OfficerActionId, 'ally' | 'foe' | 'part'>> = {
  'captains-orders': 'ally',
  rally: 'ally',
  'smelling-salts': 'ally',
  'medical-miracle': 'ally',
  terrify: 'foe',
  'weak-spot': 'foe',
  'order-broadside': 'foe',
  'order-repairs': 'part',
  'emergency-repairs': 'part',
}
