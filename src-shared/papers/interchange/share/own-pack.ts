import * as z from 'zod'
import { checked } from '../../../basics/checked'
import { active, type Named } from '../../../basics/lookup'
import { refuse } from '../../../basics/refusal'
import { folded, quoted } from '../../../basics/text/words'
import { Pack, PACK_KINDS } from '../../../records/packs'
import type { State } from '../../../records/state'
import { BOOKS } from '../../../rulebooks/books'

const PARTS = [...PACK_KINDS, 'numbers'] as const
export type PackPart = (typeof PARTS)[number]

/** What the GM says about a pack that they save. */
export const PackCover = Pack.pick({ title: true, credit: true, brings: true }).extend({
  without: z.array(z.enum(PARTS)).default([]),
})
export type PackCover = z.output<typeof PackCover>

/** The same name always gives the same key, so that a later file updates the earlier one. */
function keyOf(name: string): string {
  const plain = folded(name)
  const slug = plain.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '')
  if (slug.length <= 48 && slug.replaceAll('-', ' ') === plain && slug !== '') return slug
  const hash = [...plain].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)!) >>> 0, 7)
  return [slug.slice(0, 48), hash.toString(36)].filter(Boolean).join('-')
}

function rowsOf(things: Record<string, Named>): Record<string, object> {
  return Object.fromEntries(active(things).map(({ id: _id, archived: _archived, ...row }) => [keyOf(row.name), row]))
}

/** All that the GM has made in this campaign, by the part of a pack that holds it. */
export function ownParts(state: State): Partial<Record<PackPart, object>> {
  return {
    designs: rowsOf(state.designs),
    modifications: rowsOf(state.modifications),
    items: rowsOf(state.items),
    hazards: rowsOf(state.hazards),
    events: rowsOf(state.seaEvents),
    creatures: rowsOf(state.creatures),
    numbers: state.houseRules,
  }
}

/** Its version is the time at which it is saved. `now` is in milliseconds since 1970. */
export function ownPack(state: State, { without, ...cover }: PackCover, now: number): Pack {
  if (Object.values(BOOKS).some(({ title }) => folded(title) === folded(cover.title)))
    refuse(`${quoted(cover.title)} is the title of a built-in rulebook. Choose another title.`)
  const parts = Object.entries(ownParts(state)).filter(([part]) => !without.includes(part as PackPart))
  if (parts.every(([, rows]) => Object.keys(rows).length === 0))
    refuse(
      'There is nothing to put in the pack. Make a design, a modification, an item, a hazard or a house rule first.',
    )
  const key = keyOf(cover.title)
  const id = Object.hasOwn(BOOKS, key) ? `${key}-pack` : key
  // Swedish writes "2026-03-09 14:05", which sorts in order of time.
  const version = new Intl.DateTimeFormat('sv-SE', { timeZone: 'UTC', dateStyle: 'short', timeStyle: 'short' }).format(
    now,
  )
  return checked(Pack, { id, version, ...cover, ...Object.fromEntries(parts) }, 'The pack')
}
