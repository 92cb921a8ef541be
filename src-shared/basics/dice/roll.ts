import type { Dice } from './dice'
import type { Generator } from './generator'

export type Edge = 'advantage' | 'disadvantage'

/** A roll as a rule asks for it. */
export interface Roll {
  /** The name under which a GM can type its result. */
  name: string
  dice: string
  /** What it is for, as the log and the dice dialog say it. */
  purpose: string
  edge?: Edge | undefined
  /** A roll of the GM's prep, not of play: the window does not stop for it, and the log leaves it out. */
  isQuiet?: boolean
}

/** Advantage and disadvantage cancel, however many sources each has. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge | undefined {
  if (advantage === disadvantage) return undefined
  return advantage ? 'advantage' : 'disadvantage'
}

/** What the dice show, summed, before any bonus. */
export function throwDice(generator: Generator, dice: Dice, edge?: Edge): number {
  if (edge) return Math[edge === 'advantage' ? 'max' : 'min'](throwDice(generator, dice), throwDice(generator, dice))
  let shown = 0
  for (const { count, sides } of dice.pools) {
    for (let thrown = 0; thrown < count; thrown++) shown += generator.die(sides)
  }
  return shown
}
