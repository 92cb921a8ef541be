import type { CreatureAttack, CreatureStats } from '../../../records/creatures'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const COUNT = new RegExp(String.raw`\b(${NUMBERS.join('|')}|twice|1?\d)\b`, 'g')

const valueOf = (word: string): number => (word === 'twice' ? 2 : NUMBERS.indexOf(word) + 1 || Number(word))
const stemOf = ({ name }: CreatureAttack): string => name.toLowerCase().replace(/ ?\(.*|s$/g, '')

/** Reads how many attacks of each kind "Multiattack" allows. Null if it gives no number. */
export function withMultiattack(
  attacks: CreatureAttack[],
  given: string,
): Pick<CreatureStats, 'attacks' | 'attacksPerTurn'> | null {
  const first =
    given
      .toLowerCase()
      .split(/\.(?:\s|$)/)
      .find((sentence) => /attack/.test(sentence)) ?? ''
  const sentence = first.slice(0, 500).split(/ and (?:uses|can use|casts)\b/)[0]!
  const pieces = sentence.split(COUNT).slice(1)
  const counts = pieces.flatMap((word, place) =>
    place % 2 ? [] : [{ count: valueOf(word), words: pieces[place + 1]! }],
  )
  if (counts.length === 0) return null
  const named = (words: string): CreatureAttack[] => attacks.filter((attack) => words.includes(stemOf(attack)))
  // "Three attacks: two with its claws and one with its bite" opens with the total.
  const hasTotal = named(counts[0]!.words).length === 0
  const parts = counts.filter(({ words }) => named(words).length > 0)
  const isChoice = parts.slice(0, -1).some(({ words }) => /\bor(?: it makes)? $/.test(words))
  const sizes = parts.map(({ count }) => count)
  const total = hasTotal ? counts[0]!.count : isChoice ? Math.max(...sizes) : sizes.reduce((a, b) => a + b)
  const attacksPerTurn = Math.min(20, Math.max(1, total))
  const timed = attacks.map((attack) => {
    const times = parts.length === 0 ? total : (parts.find(({ words }) => named(words).includes(attack))?.count ?? 1)
    return { ...attack, times: Math.max(1, Math.min(times, attacksPerTurn)) }
  })
  // The attack that it makes most often is its usual one.
  return { attacksPerTurn, attacks: timed.toSorted((a, b) => b.times - a.times) }
}
