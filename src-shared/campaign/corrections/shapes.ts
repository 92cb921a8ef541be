import * as z from 'zod'
import { cached } from '../../basics/cache'
import { MARKS, type Mark } from '../../records/marks'
import { State } from '../../records/state'

export type Fields = Record<string, unknown>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** What the schema says about one place in the state. */
export interface Shape extends Mark {
  schema: z.ZodType
  child(key: string): Shape | undefined
  /** Whether two values can be compared field by field. */
  areAlike(a: unknown, b: unknown): boolean
  /** For a list whose items can be told apart. */
  keyOf?: (item: unknown) => string
  /** The field that says how much there is of this item. */
  stock?: string
  /** A count that cannot be zero, or an item with such a stock. It is taken away when it comes to nothing. */
  vanishes: boolean
  most: number
}

/** Looks through defaults and the like, and gathers the marks on the way. */
function unwrapped(schema: z.ZodType): [z.ZodType, Mark] {
  const { innerType } = schema.def as { innerType?: z.ZodType }
  const [core, mark] = innerType ? unwrapped(innerType) : [schema, {}]
  return [core, { ...mark, ...MARKS.get(schema) }]
}

function childOf(core: z.ZodType, key: string): z.ZodType | undefined {
  if (core instanceof z.ZodObject) return Object.hasOwn(core.shape, key) ? core.shape[key] : undefined
  if (core instanceof z.ZodRecord) return key in Object.prototype ? undefined : (core.valueType as z.ZodType)
  if (core instanceof z.ZodArray) return core.element as z.ZodType
  if (core instanceof z.ZodDiscriminatedUnion)
    return (core.options as z.ZodType[]).map((option) => childOf(option, key)).find(Boolean)
  return undefined
}

const shapeOf: (schema: z.ZodType) => Shape = cached((schema: z.ZodType): Shape => {
  const [core, mark] = unwrapped(schema)
  const child = (key: string): Shape | undefined => {
    const inner = childOf(core, key)
    return inner && shapeOf(inner)
  }
  const tag = core instanceof z.ZodDiscriminatedUnion ? core.def.discriminator : undefined
  const hasFields = core instanceof z.ZodObject || core instanceof z.ZodRecord || tag !== undefined
  const key = core instanceof z.ZodArray ? (mark.key ?? (child('')!.child('id') && ['id'])) : undefined
  const stock =
    core instanceof z.ZodObject
      ? Object.keys(core.shape).find((field) => unwrapped(core.shape[field])[1].count === 'stock')
      : undefined
  return {
    ...mark,
    schema,
    child,
    areAlike: (a, b) => hasFields && isFields(a) && isFields(b) && (!tag || a[tag] === b[tag]),
    ...(key && { keyOf: (item) => String(key.reduce((node, step) => (node as Fields)[step], item)) }),
    ...(stock && { stock }),
    vanishes: stock ? child(stock)!.vanishes : Boolean(mark.count) && !core.safeParse(0).success,
    most: (core instanceof z.ZodNumber && core.maxValue) || Number.MAX_SAFE_INTEGER,
  }
})

export const stateShape = (): Shape => shapeOf(State)

/** One shape for each step of a path. It is empty if the schema has no such place. */
export function shapesAlong(at: readonly string[]): Shape[] {
  const shapes: Shape[] = []
  for (const key of at) {
    const shape = (shapes.at(-1) ?? stateShape()).child(key)
    if (!shape) return []
    shapes.push(shape)
  }
  return shapes
}

function inside(holder: unknown, shape: Shape, key: string): unknown {
  if (Array.isArray(holder)) return holder.find((item) => shape.keyOf?.(item) === key)
  return isFields(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined
}

export function valueAt(state: State, at: readonly string[]): unknown {
  const holders = [stateShape(), ...shapesAlong(at)]
  if (holders.length <= at.length) return undefined
  return at.reduce<unknown>((holder, key, depth) => inside(holder, holders[depth]!, key), state)
}
