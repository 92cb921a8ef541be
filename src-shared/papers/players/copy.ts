import type * as z from 'zod'

/** The fields that the schema can fill in by itself. */
type Defaulted<Schema extends z.ZodObject> = {
  [Key in keyof z.input<Schema>]-?: undefined extends z.input<Schema>[Key] ? Key : never
}[keyof z.input<Schema>] &
  keyof z.output<Schema>

/**
 * Makes a function that copies the listed fields of a record. Every other field gets its default, so a field that is
 * added later stays secret until it is listed. An unlisted field with no default is a type error where the copy is used.
 */
export function copying<Schema extends z.ZodObject, const Key extends keyof z.output<Schema>>(
  schema: Schema,
  listed: readonly Key[],
): (record: Pick<z.output<Schema>, Key>) => Pick<z.output<Schema>, Key | Defaulted<Schema>> {
  const defaults = Object.entries(schema.shape).flatMap(([key, field]) => {
    const { data } = (field as z.ZodType).safeParse(undefined)
    return data === undefined ? [] : [[key, data]]
  })
  const blank = Object.fromEntries(defaults)
  return (record) => {
    const copy = { ...blank }
    for (const key of listed) if (record[key] !== undefined) copy[key] = record[key]
    return copy
  }
}

export function byId<Thing extends { id: string }>(things: readonly Thing[]): Record<string, Thing> {
  return Object.freeze(Object.fromEntries(things.map((thing) => [thing.id, thing])))
}
