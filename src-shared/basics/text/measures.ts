import { counted, figure } from './words'

export const LB_PER_TON = 2000

export function tons(amount: number): string {
  return counted(amount, 'ton')
}

/** Pounds while that is the readable unit, then tons. */
export function weight(lb: number): string {
  return Math.abs(lb) < LB_PER_TON ? `${figure(lb)} lb` : tons(lb / LB_PER_TON)
}

export function feet(distance: number): string {
  return `${figure(distance)} ft.`
}

/** A chance. It never rounds a real one to none, or a doubt to certainty. */
export function percentWords(percent: number, decimals = 0): string {
  const least = 1 / 10 ** decimals
  if (percent === 0 || percent === 100) return `${percent}%`
  if (percent < least) return `under ${least}%`
  return percent > 100 - least ? `over ${100 - least}%` : `${percent.toFixed(decimals)}%`
}
