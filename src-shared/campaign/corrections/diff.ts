import { isSame } from '../../basics/same'
import type { Edit } from '../../records/corrections'
import type { State } from '../../records/state'
import { stateShape, type Fields, type Shape } from './shapes'

function edit(at: string[], was: unknown, became: unknown): Edit {
  return { at, ...(was !== undefined && { was }), ...(became !== undefined && { became }) }
}

/** An item that is added goes to the end, so the order is recorded only where that would not give it. */
function needsOrder(from: string[], to: string[]): boolean {
  const [had, has] = [new Set(from), new Set(to)]
  return !isSame([...from.filter((key) => has.has(key)), ...to.filter((key) => !had.has(key))], to)
}

function listEdits(shape: Shape, at: string[], before: unknown[], after: unknown[]): Edit[] {
  const byKey = (items: unknown[]): Map<string, unknown> => new Map(items.map((item) => [shape.keyOf!(item), item]))
  const [earlier, later] = [byKey(before), byKey(after)]
  const [was, became] = [[...earlier.keys()], [...later.keys()]]
  const edits = [...new Set([...was, ...became])].flatMap((key) =>
    editsIn(shape.child(key)!, [...at, key], earlier.get(key), later.get(key)),
  )
  return needsOrder(was, became) || needsOrder(became, was) ? [...edits, { at, was, became, isOrder: true }] : edits
}

function fieldEdits(shape: Shape, at: string[], before: Fields, after: Fields): Edit[] {
  const keys = Object.keys(after).filter((key) => before[key] !== after[key])
  for (const key in before) if (!Object.hasOwn(after, key)) keys.push(key)
  return keys.flatMap((key) => {
    const child = shape.child(key)
    return child ? editsIn(child, [...at, key], before[key], after[key]) : []
  })
}

function editsIn(shape: Shape, at: string[], before: unknown, after: unknown): Edit[] {
  if (before === after || shape.isSkipped) return []
  if (shape.keyOf && Array.isArray(before) && Array.isArray(after)) return listEdits(shape, at, before, after)
  if (!shape.areAlike(before, after)) return isSame(before, after) ? [] : [edit(at, before, after)]
  const [was, became] = [before as Fields, after as Fields]
  // Cargo or shares may all be gone by the time that some are given back, so the whole item is kept.
  const isWhole = shape.vanishes && was[shape.stock!] !== became[shape.stock!]
  return isWhole ? [edit(at, was, became)] : fieldEdits(shape, at, was, became)
}

/** Every difference between two states. It reads only the parts that are not the same object. */
export function editsBetween(before: State, after: State): Edit[] {
  return editsIn(stateShape(), [], before, after)
}

export function inverted(edits: readonly Edit[]): Edit[] {
  return edits.map(({ at, was, became, isOrder }) => ({ ...edit(at, became, was), ...(isOrder && { isOrder }) }))
}
