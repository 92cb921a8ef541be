import { reference } from '../basics/fields'
import { active, find, findDeleted, freeName, type Named } from '../basics/lookup'
import { say, type Words } from '../basics/text/say'
import type { State } from '../records/state'
import type { Rules } from '../rulebooks/rules'
import { rule, type Rule } from './rule'

interface Kind<Field extends string, Thing> {
  /** The command's one field, and the word for the thing. */
  field: Field
  noun?: string
  things(state: State): Record<string, Thing>
  /** The things whose names it must not take when it is restored. The default is its own kind. */
  rivals?(state: State, rules: Rules): readonly Named[]
  /** Whatever else deleting it does. Returns a sentence for the log, or nothing. */
  leaving?(state: State, thing: Thing): Words
  /** Whatever else restoring it does. */
  returning?(state: State, thing: Thing): void
}

type Shape<Field extends string> = Record<Field, typeof reference>

/** Deleting only archives, so it can be reversed after a restart and history keeps the name. */
export function archiveRules<Field extends string, Thing extends Required<Named>>({
  field,
  noun = field,
  things,
  rivals = (state) => active(things(state)),
  leaving = () => '',
  returning,
}: Kind<Field, Thing>): Record<'delete' | 'restore', Rule<Shape<Field>>> {
  const shape = { [field]: reference } as Shape<Field>
  const named = (command: object): string => (command as Record<Field, string>)[field]
  return {
    delete: rule(shape, (state, command, table) => {
      const thing = find(things(state), named(command), noun)
      const more = leaving(state, thing)
      table.log(say`Deleted the ${noun} ${thing.name}.${String(more) && ' '}${more}`)
      thing.archived = true
    }),
    restore: rule(shape, (state, command, table) => {
      const thing = findDeleted(things(state), named(command), noun)
      thing.name = freeName(rivals(state, table.rules), thing.name)
      thing.archived = false
      returning?.(state, thing)
      table.log(`Restored the ${noun} ${thing.name}.`)
    }),
  }
}
