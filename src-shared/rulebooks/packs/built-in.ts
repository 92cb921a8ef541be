import type * as z from 'zod'
import { ModificationFields } from '../../records/modifications'
import type { Pack } from '../../records/packs'
import type { Procedure } from '../../records/procedures'

type Rows = Pick<Pack, 'weapons' | 'items' | 'modifications'>

/**
 * A pack that comes with Harbormaster. Its numbers and its ships' stats are in `tables`, which join the rules under
 * their own keys so that a house rule can reach each one. `ships/designs/book-designs.ts` draws up the designs.
 */
export interface BuiltInPack extends Pick<Pack, 'id' | 'title' | 'credit' | 'brings' | 'procedures'>, Partial<Rows> {
  startsOff?: true
  /** What goes in brackets after a name that an earlier book has. */
  tag?: string
  /** Rows of these kinds are on offer only while that procedure is on. */
  needs?: Partial<Record<keyof Rows, Procedure>>
  tables: object
}

/** A book's modification is written in the same terms as a GM's own. */
export const modification = (fields: z.input<typeof ModificationFields>): Pack['modifications'][string] =>
  ModificationFields.parse(fields)
