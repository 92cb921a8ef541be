import { cached } from '../../basics/cache'
import { folded } from '../../basics/text/words'
import type { LogLine } from '../../records/log'

const textsOf = cached(({ length }: readonly LogLine[]) => ({
  known: new Array<LogLine>(length),
  texts: new Array<string>(length),
}))

/**
 * The folded words of each line of a log. Folding is most of the cost of a search, and a line never changes, though
 * undoing can put another in its place.
 */
export function searchTexts(log: readonly LogLine[]): (line: LogLine) => string {
  const { known, texts } = textsOf(log)
  return (line) => {
    const place = line.id - 1
    if (known[place] !== line) {
      known[place] = line
      texts[place] = folded([line.summary, ...line.details].join(' '))
    }
    return texts[place]!
  }
}
