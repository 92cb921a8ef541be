import { folded } from '@shared/basics/text/words'
import type { Entry } from './entries'
import type { PaletteAction } from './actions'

const MOST_SHOWN = 40
/** So that "repair", among hundreds of ships, still reaches the rules. */
const MOST_SHIP_ACTIONS = 12

/** "Take a loan" and "fix the ship" are found without these. */
const SMALL_WORDS = /^(a|an|the|my|our|her|some|of|to|for)$/

export interface Findable {
  things: Entry[]
  /** The likeliest first. */
  ships: { id: string; name: string }[]
  shipActions: PaletteAction[]
  rules: Entry[]
}

const missingFrom = (text: string, words: string[]): string[] => words.filter((word) => !text.includes(word))

/** Those called by the words come before those that only their other words find. */
function finder<Thing>(
  things: Thing[],
  wordsOf: (thing: Thing) => [name: string, more: string],
): (words: string[]) => Thing[] {
  const read = things.map((thing) => {
    const [name, more] = wordsOf(thing)
    return { thing, name: folded(name), all: folded(`${name} ${more}`) }
  })
  return (words: string[]): Thing[] => {
    const found = read.filter(({ all }) => missingFrom(all, words).length === 0)
    const rank = ({ name }: { name: string }): number => Math.sign(missingFrom(name, words).length)
    return found.sort((a, b) => rank(a) - rank(b)).map(({ thing }) => thing)
  }
}

/** Every word typed must be there, in any order. A ship's actions are found by her name and theirs together. */
export function searcher({ things, ships, shipActions, rules }: Findable): (typed: string) => Entry[] {
  const entryWords = ({ label, kind, also = '' }: Entry): [string, string] => [`${label} ${kind}`, also]
  const [findThings, findRules] = [finder(things, entryWords), finder(rules, entryWords)]
  const findActions = finder(shipActions, ([label, , also = '']) => [label, `${also} ship`])
  const names = ships.map(({ name }) => folded(name))

  function jobsFor(words: string[]): Entry[] {
    const found: Entry[] = []
    const byWordsLeft = new Map<string, PaletteAction[]>()
    for (const [place, { id, name }] of ships.entries()) {
      if (found.length >= MOST_SHIP_ACTIONS) break
      const left = missingFrom(names[place]!, words)
      if (!byWordsLeft.has(left.join())) byWordsLeft.set(left.join(), findActions(left))
      for (const [label, to] of byWordsLeft.get(left.join())!)
        found.push({ label: `${name}: ${label}`, kind: 'Action', to: to.replace('SHIP', id) })
    }
    return found
  }

  return (typed) => {
    const all = folded(typed).split(/[ :]+/)
    const words = all.filter((word, place) => place === all.length - 1 || !SMALL_WORDS.test(word))
    return [...findThings(words), ...jobsFor(words), ...findRules(words)].slice(0, MOST_SHOWN)
  }
}
