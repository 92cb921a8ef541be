import { gp } from '../basics/money/money'
import { clamp } from '../basics/numbers'

export const crew = {
  quality: { start: 4, lowest: -10, highest: 10 },
  /** `isOnEveryRoll` is Tairos by the letter. Without it, morale adds only to the rolls that Tairos itself calls for. */
  morale: { start: 0, lowest: -3, highest: 3, isOnEveryRoll: false },
  /** Loyalty and passive Perception are this plus quality. */
  passiveBase: 10,
  stockOfficerModifier: 4,
  /** For each hand, each day. */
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
  ['Malcontent', 'A mutiny is brewing, or already plotted.'],
  ['Resentful', 'They despise their officers, and nurse every wrong.'],
  ['Unsatisfied', 'They grumble, and only just put up with the life.'],
  ['Neutral', 'It is a job, with no love or grudge in it.'],
  ['Favorable', 'They think well of their officers, and of their lot.'],
  ['Loyal', 'They respect their officers, and are thankful.'],
  ['Dedicated', 'They would follow their captain to the bottom.'],
] as const

const moodRow = (morale: number): (typeof MOODS)[number] => MOODS[clamp(morale, -3, 3) + 3]!

export function moodOf(morale: number): string {
  return moodRow(morale)[0]
}

/** "Loyal. They respect their officers, and are thankful." */
export function moodWords(morale: number): string {
  return moodRow(morale).join('. ')
}
