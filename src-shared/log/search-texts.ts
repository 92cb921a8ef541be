import type { LogLine } from '../campaign/log'
import { folded } from '../text/words'

const kept = new WeakMap<readonly LogLine[], { known: LogLine[]; texts: string[] }>()

/**
 * The folded words of each line of a log. Folding is most of the cost of a search, and a line never changes, though
 * undoing can put another in its place.
 */
export function searchTexts(log: readonly LogLine[]): (line: LogLine) => string {
  if (!kept.has(log)) kept.set(log, { known: new Array<LogLine>(log.length), texts: new Array<string>(log.length) })
  const { known, texts } = kept.get(log)!
  return (line) => {
    const place = line.id - 1
    if (known[place] !== line) {
      known[place] = line
      texts[place] = folded([line.summary, ...line.details].join(' '))
    }
    return texts[place]!
  }
}
