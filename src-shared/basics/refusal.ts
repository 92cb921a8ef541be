/** The field that a refusal is about, so that a form can name it by its label. */
export interface FieldFault {
  path: (string | number)[]
  /** The rest of the sentence after the field's name. */
  problem: string
  given?: string | number
}

/** Something that cannot be done, said in the GM's words. Any other error is a bug. */
export class Refusal extends Error {
  override name = 'Refusal'

  constructor(
    message: string,
    readonly field?: FieldFault,
  ) {
    super(message)
  }
}

/** A refusal that comes from the rules of play, so the GM can overrule it. */
export class Objection extends Refusal {}

export function refuse(message: string, field?: FieldFault): never {
  throw new Refusal(message, field)
}

export type Result<T> = { ok: true; value: T } | { ok: false; message: string; field?: FieldFault }

/** Turns a refusal into a value, for a form that checks as the GM types. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    if (error instanceof Refusal)
      return { ok: false, message: error.message, ...(error.field && { field: error.field }) }
    throw error
  }
}

/** What to tell the GM about an error. A refusal is shown as it is, and a bug is shown without its stack. */
export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message
  return `Harbormaster had an unexpected error: ${error instanceof Error ? error.message : String(error)}`
}
