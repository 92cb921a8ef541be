import type { Cause } from '../../records/crew'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'
import type { Score } from './quality'

export interface Prompt {
  score: Score
  /** The way that it would move. */
  by: 1 | -1
  text: string
}

/** The books leave these to the GM, so the crew remembers each until the GM has answered. */
export const PROMPTS: Record<Cause, Prompt> = {
  casualties: { score: 'quality', by: -1, text: 'The crew has taken casualties. Lower their quality?' },
  'pay-rise': { score: 'morale', by: 1, text: 'Their pay has risen. Raise their morale?' },
  'pay-cut': { score: 'morale', by: -1, text: 'Their pay has been cut. Lower their morale?' },
  gift: { score: 'morale', by: 1, text: 'The crew has had a gift. Raise their morale?' },
  feast: { score: 'morale', by: 1, text: 'The crew has had a feast. Raise their morale?' },
  'shore-leave': { score: 'morale', by: 1, text: 'The crew has had shore leave. Raise their morale?' },
}

export function isScoreOn(score: Score, rules: Rules): boolean {
  return isOn(rules, score)
}

/** There is nothing to ask if nobody is left, or the score can go no further that way. */
function isWorthAsking({ crew }: Ship, cause: Cause, rules: Rules): boolean {
  const { score, by } = PROMPTS[cause]
  const end = rules.crew[score][by > 0 ? 'highest' : 'lowest']
  return crew.hands > 0 && isScoreOn(score, rules) && crew[score] !== end
}

export function promptGm(ship: Ship, cause: Cause, rules: Rules): void {
  if (isWorthAsking(ship, cause, rules) && !ship.crew.prompts.includes(cause)) ship.crew.prompts.push(cause)
}

export function openPrompts(ship: Ship, rules: Rules): Cause[] {
  return ship.crew.prompts.filter((cause) => isWorthAsking(ship, cause, rules))
}

export function dropPrompts({ crew }: Ship, isAnswered: (cause: Cause) => boolean): void {
  if (crew.prompts.some(isAnswered)) crew.prompts = crew.prompts.filter((cause) => !isAnswered(cause))
}
