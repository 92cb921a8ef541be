/** Something that cannot be done, said in the GM's words. Any other error is a fault of ours. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** A refusal that comes from the rules of play, so the GM can overrule it. */
export class Objection extends Refusal {}

export function refuse(message: string): never {
  throw new Refusal(message)
}

export type Result<T> = { ok: true; value: T } | { ok: false; message: string }

/** Turns a refusal into a value, for a form that checks as the GM types. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, message: error.message }
    throw error
  }
}

/** What to tell the GM of any error: a refusal as it stands, and a fault of ours without its stack. */
export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message
  return `Harbormaster met an unexpected fault: ${error instanceof Error ? error.message : String(error)}`
}
