import fc from 'fast-check'
import { expect, test } from 'vitest'
import { campaignText } from '@main/files/format'
import { parseCampaign } from '@main/files/parse'
import { dateOf, dayOf, formatDay } from '@shared/basics/calendar/calendar'
import { KNOWN_CALENDARS } from '@shared/basics/calendar/known-calendars'
import { readDate } from '@shared/basics/calendar/read-date'
import { formatDice, highest, lowest, readDice } from '@shared/basics/dice/dice'
import { LIMITS } from '@shared/basics/limits'
import { COINS, formatMoney } from '@shared/basics/money/money'
import { readMoney } from '@shared/basics/money/read-money'
import { attempt } from '@shared/basics/refusal'
import { overview } from '@shared/campaign/overview'
import { sampleCampaign } from '@shared/campaign/sample/sample'

const numRuns = 5000

/** Text made mostly of a reader's own words, so that it gets well past the first check. */
const jumble = (...words) =>
  fc
    .array(
      fc.oneof(
        { weight: 8, arbitrary: fc.constantFrom(...words) },
        { weight: 8, arbitrary: fc.nat(40).map(String) },
        {
          weight: 2,
          arbitrary: fc.constantFrom(' ', '1492', '000', '9'.repeat(25), '9'.repeat(400), '__proto__', 'constructor'),
        },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
      ),
      { maxLength: 7 },
    )
    .map((parts) => parts.join(''))

/** Any text is refused in plain words, or gives a value that holds up. Enough must be read for that to mean something. */
function fuzz(texts, read, check) {
  let accepted = 0
  fc.assert(
    fc.property(texts, (text) => {
      const result = attempt(() => read(text))
      if (result.ok === false) return void expect(result.message).not.toMatch(/undefined|NaN|Infinity|\[object/)
      accepted++
      check(result.value)
    }),
    { numRuns },
  )
  expect(accepted).toBeGreaterThan(numRuns / 50)
}

test('money', () => {
  fuzz(jumble(' gp', 'sp ', 'cp', ' pp', ' gold', ' pieces', ' and ', ',', '.', '-', '−', '+'), readMoney, (copper) => {
    expect(Number.isSafeInteger(copper) && Math.abs(copper) <= LIMITS.amount).toBe(true)
    expect(readMoney(formatMoney(copper))).toBe(copper)
  })
})

test('any purse of coins, however it is spaced, comes to its sum', () => {
  const coin = fc.tuple(fc.nat(99_999), fc.constantFrom(...Object.keys(COINS)), fc.constantFrom('', ' '), fc.boolean())
  fc.assert(
    fc.property(
      fc.array(coin, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(' ', ', ', ' and '),
      (purse, between) => {
        const typed = purse.map(
          ([count, name, gap, isGrouped]) => `${isGrouped ? count.toLocaleString('en-US') : count}${gap}${name}`,
        )
        expect(readMoney(typed.join(between))).toBe(purse.reduce((sum, [count, name]) => sum + count * COINS[name], 0))
      },
    ),
    { numRuns },
  )
})

test('dice', () => {
  fuzz(jumble('d', 'D', 'd6', '+', ' + ', '-', '−', '.', '%'), readDice, (dice) => {
    expect([lowest(dice) <= LIMITS.diceInRoll, Number.isSafeInteger(highest(dice) + dice.bonus)]).toEqual([true, true])
    if (dice.pools.length > 0) expect(readDice(formatDice(dice))).toEqual(dice)
  })
})

test.each(Object.entries(KNOWN_CALENDARS))('dates in the %s calendar', (_name, calendar) => {
  const months = calendar.months.flatMap(({ name }) => [` ${name} `, name.slice(0, 3)])
  const texts = fc.oneof(
    jumble(...months, ', ', 'th', '-'),
    jumble('/', '-', '.', ' ago', 'in ', ' days', 'today', '/1492'),
  )
  fuzz(
    texts,
    (text) => readDate(calendar, 100, text),
    (day) => expect([Number.isSafeInteger(day), dayOf(calendar, dateOf(calendar, day)) - day]).toEqual([true, 0]),
  )
  fc.assert(
    fc.property(
      fc.integer({ min: -100_000, max: 1_000_000 }),
      (day) => readDate(calendar, 0, formatDay(calendar, day)) === day,
    ),
    { numRuns: 1000 },
  )
})

test('a campaign with any one value changed is refused in plain words, or can be shown', () => {
  const text = campaignText(sampleCampaign('sample', 1))
  const values = [...text.matchAll(/(?<=": ?)("[^"\\]*"|-?[\d.]+|true|false|null|\[\]|\{\})/g)]
  const others = ['null', '0', '-1', '1.5', '1e99', '""', '"ship-1"', '"constructor"', '[]', '{}', 'true']
  fc.assert(
    fc.property(fc.constantFrom(...values), fc.constantFrom(...others), ({ index, 0: value }, other) => {
      const result = attempt(() =>
        parseCampaign(text.slice(0, index) + other + text.slice(index + value.length), 'sea.harbor'),
      )
      if (result.ok === false)
        expect(result.message).toMatch(/^sea.harbor (is damaged|is not a Harbormaster|was saved by a newer)/)
      else overview(result.value.campaign)
    }),
    { numRuns: 300 },
  )
})
