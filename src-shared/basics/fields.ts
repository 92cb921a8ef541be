import * as z from 'zod'
import { LIMITS } from './limits'
import { attempt } from './refusal'
import { folded } from './text/words'

export const id = z.string().min(1).max(LIMITS.nameLength)

/** A name is one line, so line breaks and runs of spaces pasted into it close up. */
export const name = z
  .string()
  .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  .min(1)
  .max(LIMITS.nameLength)

export const reference = name.describe('A name, in any letter case, or an id')

export const prose = z.string().max(LIMITS.textLength)

export const count = z.int().min(0).max(LIMITS.figure)

export const positiveCount = z.int().min(1).max(LIMITS.figure)

/** Tons, pounds, miles an hour: these keep their fractions. */
export const measure = z.number().min(0).max(LIMITS.figure)

export const copper = z.int().min(0).max(LIMITS.amount)

/** What every named thing in a campaign has. Deleting only archives. */
export const kept = { id, name, archived: z.boolean().default(false) }

/** Whether the players know of an owner, a person or a port. Only the GM changes it. */
export const revealed = z
  .boolean()
  .default(true)
  .describe('Whether the players know about it. A secret one is not named in what is printed for them.')

/** One of a few words, as a script may spell it: "First Mate" is `first-mate`. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, Word> {
  const spelled = (word: string): string => folded(word).replaceAll(' ', '-')
  const known = new Map(words.map((word) => [spelled(word), word]))
  return z.preprocess(
    (given: Word) => (typeof given === 'string' ? (known.get(spelled(given)) ?? given) : given),
    z.enum(words),
  )
}

/** A transform for text that one of our readers understands; its refusal becomes the field's fault. */
export function readBy<In, Out>(read: (given: In) => Out): (given: In, context: z.RefinementCtx) => Out {
  return (given, context) => {
    const result = attempt(() => read(given))
    if (result.ok) return result.value
    context.addIssue({ code: 'custom', message: result.message })
    return z.NEVER
  }
}

/** What every stored text of the campaign's history has, so that no filter needs to read it. */
export const historyFields = {
  /** The ids of the things that it names. */
  mentions: z.array(z.string()).optional(),
  /** It is never shown to the players, whatever they know. */
  isForGm: z.literal(true).optional(),
}
