import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatDay } from '@shared/basics/calendar/calendar'
import { moonLines } from '@shared/basics/calendar/moons'
import { formatFullDay } from '@shared/basics/calendar/week'
import { attempt } from '@shared/basics/refusal'
import { importCalendar } from '@shared/campaign/import-calendar'
import { readCalendars } from '@shared/papers/interchange/calendars/read-calendars'
import { atSea, Game } from '../../support/table'

function imported(data, game = new Game()) {
  const report = importCalendar(game.campaign, readCalendars(data, 'tides.json'))
  const { calendar, day } = game.state
  return { game, report, calendar, today: formatFullDay(calendar, day), moons: moonLines(calendar, day) }
}

const simple = (more = {}) => ({
  name: 'Tide Count',
  currentDate: { year: 2, month: 2, day: 4 },
  leapYear: { rule: 'custom', customMod: 2 },
  months: [
    { name: 'Ebb', numberOfDays: 10, numberOfLeapYearDays: 11 },
    { name: 'Slack', numberOfDays: 1, numberOfLeapYearDays: 1, intercalary: true },
    { name: 'Flood', numberOfDays: '10' },
  ],
  weekdays: [{ name: 'Oar' }, { name: 'Sail' }, { name: 'Rope' }],
  year: { postfix: ' A.T.', firstWeekday: 1, yearZero: 0 },
  moons: [{ name: 'Pearl', cycleLength: 8, firstNewMoon: { yearReset: 'none', year: 2, month: 2, day: 0 } }],
  ...more,
})

const fantasy = (year = {}, now = {}, more = {}) => ({
  name: 'Tides &amp; Moons',
  dynamic_data: { year: 2, timespan: 2, day: 5, ...now },
  static_data: {
    year_data: {
      first_day: 2,
      overflow: true,
      global_week: ['Oar', 'Sail', 'Rope'],
      timespans: [
        { name: 'Ebb', type: 'month', length: 10, interval: 1 },
        { name: 'Slack', type: 'intercalary', length: 1, interval: 1 },
        { name: 'Sea&#39;s Height', type: 'month', length: 10, interval: 1 },
      ],
      ...year,
    },
    moons: [{ name: 'Pearl', cycle: 8, shift: 0 }],
    ...more,
  },
})

describe('Simple Calendar', () => {
  test('an export gives its months, leap rule, week, moons, era and date', () => {
    const { today, moons, calendar, report } = imported({ exportVersion: 2, calendars: [simple()] })
    // Years 0 and 1 have 41 days with a weekday, and 15 more have passed: (1 + 56) mod 3 is 0.
    expect([today, ...moons]).toEqual(['Oar, 5 Flood 2 A.T.', 'Pearl: full'])
    expect(calendar).toMatchObject({
      leapEvery: 2,
      months: [{ days: 10, leapDays: 1 }, { festival: true }, { days: 10 }],
    })
    expect(report).not.toContain('Not kept')
  })

  test('what cannot be kept is said', () => {
    const months = [
      { name: 'Ebb', numberOfDays: 10, numberOfLeapYearDays: 9 },
      { name: 'Ebb', numberOfDays: 9 },
      { name: 'Void', numberOfDays: 0 },
    ]
    const { report } = imported({
      calendars: [simple({ id: 'a', months, seasons: [{}, {}] }), simple({ name: 'Other' })],
      notes: { a: [{}] },
    })
    for (const words of [
      'Ebb is shorter in a leap year',
      '"Ebb (2)"',
      '1 empty month',
      '2 seasons',
      '1 note',
      'no current date',
      'Choose Other',
    ])
      expect(report).toContain(words)
  })

  test('a month with no length is refused by name', () => {
    const calendar = simple({ months: [{ name: 'Ebb', numberOfDays: 'ten' }] })
    expect(() => imported({ calendar })).toThrow('In tides.json, the month "Ebb" has "ten" for its number of days')
  })

  test('a campaign under way keeps its dates when the months are its own, and is told when they are not', () => {
    const { game, report } = imported({ calendar: simple() }, atSea('Keelboat').run('time.advance', { days: 2 }))
    expect(report).toContain('The first day, 1 Hammer 1492, becomes 3 Flood 2 A.T.')
    const again = imported({ calendar: simple({ currentDate: { year: 9, month: 0, day: 0 } }) }, game)
    expect(again.today).toBe('Oar, 5 Flood 2 A.T.')
    expect(again.report).toContain('keeps its own date')
  })
})

describe('Fantasy-Calendar', () => {
  test('an export gives its months, week, moons and date, with entities read', () => {
    const { today, moons, calendar } = imported(
      fantasy({}, { current_era: 0 }, { eras: [{ name: 'After the Tide', abbreviation: 'AT' }] }),
    )
    expect([calendar.name, today, ...moons]).toEqual(['Tides & Moons', "Rope, 5 Sea's Height 2 AT", 'Pearl: full'])
  })

  test('a leap day after a festival is a festival of its own, and can be today', () => {
    const leap_days = [{ name: 'Dead Calm', timespan: 1, interval: '4', offset: 2 }]
    const { today, calendar, game } = imported(fantasy({ leap_days }, { timespan: 1, day: 2 }))
    expect([today, formatDay(calendar, -1)]).toEqual(['Dead Calm 2', 'Slack 2'])
    expect(game.refusal('time.set', { date: 'Dead Calm 4' })).toContain('there is no Dead Calm in 4')
  })

  test('the Gregorian rule is kept, and a second rule is named', () => {
    const leap_days = [
      { name: 'Leap', timespan: 0, interval: '400,!100,4' },
      { name: 'Comet Day', timespan: 2, interval: '7' },
    ]
    const { calendar, report } = imported(fantasy({ leap_days }))
    expect(calendar).toMatchObject({
      leapEvery: 4,
      skipsCenturies: true,
      months: [{ leapDays: 1 }, {}, { leapDays: 0 }],
    })
    expect(report).toContain('Comet Day is left out, because it has a second leap rule')
  })

  test('a hidden moon and an era that counts its own years are not shown', () => {
    const more = {
      moons: [{ name: 'Omen', cycle: 9, hidden: true }],
      eras: [{ name: 'Ruin', settings: { restart: true } }],
    }
    const { calendar, report } = imported(fantasy({}, { current_era: 0 }, more))
    expect(calendar).toMatchObject({ moons: [], era: '' })
    expect(report).toMatch(/not from the start of Ruin[^]*1 hidden moon/)
  })
})

test('a file with any one value changed is imported or refused, and never a fault', () => {
  const files = [
    { calendar: simple() },
    fantasy({ leap_days: [{ name: 'Leap', timespan: 0, interval: '4', offset: 1 }] }, { epoch: 36 }),
  ]
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-1, 0, 0.5, 1e9, 1e300, ''))
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(70), odd, (file, place, value) => {
      let count = 0
      const changed = JSON.parse(JSON.stringify(file), (_key, was) => (count++ === place ? value : was))
      const result = attempt(() => imported(changed))
      if (result.ok) expect(result.value.today + result.value.moons).not.toMatch(/undefined|NaN/)
    }),
    { seed: 1, numRuns: 600 },
  )
})
