import { quoted } from './text/words'

/** Each invariant yields what breaks it: the place in the file, and what is wrong there. */
export type Faults = Generator<[place: string, fault: string]>

export function* mustExist(things: object, id: string | null, noun: string, place: string): Faults {
  if (id !== null && !Object.hasOwn(things, id)) yield [place, `names ${quoted(id)}, but there is no such ${noun}`]
}

export function* eachOnce(things: object, ids: string[], noun: string, place: string): Faults {
  for (const id of ids) yield* mustExist(things, id, noun, place)
  if (new Set(ids).size < ids.length) yield [place, `lists one ${noun} twice`]
}

/** New rows are numbered by their place, so a gap would give two rows one id. */
export function* numberingFaults(rows: { id: number }[], name: string): Faults {
  const place = rows.findIndex(({ id }, place) => id !== place + 1)
  if (place >= 0) yield [`${name}.${place}.id`, `must be ${place + 1}, not ${rows[place]!.id}: rows count up from 1`]
}
