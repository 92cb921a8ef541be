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
