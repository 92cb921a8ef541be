import type { Edit, Trace } from '../../records/corrections'
import type { State } from '../../records/state'
import { isAmendable, pinned, type Rolled } from './amendable'
import { editsBetween } from './diff'
import { shapesAlong } from './shapes'

/** The part of a change that a correction would take back: all of it, or of an amendment, the command done again. */
export interface Act {
  type: string
  input: object
  before: State
  after: State
}

/** History keeps the name of a ship or a person that was made by mistake, so taking it back only deletes it. */
function asKept(edit: Edit): Edit[] {
  if (edit.at.length !== 2 || edit.was !== undefined) return [edit]
  const shape = shapesAlong(edit.at).at(-1)!
  if (shape.isLasting) return []
  return shape.child('archived') ? [{ at: [...edit.at, 'archived'], was: true, became: false }] : [edit]
}

function isCorrectable({ at }: Edit): boolean {
  const shapes = shapesAlong(at)
  if (shapes.some(({ isOne }) => isOne)) return false
  return shapes.some((shape) => shape.count ?? shape.stock ?? shape.isGoods ?? shape.isCorrectable)
}

/** What a change did besides moving money. A turn in a fight or a change of name has no trace, to keep the log small. */
export function traceOf(act: Act, rolled: Rolled, movesMoney: boolean, today: number): Trace | undefined {
  const { type, before, after } = act
  if (before.day !== after.day) return { spansDays: true }
  const edits = editsBetween(before, after).flatMap(asKept)
  if (!movesMoney && !edits.some(isCorrectable)) return undefined
  const trace = {
    ...(edits.length > 0 && { edits }),
    ...(isAmendable(type) && { ...pinned(act, rolled), ...(before.day !== today && { day: before.day }) }),
  }
  return Object.keys(trace).length > 0 ? trace : undefined
}
