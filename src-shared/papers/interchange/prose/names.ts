import { sum } from '../../../basics/money/money'

const PLURALS: [RegExp, string][] = [
  [/(ballist|catapult)ae$/i, '$1a'],
  [/(ss|x|ch|sh)es$/i, '$1'],
  [/(torped|volcan)oes$/i, '$1o'],
  [/([^aeiou])ies$/i, '$1y'],
  [/([^sui'’])s$/i, '$1'],
]

/** "Ballistae" gives "Ballista", and "Cannons of Doom (Port)" gives "Cannon of Doom (Port)". */
export function singular(name: string): string {
  const end = name.search(/ of | \(|, |$/)
  const head = name.slice(0, end)
  const rule = PLURALS.find(([plural]) => plural.test(head))
  return rule ? head.replace(...rule) + name.slice(end) : name
}

const COUNT_BEFORE = /^(\d{1,9})(?: ?[x×])? (?!pounder|lb|pound|inch|ft|foot)(?=\p{L})/iu
const COUNT_AFTER = / (?:\([x×]?(\d{1,9})\)|[x×] ?(\d{1,9}))$/i

const NUMBER_WORDS = 'two three four five six seven eight nine ten eleven twelve'.split(' ')
const IN_WORDS = new RegExp(String.raw`(?<=^|\()(?:${NUMBER_WORDS.join('|')})(?=[ ,;)])`, 'i')
const BRACKET = / \(([^()]{1,80})\)$/
const TOTAL_FIRST = /^[x×]?(\d{1,3})(?: total| in all)?[,;:] (.+)$/i
const PLACE = '(?:port|starboard|larboard|bow|stern|fore|forward|front|aft|rear|left|right|amidships)(?: side)?'
const AT_A_PLACE = new RegExp(String.raw`^(\d{1,3})[x×]? (?:(?:to|on|at|in) (?:the )?)?${PLACE}$`, 'i')
const ON_EACH_SIDE = /^(\d{1,3})[x×]? (?:per|a|(?:on |to )?(?:each|either)) (?:broad)?side$/i

interface Counted {
  name: string
  count: number | null
  /** What the name said of where they stand, such as "3 per side". */
  placing?: string
}

/** "(6; 3 per side)" gives the total first, and "(2 port, 2 starboard)" adds up to it. */
function placedCount(name: string): Counted | undefined {
  const [bracket = '', words = ''] = BRACKET.exec(name) ?? []
  const rest = name.slice(0, name.length - bracket.length)
  const [, total, placing] = TOTAL_FIRST.exec(words) ?? []
  if (total && /\p{L}/u.test(placing!)) return { name: rest, count: Number(total), placing }
  const lots = words
    .split(/,? and | ?[,;/+&] ?/)
    .map((lot) => Number(AT_A_PLACE.exec(lot)?.[1] ?? 2 * Number(ON_EACH_SIDE.exec(lot)?.[1])))
  return sum(lots) > 0 ? { name: rest, count: sum(lots), placing: words } : undefined
}

/** "2 Harpoon Guns", "Ballistas (4)" and "Ballista (2)" say how many there are; "24 Pounder" does not. */
export function countInName(given: string, others: readonly string[] = []): Counted {
  const name = given.replace(IN_WORDS, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 2))
  const placed = placedCount(name)
  if (placed) return placed
  const found = COUNT_AFTER.exec(name) ?? COUNT_BEFORE.exec(name)
  const rest = found ? name.replace(found[0], '') : name
  // Beside "Ballista" or "Ballista (1)", "Ballista (2)" is the second one.
  const isNumbered = (): boolean =>
    others.some((other) => other === rest || (other !== name && other === `${rest} (1)`))
  const isCount =
    found && (singular(rest) !== rest || /[x×]/i.test(found[0]) || (found[0].includes('(') && !isNumbered()))
  return isCount ? { name: rest, count: Number(found[1] ?? found[2]) } : { name: given, count: null }
}
