import * as z from 'zod'
import type { SavedCampaign } from '../records/campaign'
import type { State } from '../records/state'
import type { Table } from './table'

export type Fields<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>

/** The campaign as it stood before this change, for the few rules that put its history right. */
export interface Past extends Pick<SavedCampaign, 'state' | 'ledger' | 'log'> {
  /** Carries out another command within this change, on a draft of some other state. */
  redo(command: object, state: State, table: Table): void
  /** Says what that command did, so that this change's line can be corrected as the command's own would be. */
  traceAs(command: { type: string }, before: State, after: State): void
}

export interface Rule<Shape extends z.ZodRawShape = z.ZodRawShape> {
  fields: Fields<Shape>
  /** What it does, for the reference of script commands and for an editor's hints. */
  description?: string
  run(state: State, command: z.output<Fields<Shape>>, table: Table, past: Past): void
}

/** A command's fields and what it does. An unknown field is refused, so a misspelt one is never ignored. */
export function rule<Shape extends z.ZodRawShape>(shape: Shape, run: Rule<Shape>['run']): Rule<Shape> {
  let fields: Fields<Shape> | undefined
  return {
    // Built on first use: a command line verb pays only for the commands that it runs.
    get fields() {
      return (fields ??= z.strictObject(shape))
    },
    run,
  }
}

/** Gives a command the description that its schema and the manual show. Its fields take theirs from Zod's `describe`. */
export function described<Shape extends z.ZodRawShape>(description: string, command: Rule<Shape>): Rule<Shape> {
  return Object.assign(Object.create(command), { description })
}

/** For commands that edit: takes each field that was given, and leaves the rest. */
export function assignGiven<Thing extends object>(
  thing: Thing,
  given: { [Key in keyof Thing]?: Thing[Key] | undefined },
): void {
  Object.assign(thing, Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)))
}
