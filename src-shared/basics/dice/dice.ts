import * as z from 'zod'
import { readBy } from '../fields'
import { LIMITS } from '../limits'
import { sum } from '../money/money'
import { clamp } from '../numbers'
import { refuse } from '../refusal'
import { figure, quoted } from '../text/words'

export interface Dice {
  pools: { count: number; sides: number }[]
  bonus: number
}

const FORMULA = /^(\d*d\d+|\d+)(\+\d*d\d+|[+-]\d+)*$/
const LONGEST = 60

/** Reads "3d10", "d20", "2d6 + 1d4 - 1" or a flat "5". */
export function readDice(typed: string): Dice {
  const text = typed
    .toLowerCase()
    .replace(/\s*([-+−])\s*/g, '$1')
    .replaceAll('−', '-')
    .trim()
  if (text.length > LONGEST || !FORMULA.test(text)) {
    refuse(`${quoted(typed)} is not a roll of dice. Write it like "3d10" or "2d6+1".`)
  }
  const dice: Dice = { pools: [], bonus: 0 }
  for (const term of text.split(/\+|(?=-)/)) {
    const [count, sides] = term.split('d')
    if (sides === undefined) dice.bonus += Number(count)
    else dice.pools.push({ count: Number(count || 1), sides: Number(sides) })
  }
  if (lowest(dice) > LIMITS.diceInRoll)
    refuse(`${quoted(typed)} is past the limit of ${figure(LIMITS.diceInRoll)} dice in a roll.`)
  if (dice.pools.some((pool) => pool.count < 1 || pool.sides < 1 || pool.sides > LIMITS.dieSides)) {
    refuse(`${quoted(typed)} needs at least one die, with 1 to ${figure(LIMITS.dieSides)} sides.`)
  }
  if (Math.abs(dice.bonus) > LIMITS.figure) refuse(`${quoted(typed)} adds more than ${figure(LIMITS.figure)}.`)
  return dice
}

export function formatDice({ pools, bonus }: Dice): string {
  const rolled = pools.map(({ count, sides }) => `${count}d${sides}`).join('+')
  if (rolled === '') return String(Math.max(0, bonus))
  return bonus === 0 ? rolled : `${rolled}${bonus > 0 ? '+' : ''}${bonus}`
}

/** The least and the most that the dice can show, before the bonus. */
export function lowest(dice: Dice): number {
  return sum(dice.pools.map((pool) => pool.count))
}

export function highest(dice: Dice): number {
  return sum(dice.pools.map((pool) => pool.count * pool.sides))
}

export function average(dice: Dice): number {
  return (lowest(dice) + highest(dice)) / 2 + dice.bonus
}

/** The figure that a stat block prints before the dice. */
export function printedAverage(formula: string): number {
  return Math.max(0, Math.floor(average(readDice(formula))))
}

/** More dice of the first kind, and more bonus: 3d10 with one die and +2 is 4d10+2. */
export function strengthened(formula: string, moreDice: number, moreBonus: number): string {
  const dice = readDice(formula)
  const room = LIMITS.diceInRoll - lowest(dice)
  const pools = dice.pools.map((pool, place) =>
    place === 0 ? { ...pool, count: Math.max(1, pool.count + Math.min(moreDice, room)) } : pool,
  )
  return formatDice({ pools, bonus: clamp(dice.bonus + moreBonus, -LIMITS.figure, LIMITS.figure) })
}

/** A field that holds dice as tidy text. */
export const diceFormula = z.string().transform(readBy((typed) => formatDice(readDice(typed))))
