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

/** "2 Harpoon Guns", "Ballistas (4)" and "Ballista (2)" say how many there are; "24 Pounder" does not. */
export function countInName(name: string, others: readonly string[] = []): { name: string; count: number | null } {
  const found = COUNT_AFTER.exec(name) ?? COUNT_BEFORE.exec(name)
  const rest = found ? name.replace(found[0], '') : name
  // Beside "Ballista" or "Ballista (1)", "Ballista (2)" is the second one.
  const isNumbered = (): boolean =>
    others.some((other) => other === rest || (other !== name && other === `${rest} (1)`))
  const isCount =
    found && (singular(rest) !== rest || /[x×]/i.test(found[0]) || (found[0].includes('(') && !isNumbered()))
  return isCount ? { name: rest, count: Number(found[1] ?? found[2]) } : { name, count: null }
}
