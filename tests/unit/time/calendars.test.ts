import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatDay, yearLength, yearOf } from '@shared/basics/calendar/calendar'
import { KNOWN_CALENDARS } from '@shared/basics/calendar/known-calendars'
import { monthPage } from '@shared/basics/calendar/month-page'
import { moonLines } from '@shared/basics/calendar/moons'
import { readDate } from '@shared/basics/calendar/read-date'
import { formatFullDay } from '@shared/basics/calendar/week'
import { decide } from '@shared/campaign/decide'
import { Game } from '../support/table'

const today = ({ state }) => formatFullDay(state.calendar, state.day)
const moons = ({ state }) => moonLines(state.calendar, state.day)
const on = (calendar, start?) => new Game().run('calendar.set', { calendar, start })

describe('published calendars', () => {
  test.each([
    ['greyhawk', 364, 'Starday, 1 Needfest 591 CY'],
    ['eberron', 336, 'Sul, 1 Zarantyr 998 YK'],
    ['exandria', 328, 'Conthsen, 1 Horisal 812 PD'],
    ['golarion', 365, 'Sunday, 1 Abadius 4710 AR'],
  ])('%s has %i days, and begins on %s', (name, days, first) => {
    expect(yearLength(KNOWN_CALENDARS[name]).days).toBe(days)
    expect(today(on(name))).toBe(first)
  })

  test('Calistril has 29 days every 8 years', () => {
    expect(today(on('golarion', '29 Calistril 4712'))).toContain('29 Calistril 4712 AR')
    expect(() => on('golarion', '29 Calistril 4716')).toThrow('has 28 days')
  })

  test("both of Greyhawk's moons are full at midsummer", () => {
    const game = on('greyhawk', '4 Richfest 576')
    expect([today(game), ...moons(game)]).toEqual(['Godsday, 4 Richfest 576 CY', 'Luna: full', 'Celene: full'])
    expect(moons(game.run('time.advance', { days: 14 }))).toEqual(['Luna: new', 'Celene: waning gibbous'])
  })

  test("Gregorian weekdays agree with JavaScript's, and a page starts in its weekday's column", () => {
    const { gregorian } = KNOWN_CALENDARS
    const weekday = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' })
    fc.assert(
      fc.property(fc.integer({ min: -200_000, max: 400_000 }), (day) => {
        expect(formatFullDay(gregorian, day).split(',')[0]).toBe(weekday.format(Date.UTC(1715, 0, 1 + day)))
      }),
      { seed: 1 },
    )
    expect(monthPage(gregorian, 0)).toMatchObject({ title: 'January 1715', columns: 7, firstColumn: 1 })
  })

  test.each(Object.entries(KNOWN_CALENDARS))('%s reads back a date with its weekday and era', (_name, calendar) => {
    const day = fc.integer({ min: -5000, max: 5000 })
    fc.assert(
      fc.property(day, (one) => readDate(calendar, 0, formatFullDay(calendar, one)) === one),
      { seed: 1 },
    )
  })

  test.each([
    ['Moonday, 3 Planting 591 CY', '3 Planting 591'],
    ['Sunday the 2nd of Sun, 591cy', '2 Sunsebb 591'],
    ['3 Planting CY 591', '3 Planting 591'],
    ['3 pla 591 C.Y. (Moonday)', '3 Planting 591'],
    ['591-04-03 CY', '3 Planting 591'],
    ['Godsday', '4 Planting 591'],
    ['Moonday', '3 Planting 591'],
    ['next Moonday', '10 Planting 591'],
    ['last Godsday', '4 Growfest 591'],
  ])('in Greyhawk, "%s" is %s', (typed, date) => {
    const { calendar } = on('greyhawk', '3 Planting 591').state
    expect(formatDay(calendar, readDate(calendar, 0, typed))).toBe(`${date} CY`)
  })

  test('a short year is refused there too', () => {
    expect(on('greyhawk').refusal('time.set', { date: '3 Planting 91' })).toContain('Write the year in full')
  })
})

