import { readDice, type Dice } from '../basics/dice/dice'
import { generatorFrom, seededState } from '../basics/dice/generator'
import { throwDice } from '../basics/dice/roll'
import { Objection } from '../basics/refusal'
import { Ship } from '../records/ships'
import { State } from '../records/state'
import type { Rules } from '../rulebooks/rules'
import type { Table } from './table'
import { workingCopy, type WorkingState } from './working-copy'

export interface TrialTable extends Table {
  /** How many rolls it has made. */
  rolls: number
}

/** Quotes, forecasts and odds run the real rules on plain copies. Their table has its own dice, takes default choices and records nothing. */
export function trialTable(rules: Rules, seed: number): TrialTable {
  const generator = generatorFrom(seededState(seed))
  const formulas = new Map<string, Dice>()
  const ignore = (): void => {}
  const table: TrialTable = {
    rules,
    lineId: 0,
    rolls: 0,
    roll({ dice: formula, edge }) {
      let dice = formulas.get(formula)
      if (!dice) formulas.set(formula, (dice = readDice(formula)))
      table.rolls++
      return throwDice(generator, dice, edge) + dice.bonus
    },
    ask: (choice) => choice.options[0]!.id,
    heed(objection) {
      if (objection) throw new Objection(objection)
    },
    balance: () => 0,
    book: ignore,
    log: ignore,
    note: ignore,
    file: ignore,
  }
  return table
}

export function keyedById<Thing extends { id: string }>(things: readonly Thing[]): Record<string, Thing> {
  return Object.fromEntries(things.map((thing) => [thing.id, thing]))
}

/** A whole, valid state that holds only these ships and their people, so that it is quick to copy and to send to a worker. */
export function trialState(whole: State, ships: readonly Ship[], morePeople: readonly string[] = []): State {
  const personIds = ships.flatMap(({ crew, repairJobs, builds }) => [
    ...crew.berths.map(({ personId }) => personId),
    ...[...repairJobs, ...builds].flatMap(({ byId }) => byId ?? []),
  ])
  return {
    ...whole,
    ships: keyedById(ships),
    people: keyedById([...personIds, ...morePeople].map((id) => whole.people[id]!)),
    ...{ voyages: {}, encounters: {}, promises: {}, loans: {}, recurring: {} },
    ...{ designs: {}, notes: {}, gameNights: [], corrected: {} },
  }
}

/** The state for one trial. It copies what a trial can change, and shares the rest with `start`. */
export function trialCopy(start: State): WorkingState {
  const { ships, people, voyages, encounters } = start
  return { ...start, ...workingCopy({ ships, people, voyages, encounters }) }
}
