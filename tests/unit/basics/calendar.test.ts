import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dateOf, formatDay } from '@shared/basics/calendar/calendar'
import { GREGORIAN, HARPTOS, PLAIN_YEAR } from '@shared/basics/calendar/known-calendars'
import { monthPage } from '@shared/basics/calendar/month-page'
import { readDate } from '@shared/basics/calendar/read-date'
import { Game, inPort } from '../support/table'

/** 14 Mirtul 1492. */
const TODAY = 135
const read = (text, hints = {}) => formatDay(HARPTOS, readDate(HARPTOS, TODAY, text, hints))
const today = (game) => formatDay(game.state.calendar, game.state.day)

describe('reading a date', () => {
  test.each([
    ['3 Ches 1491', '3 Ches 1491'],
    ['ches 3, 1491', '3 Ches 1491'],
    ['the 3rd of Ches, 1491 DR', '3 Ches 1491'],
    ['1491 Ches 3', '3 Ches 1491'],
    ['3-Che-1491', '3 Ches 1491'],
    ['1491-03-03', '3 Ches 1491'],
    ['1492-05-14T09:30:00', '14 Mirtul 1492'],
    ['25/5/1492', '25 Mirtul 1492'],
    ['5.25.1492', '25 Mirtul 1492'],
    ['5/5/1492', '5 Mirtul 1492'],
    ['2 Mirtul', '2 Mirtul 1492'],
    ['30 Nightal', '30 Nightal 1491'],
    ['midsummer', 'Midsummer 1492'],
    ['Feast of the Moon 1490', 'Feast of the Moon 1490'],
    ['1 Greengrass 1490', 'Greengrass 1490'],
    [' Yesterday ', '13 Mirtul 1492'],
    ['3 days ago', '11 Mirtul 1492'],
    ['in a tenday', '24 Mirtul 1492'],
    ['in 2 weeks', '28 Mirtul 1492'],
    ['−4', '10 Mirtul 1492'],
  ])('%s', (typed, date) => expect(read(typed)).toBe(date))

  test.each([
    ['4/5/1492', 'could be 4 Mirtul 1492 or 5 Tarsakh 1492'],
    ['3 Ele 1492', 'could be in Eleasis or Eleint'],
    ['31 Ches 1492', 'Ches has 30 days in 1492'],
    ['0 Ches 1492', 'Ches has 30 days'],
    ['Shieldmeet 1493', 'there is no Shieldmeet in 1493'],
    ['Ches 1492', 'which day of Ches'],
    ['3 Ches 92', 'Write the year in full'],
    ['3 Ches 99999999', 'too far in the past or future'],
    ['3 March 1492', 'not a date in this calendar'],
    ['3 Ches 1492 or so', 'not a date in this calendar'],
    ['14', 'not a date in this calendar'],
    ['', 'Write it like "14 Mirtul 1492"'],
  ])('refuses "%s"', (typed, cause) => expect(() => read(typed)).toThrow(cause))

  test('a hint settles the order, or the year', () => {
    expect(read('4/5/1492', { order: 'month-first' })).toBe('5 Tarsakh 1492')
    expect(read('2 Mirtul', { lean: 'future' })).toBe('2 Mirtul 1493')
    expect(read('Shieldmeet', { lean: 'past' })).toBe('Shieldmeet 1488')
  })

  test('any calendar reads back every date that it writes', () => {
    const names = ['Month 1', 'Month 10', 'Frost', 'Deep Frost', "Sun's Height", '2nd Moon', '霜月', 'Żniwa', 'Day']
    const shape = fc.record({ days: fc.integer({ min: 1, max: 60 }), leapDays: fc.nat(2), festival: fc.boolean() })
    const calendars = fc.record({
      months: fc
        .tuple(fc.shuffledSubarray(names, { minLength: 1 }), fc.array(shape, { minLength: 9, maxLength: 9 }))
        .map(([chosen, shapes]) => chosen.map((name, place) => ({ name, ...shapes[place] }))),
      era: fc.constantFrom('', 'CY', 'P.D.', '3E', 'Frost', 'of the Deep Frost'),
      weekdays: fc.subarray(['Deep', '1 Day', 'Frost', 'Godsday', '7', 'Moon']),
      firstLeapYear: fc.option(fc.integer({ min: -40, max: 400 })),
      leapEvery: fc.option(fc.integer({ min: 1, max: 9 })),
      start: fc.record({ year: fc.integer({ min: -30, max: 300 }), month: fc.constant(1), day: fc.constant(1) }),
    })
    fc.assert(
      fc.property(calendars, fc.integer({ min: -500, max: 500 }), (own, day) => {
        const calendar = { ...PLAIN_YEAR, name: 'Own', ...own }
        expect(readDate(calendar, 0, formatDay(calendar, day))).toBe(day)
      }),
      { numRuns: 1000 },
    )
  })
})

