import { gp } from '../basics/money/money'
import { clamp } from '../basics/numbers'

export const crew = {
  quality: { start: 4, lowest: -10, highest: 10 },
  /** `isOnEveryRoll` follows the text of Tairos exactly. Without it, morale adds only to the rolls that Tairos itself calls for. */
  morale: { start: 0, lowest: -3, highest: 3, isOnEveryRoll: false },
  /** Loyalty and passive Perception are this plus quality. */
  passiveBase: 10,
  stockOfficerModifier: 4,
  /** For each sailor, each day. */
  upkeep: { wage: gp(1), food: gp(0.5) },
  /** A day in port adds `gain` while quality is at most `upTo`. */
  shoreLeave: { upTo: 3, gain: 1 },
  /** Checked each day that quality is under `below`. A total under `dc` costs `loss`, and one of `at` or less is a mutiny. */
  mutiny: { below: 0, dc: 10, loss: 1, at: 0, relief: '1d4' },
  insightDc: 10,
  moreLethal: { isOn: false, exhaustion: 1, medicineDc: 15, kitUses: 10 },
  manacite: { isOn: false },
}

const MOODS = [
  ['Malcontent', 'They are close to mutiny, or already planning it.'],
  ['Resentful', 'They hate their officers, and forgive nothing.'],
  ['Unsatisfied', 'They complain, and barely accept life aboard.'],
  ['Neutral', 'It is just a job to them.'],
  ['Favorable', 'They like their officers and their life aboard.'],
  ['Loyal', 'They respect their officers, and are thankful.'],
  ['Dedicated', 'They would follow their captain anywhere.'],
] as const

const moodRow = (morale: number): (typeof MOODS)[number] => MOODS[clamp(morale, -3, 3) + 3]!

export function moodOf(morale: number): string {
  return moodRow(morale)[0]
}

/** "Loyal. They respect their officers, and are thankful." */
export function moodWords(morale: number): string {
  return moodRow(morale).join('. ')
}
