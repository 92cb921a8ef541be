import { figure } from '../text/words'

/** All money is a whole number of copper pieces. */
export type Copper = number

export const COINS = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 } as const

export type Coin = keyof typeof COINS

export function gp(pieces: number): Copper {
  return Math.round(pieces * COINS.gp)
}

/** 430 reads "4 gp 3 sp". Platinum and electrum are read but never written, as in the books' price lists. */
export function formatMoney(amount: Copper): string {
  const size = Math.abs(amount)
  const coins: [number, Coin][] = [
    [Math.floor(size / COINS.gp), 'gp'],
    [Math.floor((size % COINS.gp) / COINS.sp), 'sp'],
    [size % COINS.sp, 'cp'],
  ]
  const text = coins.flatMap(([pieces, coin]) => (pieces > 0 ? [`${figure(pieces)} ${coin}`] : [])).join(' ')
  return `${amount < 0 ? '−' : ''}${text || '0 gp'}`
}

/** A gain or a loss: "+4 gp 3 sp". */
export function signedMoney(amount: Copper): string {
  return `${amount > 0 ? '+' : ''}${formatMoney(amount)}`
}

/** An estimate, to the nearest gold piece. */
export function roughMoney(copper: number): string {
  return formatMoney(gp(Math.round(copper / COINS.gp)))
}

const MILLION = 1_000_000

/** A price times a factor, rounded down. In integers, because 1,000 x 1.15 is 1,149.99… in floating point. */
export function scaled(amount: Copper, factor: number): Copper {
  return factor === 1 ? amount : Number((BigInt(amount) * BigInt(Math.round(factor * MILLION))) / BigInt(MILLION))
}

/** Rounded down, and exact for a percentage of up to six decimal places. */
export function percentOf(amount: Copper, percent: number): Copper {
  return Number((BigInt(amount) * BigInt(Math.round(percent * MILLION))) / BigInt(100 * MILLION))
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0)
}