test("the Gregorian calendar agrees with JavaScript's", () => {
  fc.assert(
    fc.property(fc.integer({ min: -200_000, max: 400_000 }), (day) => {
      const date = new Date(Date.UTC(1715, 0, 1 + day))
      const expected = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() }
      expect(dateOf(GREGORIAN, day)).toEqual(expected)
    }),
  )
})

test('a page of Harptos is three tendays', () => {
  const { title, columns, days } = monthPage(HARPTOS, TODAY)
  expect([title, columns, days.length, days[13]]).toMatchObject(['Mirtul 1492', 10, 30, { day: TODAY, number: 14 }])
})

describe("a campaign's calendar", () => {
  test('starts on any date, in any year', () => {
    const game = new Game().run('calendar.set', { start: '28 Flamerule 1496' }).run('time.advance', { days: 4 })
    expect(today(game)).toBe('Shieldmeet 1496')
    expect(today(game.run('calendar.set', { start: '1 Hammer 12' }))).toBe('5 Hammer 12')
  })

  test('a new calendar renames the days, and history keeps its place', () => {
    const game = new Game().run('time.advance', { days: 10 })
    game.run('calendar.set', { calendar: 'Gregorian', today: 'March 5, 1716' })
    expect([game.state.day, formatDay(game.state.calendar, 0)]).toEqual([10, '24 February 1716'])
  })

  test("the GM's own months, festivals and leap years", () => {
    const months = [
      { name: 'Thaw', days: 10 },
      { name: 'Lantern Night', days: 0, leapDays: 1, festival: true },
      { name: 'Frost', days: 5 },
    ]
    const game = new Game().run('calendar.set', {
      calendar: { name: 'Isles', months, leapEvery: 2 },
      start: '10 Thaw 1',
    })
    expect(today(game.run('time.advance', { days: 1 }))).toBe('1 Frost 1')
    expect(today(game.run('time.advance', { days: 15 }))).toBe('Lantern Night 2')
    const longer = { name: 'Isles', months: [{ name: 'Dawn', days: 3 }, ...months], leapEvery: 2 }
    expect(today(game.run('calendar.set', { calendar: longer, changeDates: true }))).toBe('Lantern Night 2')
  })

  test.each([
    [
      [
        { name: 'Thaw', days: 1 },
        { name: 'thaw', days: 1 },
      ],
      'Two months are called thaw',
    ],
    [[{ name: '7', days: 1 }], 'needs a letter'],
    [[{ name: 'Thaw', days: 0, leapDays: 1 }], 'at least one day'],
    [[], 'cannot be empty'],
  ])('refuses a year that could not be counted or typed', (months, cause) => {
    expect(new Game().refusal('calendar.set', { calendar: { name: 'Odd', months } })).toContain(cause)
  })

  test('setting the date runs nothing, forward or back', () => {
    const gull = inPort('Cog', { owners: { Ada: 1 } }).gull('crew.set', { quality: 0 })
    const { ships } = gull.state
    expect(today(gull.run('time.set', { date: '1 Ches 1493' }))).toBe('1 Ches 1493')
    expect(gull.run('time.set', { date: '30 Nightal 1491' }).state.day).toBe(-1)
    expect(gull.state.ships).toBe(ships)
    expect(gull.campaign.ledger).toEqual([])
  })
})
