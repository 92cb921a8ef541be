import type { Month, Year } from '../../../basics/calendar/calendar'
import { wrapped } from '../../../basics/calendar/week'
import { quoted } from '../../../basics/text/words'
import { wordsOf, type Loose } from '../loose'
import { numberOf } from './found-calendar'

type LeapRule = Pick<Year, 'leapEvery' | 'skipsCenturies' | 'firstLeapYear'>

/** Fantasy-Calendar gives each leap day and leap month its own rule. We hold one, which is the first that is met. */
export class Leaps {
  rule: LeapRule | undefined

  constructor(private readonly notKept: string[]) {}

  /** Where days with this `interval` and `offset` go in a month, or null if they must be left out. */
  place(name: string, { interval, offset }: Loose): keyof Pick<Month, 'days' | 'leapDays'> | null {
    const text = wordsOf(interval).replace(/\s/g, '') || '1'
    if (text === '1') return 'days'
    const parts = text.replaceAll('+', '').split(',')
    const intervals = parts.filter((part) => /^[1-9]\d{0,2}$|^1000$/.test(part)).map(Number)
    if (intervals.length === 0)
      return this.leaveOut(`${name} is left out, because its leap rule ${quoted(text)} cannot be kept.`)

    const leapEvery = intervals.reduce((a, b) => Math.min(a, b))
    const firstLeapYear = wrapped(Math.trunc(numberOf(offset) ?? 0), leapEvery) || null
    const exceptions = parts
      .filter((part) => part !== String(leapEvery))
      .sort()
      .join()
    const skipsCenturies = exceptions === '!100,400' && 100 % leapEvery === 0 && !numberOf(offset)
    const rule = { leapEvery, skipsCenturies, firstLeapYear }
    if (JSON.stringify((this.rule ??= rule)) !== JSON.stringify(rule))
      return this.leaveOut(
        `${name} is left out, because it has a second leap rule (${quoted(text)}). A calendar here has one.`,
      )
    if (exceptions && !skipsCenturies)
      this.notKept.push(
        `${name} comes every ${leapEvery} years here. The rest of its rule ${quoted(text)} is not kept.`,
      )
    return 'leapDays'
  }

  private leaveOut(why: string): null {
    this.notKept.push(why)
    return null
  }
}