describe('editing the calendar in mid-campaign', () => {
  const tides = (flood = {}, more = {}) => ({
    name: 'Tides',
    months: [
      { name: 'Ebb', days: 10 },
      { name: 'Flood', days: 10, ...flood },
    ],
    weekdays: ['Oar', 'Sail', 'Rope'],
    moons: [{ name: 'Pearl', cycle: 8 }],
    ...more,
  })
  const leaping = (more = {}) => tides({ leapDays: 1 }, { leapEvery: 4, ...more })
  const begun = (start) =>
    on(tides(), start)
      .run('ship.add', { name: 'Gull', design: 'Keelboat' })
      .run('ledger.add', { to: 'Gull', amount: 5 })
  const promise = (game, due) => game.run('promise.add', { from: 'Gull', to: 'Vex', amount: 9, due })
  const dates = ({ calendar, day, promises }, ledger) =>
    [
      0,
      day,
      ...ledger.map((entry) => entry.day),
      ...Object.values<{ dueDay }>(promises).map(({ dueDay }) => dueDay),
    ].map((one) => formatDay(calendar, one))
  const seen = (game) => dates(game.state, game.campaign.ledger)

  test('a leap day that would rename an entry is refused, with the ways out', () => {
    const game = begun('1 Ebb 4').run('time.advance', { days: 22 })
    const message = game.refusal('calendar.set', { calendar: leaping() })
    expect(message).toContain('1 Ebb 4 would become 2 Ebb 4')
    expect(message).toContain('make 6 or a later year the first leap year')
    // Saying the date that it already is does not ask for new dates.
    expect(game.refusal('calendar.set', { calendar: leaping(), today: '3 Ebb 5' })).toBe(message)
    expect(game.refusal('calendar.set', { calendar: leaping(), start: '1 Ebb 4' })).toContain(
      '3 Ebb 5 would become 2 Ebb 5',
    )

    game.run('calendar.set', { calendar: leaping({ firstLeapYear: 8 }) })
    expect(seen(game)).toEqual(['1 Ebb 4', '3 Ebb 5', '1 Ebb 4'])
    expect(today(game.run('time.set', { date: '11 Flood 8' }))).toContain('11 Flood 8')
  })

  test('the GM can let past dates change', () => {
    const game = begun('1 Ebb 4').run('time.advance', { days: 22 })
    expect(seen(game.run('calendar.set', { calendar: leaping(), changeDates: true }))).toEqual([
      '2 Ebb 4',
      '3 Ebb 5',
      '2 Ebb 4',
    ])
  })

  test('payments beyond a new leap day keep their dates, and today keeps its weekday and moon', () => {
    const game = promise(begun('1 Ebb 8'), '10 Ebb 9').run('recurring.add', { from: 'Gull', amount: 1, every: 25 })
    const before = [today(game), moons(game)]
    game.run('calendar.set', { calendar: leaping() })
    expect(seen(game).at(-1)).toBe('10 Ebb 9')
    expect(Object.values(game.state.recurring)).toMatchObject([{ daysLeft: 26 }])
    expect([today(game), moons(game)]).toEqual(before)
  })

  test('a released promise that is brought back after the edit has its date', () => {
    const game = promise(begun('1 Ebb 8'), '5 Ebb 9')
    const [id] = Object.keys(game.state.promises)
    game.run('promise.edit', { promise: id, due: '10 Ebb 9' })
    const release = game.run('promise.release', { promise: id }).lastLine.id
    game.run('calendar.set', { calendar: leaping() }).run('log.reverse', { line: release })
    expect(seen(game).at(-1)).toBe('10 Ebb 9')
  })

  test('a day that is due, or is today, cannot be taken out of the year', () => {
    const calendar = tides({ days: 9 })
    expect(promise(begun('1 Ebb 4'), '10 Flood 4').refusal('calendar.set', { calendar })).toContain('due on 10 Flood 4')
    expect(begun('10 Flood 4').refusal('calendar.set', { calendar })).toContain('Today, 10 Flood 4')
  })

  test("renaming today's month keeps the day", () => {
    const game = begun('7 Flood 4').run('calendar.set', { calendar: tides({ name: 'Surge' }) })
    expect(seen(game)).toEqual(['7 Surge 4', '7 Surge 4', '7 Surge 4'])
  })

  test('any edit keeps every date, or is refused', () => {
    const edits = fc.record({
      days: fc.integer({ min: 8, max: 12 }),
      leapDays: fc.nat(1),
      leapEvery: fc.integer({ min: 1, max: 4 }),
    })
    const kinds = new Set()
    fc.assert(
      fc.property(edits, fc.nat(30), fc.nat(60), ({ leapEvery, ...flood }, days, dueIn) => {
        const game = promise(begun('1 Ebb 3').run('time.set', { date: `+${days}` }), `+${dueIn}`)
        const decision = decide(game.campaign, { type: 'calendar.set', calendar: tides(flood, { leapEvery }) })
        kinds.add(decision.kind)
        if (decision.kind === 'change') expect(dates(decision.state, game.campaign.ledger)).toEqual(seen(game))
      }),
      { seed: 1 },
    )
    expect(kinds.size).toBe(2)
  })

  test("today's weekday and moons can be set", () => {
    const game = begun('2 Ebb 4').run('calendar.set', { weekday: 'rope', moonAges: { Pearl: 4 } })
    expect([today(game), ...moons(game)]).toEqual(['Rope, 2 Ebb 4', 'Pearl: full'])
    game
      .run('calendar.set', { calendar: { ...yearOf(game.state.calendar), era: 'AT' } })
      .run('time.advance', { days: 1 })
    expect([today(game), ...moons(game)]).toEqual(['Oar, 3 Ebb 4 AT', 'Pearl: waning gibbous'])
    expect(game.refusal('calendar.set', { weekday: 'Keel' })).toContain('no weekday called "Keel"')
  })

  test.each([
    ['unbroken', 'Sail, 1 Flood 1', 'Sail, 1 Ebb 2'],
    ['skips-festivals', '1 Flood 1', 'Sail, 1 Ebb 2'],
    ['restarts-monthly', '1 Flood 1', 'Oar, 1 Ebb 2'],
  ])('a week that is %s', (weekRule, festival, newYear) => {
    const { calendar } = on(tides({ festival: true, days: 3 }, { weekRule }), '1 Ebb 1').state
    expect([formatFullDay(calendar, 10), formatFullDay(calendar, 13)]).toEqual([festival, newYear])
  })
})
