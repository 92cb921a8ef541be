import * as z from 'zod'
import { id, name, prose } from '../basics/fields'
import { Picture } from './pictures'

/** The largest plan, in squares of 5 ft. */
export const MOST_SQUARES = { columns: 80, rows: 40 } as const

export const DECK_IDS = ['upper', 'main', 'lower', 'hold'] as const
export type DeckId = (typeof DECK_IDS)[number]

const column = z.int().min(0).max(MOST_SQUARES.columns)
const row = z.int().min(0).max(MOST_SQUARES.rows)

/** What the GM changed on a plan. The plan itself is derived from her design. */
export const DeckChanges = z.strictObject({
  /** A note is for the GM's eyes only. */
  rooms: z.array(z.strictObject({ id, name: name.nullable().default(null), note: prose.default('') })).default([]),
  moves: z.array(z.strictObject({ id: z.string().min(1), deck: z.enum(DECK_IDS), x: column, y: row })).default([]),
  pictures: z
    .array(z.strictObject({ id: z.enum(DECK_IDS), picture: Picture, columns: column.min(1), rows: row.min(1) }))
    .default([]),
})
export type DeckChanges = z.output<typeof DeckChanges>

/** The changes that anyone may see. If a note was all there was, nothing is left to show that it existed. */
export function withoutNotes({ rooms, moves, pictures }: DeckChanges): DeckChanges | undefined {
  const named = rooms.flatMap(({ id, name }) => (name === null ? [] : { id, name, note: '' }))
  return named.length + moves.length + pictures.length > 0
    ? { rooms: named.sort((a, b) => (a.id < b.id ? -1 : 1)), moves, pictures }
    : undefined
}
