import { capitalised } from './words'

/** Anything of the campaign's that a sentence can name: a ship, an owner, a person, a port. */
export interface Mentioned {
  id: string
  name: string
}

/** Text that knows which things it names, so that nothing has to read it to find out. */
export class Sentence {
  constructor(
    readonly text: string,
    readonly mentions: readonly string[] = [],
  ) {}

  toString(): string {
    return this.text
  }
}

/** Plain text names nothing of the campaign's, or is in the GM's own words. */
export type Words = string | Sentence

export function mentionsOf(words: Words): readonly string[] {
  return typeof words === 'string' ? [] : words.mentions
}

/** A tagged template that takes the things themselves, and not their names: say`${ship} paid ${owner}.` */
export function say(between: readonly string[], ...parts: (Words | Mentioned | number)[]): Sentence {
  let text = between[0]!
  const mentions: string[] = []
  parts.forEach((part, place) => {
    const isThing = typeof part === 'object' && !(part instanceof Sentence)
    text += `${isThing ? part.name : part}${between[place + 1]}`
    if (typeof part !== 'object') return
    for (const id of isThing ? [part.id] : part.mentions) if (!mentions.includes(id)) mentions.push(id)
  })
  return new Sentence(text, mentions)
}

/** For a name that was put into words some other way, such as in a list. */
export function naming(text: string, things: readonly (Pick<Mentioned, 'id'> | null | undefined)[]): Sentence {
  return new Sentence(text, [...new Set(things.flatMap((thing) => thing?.id ?? []))])
}

export function joinedBy(all: readonly Words[], join: (texts: string[]) => string): Sentence {
  return new Sentence(join(all.map(String)), all.flatMap(mentionsOf))
}

export function withCapital(words: Words | Mentioned): Sentence {
  const { text, mentions } = say`${words}`
  return new Sentence(capitalised(text), mentions)
}

/** The field that stores a sentence's ids. It is left out when there are none, to keep the file small. */
export function storedMentions(...all: (Words | null | undefined)[]): { mentions?: string[] } {
  const mentions = [...new Set(all.flatMap((words) => (words ? mentionsOf(words) : [])))]
  return mentions.length > 0 ? { mentions } : {}
}

/** A stored text and its ids, as a sentence again. */
export function recalled(text: string, { mentions }: { mentions?: readonly string[] | undefined }): Sentence {
  return new Sentence(text, mentions)
}
