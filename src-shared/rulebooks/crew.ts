import { gp } from '../money/money'

export const crew = {
  quality: { start: 4, lowest: -10, highest: 10 },
  morale: { start: 0, lowest: -3, highest: 3 },
  /** Loyalty and passive Perception are this plus quality. */
  passiveBase: 10,
  stockOfficerModifier: 4,
  /** For each hand, each day. */
  upkeep: { wage: gp(1), food: gp(0.5) },
}

const MOODS = ['Malcontent', 'Resentful', 'Unsatisfied', 'Neutral', 'Favorable', 'Loyal', 'Dedicated']

export function moodOf(morale: number): string {
  return MOODS[Math.max(-3, Math.min(3, morale)) + 3]!
}
