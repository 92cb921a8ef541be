import { readDice, type Dice } from '../dice/dice'
import { generatorFrom, seededState } from '../dice/generator'
import { throwDice } from '../dice/roll'
import type { Rules } from '../rulebooks/rules'
import type { Table } from './table'

export interface TrialTable extends Table {
  /** How many rolls it has made. */
  rolls: number
}

/** For forecasts, which run the real rules on plain copies: its own dice, the default of every choice, and no record. */
export function trialTable(rules: Rules, seed: number): TrialTable {
  const generator = generatorFrom(seededState(seed))
  const formulas = new Map<string, Dice>()
  const ignore = (): void => {}
  const table: TrialTable = {
    rules,
    rolls: 0,
    roll({ dice: formula, edge }) {
      let dice = formulas.get(formula)
      if (!dice) formulas.set(formula, (dice = readDice(formula)))
      table.rolls++
      return throwDice(generator, dice, edge) + dice.bonus
    },
    ask: (choice) => choice.options[0]!.id,
    balance: () => 0,
    book: ignore,
    log: ignore,
    note: ignore,
    file: ignore,
  }
  return table
}
