import { plain } from '../basics/lookup'
import { isSame } from '../basics/same'
import type { State } from '../records/state'

type Node = Record<string, unknown>

/** Large, never changed in place by a day, and the keys to cached figures: the copy shares them. */
const SHARED_PARTS = [
  'designs',
  'calendar',
  'houseRules',
  'booksOff',
  'ruleChoices',
  'notes',
  'gameNights',
  'chart',
] as const
const SHARED = new Set<string>([...SHARED_PARTS, 'design', 'fittings', 'route', 'prepared', 'sailed'])

type Fixed<Value> = Value extends unknown[] ? Value : { readonly [Key in keyof Value]: Fixed<Value[Key]> }
type SharedPart = (typeof SHARED_PARTS)[number]

/** A working copy of the state. What it shares with the saved state is read-only. */
export type WorkingState = Omit<State, SharedPart> & Fixed<Pick<State, SharedPart>>

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null

/** A copy of a state, or of one ship, that the daily rules can change at the speed of plain objects. */
export function workingCopy<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(workingCopy) as Value
  if (!isNode(value)) return value
  const copy: Node = { ...value }
  for (const key in copy) if (isNode(copy[key]) && !SHARED.has(key)) copy[key] = workingCopy(copy[key])
  return copy as Value
}

/** Writes only what differs, so that the patches stay small and a ship that nothing happened to is the same object. */
function writeBack(draft: Node, before: Node, after: Node): void {
  for (const key in before) if (!(key in after)) delete draft[key]
  for (const [key, now] of Object.entries(after)) {
    const was = before[key]
    if (isSame(was, now)) continue
    if (isNode(was) && isNode(now) && !Array.isArray(now)) writeBack(draft[key] as Node, was, now)
    else draft[key] = now
  }
}

/** Does long work on a plain copy of a draft, and then makes the draft match it. */
export function onWorkingCopy<Outcome>(draft: State, work: (state: State) => Outcome): Outcome {
  const before = plain(draft)
  const copy = workingCopy(before)
  const outcome = work(copy)
  writeBack(draft, before, copy)
  return outcome
}
