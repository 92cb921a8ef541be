import { cached } from '../../basics/cache'
import { folded } from '../../basics/text/words'
import type { Campaign } from '../../records/campaign'
import type { Entry } from '../../records/ledger'
import { follow } from './dated-entries'

/** Entries that are alike in some way have one number, and are known by what is read from the first of them. */
class Likes<Read> {
  /** By the entry's place in the ledger. */
  readonly numbers: number[] = []
  /** By their number. */
  readonly all: Read[] = []
  private readonly known = new Map<string, number>()

  constructor(
    private readonly keyOf: (entry: Entry) => string,
    private readonly read: (entry: Entry) => Read,
  ) {}

  add(entry: Entry): void {
    const key = this.keyOf(entry)
    let number = this.known.get(key)
    if (number === undefined) this.known.set(key, (number = this.all.push(this.read(entry)) - 1))
    this.numbers[entry.id - 1] = number
  }
}

/** A long ledger repeats itself, so a word is looked for once in each memo and dealing, and not in every entry. */
class Index {
  readonly memos = new Likes(
    ({ memo }) => memo,
    ({ memo }) => folded(memo),
  )
  readonly dealings = new Likes(
    ({ category, from, to, shipId }) => `${from} ${to} ${shipId} ${category}`,
    ({ category, from, to, shipId }) => ({ category: folded(category), holders: [from, to, shipId] }),
  )
  private readonly changes: ReturnType<typeof follow>

  constructor(ledger: readonly Entry[]) {
    this.changes = follow(ledger)
  }

  catchUp(): this {
    const [, booked] = this.changes()
    for (const entry of booked) {
      this.memos.add(entry)
      this.dealings.add(entry)
    }
    return this
  }
}

const searchIndexOf = cached((ledger: readonly Entry[]) => new Index(ledger))

/** Those of the ledger's entries that have every word in the memo, the category or a name. */
export function withWords({ state, ledger }: Campaign, entries: Entry[], typed: string): Entry[] {
  const words = new Set(folded(typed).split(' ').filter(Boolean))
  if (words.size === 0) return entries
  const { memos, dealings } = searchIndexOf(ledger).catchUp()
  const holders = [...Object.values(state.ships), ...Object.values(state.owners)]

  return [...words].reduce((found, word) => {
    const named = new Set<unknown>(holders.flatMap(({ id, name }) => (folded(name).includes(word) ? [id] : [])))
    const inMemo = memos.all.map((memo) => memo.includes(word))
    const inDealing = dealings.all.map((one) => one.category.includes(word) || one.holders.some((id) => named.has(id)))
    return found.filter(({ id }) => inMemo[memos.numbers[id - 1]!] || inDealing[dealings.numbers[id - 1]!])
  }, entries)
}
