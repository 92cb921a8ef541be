import * as z from 'zod'

/** What a schema tells a correction about a field. A field with no mark goes back if it has not changed since. */
export interface Mark {
  count?: 'tally' | 'stock'
  isGoods?: true
  isCorrectable?: true
  isOne?: true
  isSkipped?: true
  isLasting?: true
  /** The path to the key of a list's items, where that is not their `id`. */
  key?: string[]
}

export const MARKS = z.registry<Mark>()

function marked<Schema extends z.ZodType>(schema: Schema, mark: Mark): Schema {
  // A copy, because one schema serves many fields.
  const copy = schema.clone()
  MARKS.add(copy as z.ZodType, mark)
  return copy
}

type Marker = <Schema extends z.ZodType>(schema: Schema) => Schema

/** A count that goes back by its difference, and stops at zero. */
export const asCount: Marker = (schema) => marked(schema, { count: 'tally' })

/** The count that says how much there is of its item. Taking back more than is left is refused. */
export const asStock: Marker = (schema) => marked(schema, { count: 'stock' })

/** A list of things that were paid for. Taking back one that has gone since is refused. */
export const asGoods: Marker = (schema) => marked(schema, { isGoods: true })

/** A command that changes this can be corrected, as can any that changes money, a count or goods. */
export const correctable: Marker = (schema) => marked(schema, { isCorrectable: true })

/** Its fields make sense only together, so they all go back or none does. It makes no command correctable. */
export const asOne: Marker = (schema) => marked(schema, { isOne: true })

/** No correction changes it. */
export const skipped: Marker = (schema) => marked(schema, { isSkipped: true })

/** It stays when the command that made it is reversed. */
export const lasting: Marker = (schema) => marked(schema, { isLasting: true })

export const keyedBy = <Schema extends z.ZodType>(list: Schema, ...key: string[]): Schema => marked(list, { key })
