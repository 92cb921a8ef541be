import { edgeFrom, NO_REASONS, reasonWords, type Reasons } from '../../basics/dice/edges'
import { rollCheck, type Check, type CheckResult } from '../../engine/check'
import type { Table } from '../../engine/table'

export interface Attempt extends Omit<Check, 'edge'> {
  why?: Reasons
}

/** A d20 roll whose advantage or disadvantage is explained in the log. */
export function rollFor(table: Table, { why = NO_REASONS, ...check }: Attempt): CheckResult {
  const words = reasonWords(why)
  if (words) table.note(`${words}.`)
  return rollCheck(table, { ...check, edge: edgeFrom(why) })
}

/** A natural 20 always hits, and a natural 1 never. */
export function isHit({ natural, total }: Pick<CheckResult, 'natural' | 'total'>, ac: number): boolean {
  return natural === 20 || (natural !== 1 && total >= ac)
}

/** Whoever starts a contest must beat the other: a tie leaves things as they were. */
export function beats(table: Table, total: number, theirs: Attempt): boolean {
  return total > rollFor(table, { ...theirs, name: 'contest' }).total
}

export function winsContest(table: Table, mine: Attempt, theirs: Attempt): boolean {
  return beats(table, rollFor(table, mine).total, theirs)
}

export function saves(table: Table, modifier: number | null, save: Omit<Attempt, 'modifier'>): boolean {
  if (modifier !== null) return rollFor(table, { ...save, modifier }).success
  table.note(`${save.purpose}: with a score of 0, it fails.`)
  return false
}
