import { plain } from '../../basics/lookup'
import { clamp } from '../../basics/numbers'
import { isSame } from '../../basics/same'
import type { Edit } from '../../records/corrections'
import type { State } from '../../records/state'
import { isFields, shapesAlong, valueAt, type Fields, type Shape } from './shapes'

/** An edit that could not be made in full. */
export interface Snag {
  edit: Edit
  /** The field has changed since; the goods are gone; or a stock or a count is too low by `amount`. */
  kind: 'changed' | 'gone' | 'stock' | 'tally'
  amount?: number
}

type Report = (kind: Snag['kind'], amount?: number) => void

const amountOf = (value: unknown): number => (typeof value === 'number' ? value : 0)

function movedCount(shape: Shape, now: unknown, was: unknown, became: unknown, report?: Report): number {
  const wanted = amountOf(now) + amountOf(became) - amountOf(was)
  if (wanted < 0) report?.(shape.count!, -wanted)
  return clamp(wanted, 0, shape.most)
}

/** Cargo, shares or a debt. It is there as long as some of its stock is. */
function movedItem(shape: Shape, sides: (Fields | undefined)[], report: Report): Fields | undefined {
  const [now, was, became] = sides
  const item = { ...(now ?? became ?? was) }
  for (const key of Object.keys({ ...was, ...became })) {
    const field = shape.child(key)!
    const isStock = key === shape.stock
    if (field.count) item[key] = movedCount(field, now?.[key], was?.[key], became?.[key], isStock ? report : undefined)
    else if (was && became && isSame(item[key], was[key])) item[key] = became[key]
  }
  return item[shape.stock!] === 0 && (shape.vanishes || !became) ? undefined : item
}

function merged(shapes: Shape[], now: unknown, { was, became }: Edit, report: Report): unknown {
  const [shape, holder] = [shapes.at(-1)!, shapes.at(-2)]
  if (shape.stock) return movedItem(shape, [now, was, became] as Fields[], report)
  if (shape.count) return movedCount(shape, now, was, became, report) || (shape.vanishes ? undefined : 0)
  // An item is known by its key, so it is taken away even if it has been altered.
  if ((holder?.keyOf ?? shape.child('id')) && became === undefined) {
    if (now === undefined && holder?.isGoods) report('gone')
    return undefined
  }
  if (isSame(now, was)) return became
  if (!isSame(now, became)) report('changed')
  return now
}

function put(holder: Fields | unknown[], list: Shape | undefined, key: string, value: unknown): void {
  if (!Array.isArray(holder)) return void (value === undefined ? delete holder[key] : (holder[key] = value))
  const place = plain(holder).findIndex((item) => list!.keyOf!(item) === key)
  if (value === undefined) holder.splice(place, 1)
  else holder[place < 0 ? holder.length : place] = value
}

/** Items that the order does not name keep their places. */
function reorder(items: unknown[], { keyOf }: Shape, keys: unknown[]): void {
  const now = [...plain(items)]
  const rank = (item: unknown): number => keys.indexOf(keyOf!(item))
  const named = now.filter((item) => rank(item) >= 0).sort((a, b) => rank(a) - rank(b))
  now.forEach((item, place) => rank(item) >= 0 && (items[place] = named.shift()))
}

/** A trace comes from a file. Reading its values by the schema also gives them any field that is newer than they are. */
function checkedEdit(edit: Edit, { schema }: Shape): Edit | undefined {
  const [was, became] = [edit.was, edit.became].map((side) => (side === undefined ? undefined : schema.safeParse(side)))
  if (became?.error) return undefined
  return { ...edit, was: was?.data, became: became?.data }
}

/** The edits inside an encounter, or the like, of which some field has changed since. */
function brokenGroups(state: State, edits: readonly Edit[]): Set<Edit> {
  const groupOf = ({ at }: Edit): string => at.slice(0, shapesAlong(at).findIndex(({ isOne }) => isOne) + 1).join('\n')
  const hasChanged = (edit: Edit): boolean => !edit.isOrder && !isSame(plain(valueAt(state, edit.at)), edit.was)
  const broken = new Set(edits.filter((edit) => groupOf(edit) && hasChanged(edit)).map(groupOf))
  return new Set(broken.size > 0 ? edits.filter((edit) => broken.has(groupOf(edit))) : [])
}

/**
 * Makes edits in a draft that may have changed since they were recorded. A count moves by its difference, and any
 * other field changes only if it still holds what the edit starts from. With `isForced`, every field is simply set.
 */
export function merge(state: State, edits: readonly Edit[], isForced = false): Snag[] {
  const snags: Snag[] = []
  const broken = brokenGroups(state, edits)
  for (const given of edits) {
    const { at } = given
    const shapes = shapesAlong(at)
    const shape = shapes.at(-1)
    if (!shape) continue
    const report: Report = (kind, amount) => void snags.push({ edit: given, kind, ...(amount && { amount }) })
    const holder = valueAt(state, at.slice(0, -1))
    const now = valueAt(state, at)
    if (given.isOrder) {
      const canOrder = shape.keyOf && Array.isArray(now) && Array.isArray(given.became) && !broken.has(given)
      if (canOrder) reorder(now, shape, given.became as unknown[])
      continue
    }
    const edit = broken.has(given) ? undefined : checkedEdit(given, shape)
    if (!edit || !(isFields(holder) || (Array.isArray(holder) && shapes.at(-2)?.keyOf))) {
      report('changed')
      continue
    }
    const value = isForced ? edit.became : merged(shapes, plain(now), edit, report)
    // A record or a list can lose any item, but an object must keep the fields that its schema needs.
    const isNeeded =
      value === undefined && shapes.at(-2)?.child('') === undefined && !shape.schema.safeParse(value).success
    if (!isNeeded && !isSame(value, plain(now))) put(holder, shapes.at(-2), at.at(-1)!, value)
  }
  return snags
}
