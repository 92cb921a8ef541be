import type { Year } from '../../basics/calendar/calendar'
import { refuse } from '../../basics/refusal'
import { folded, quoted } from '../../basics/text/words'

/** A typed date must be able to name each month, and only that one. A moon is set by its name too. */
export function requireDistinctNames({ months, moons }: Year): void {
  for (const { name, days, leapDays } of months) {
    if (!/\p{L}/u.test(name)) refuse(`A month's name needs a letter in it, and ${quoted(name)} has none.`)
    if (days + leapDays === 0) refuse(`${name} has no days, even in a leap year. Give it at least one.`)
  }
  for (const [noun, things] of Object.entries({ months, moons })) {
    const seen = new Set<string>()
    for (const { name } of things) {
      if (seen.has(folded(name))) refuse(`Two ${noun} are called ${name}. Give each its own name.`)
      seen.add(folded(name))
    }
  }
}
