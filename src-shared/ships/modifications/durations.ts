import { counted } from '../../basics/text/words'
import { TIME_UNITS, type TimeUnit } from '../../records/modification-effects'

/** A round is six seconds. */
export const ROUNDS_IN: Record<TimeUnit, number> = { round: 1, minute: 10, hour: 600, day: 14_400 }

/** "7 rounds", "1 minute", "3 hours". A long time is rounded up. */
export function roundsWords(rounds: number): string {
  const fits = (unit: TimeUnit): boolean => rounds % ROUNDS_IN[unit] === 0 || rounds > 2 * ROUNDS_IN[unit]
  const unit = TIME_UNITS.findLast(fits)!
  return counted(Math.ceil(rounds / ROUNDS_IN[unit]), unit)
}
