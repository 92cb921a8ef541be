import { describe, expect, test } from 'vitest'
import { readHeading } from '@shared/basics/compass'
import { FAIR } from '@shared/records/weather'
import { BOOK_RULES as rules } from '@shared/rulebooks/rules'
import { isStorm, rollWeather } from '@shared/ships/weather/weather'
import { speedInWind } from '@shared/ships/weather/wind'
import { visibilityWords, weatherWords } from '@shared/ships/weather/words'
import { atSea } from '../support/table'

const QUIET = { temperature: 1, degrees: 7, wind: 1, calm: 100, direction: 1, rain: 1, tropical: 100 }
const rolled = (dice, under = rules) => rollWeather({ rules: under, roll: ({ name }) => ({ ...QUIET, ...dice })[name] })
const everyFace = (sides, read) => Array.from({ length: sides }, (_, face) => read(face + 1))
const times = (count, value) => Array(count).fill(value)

describe('the tables', () => {
  test('temperature', () => {
    expect(everyFace(20, (temperature) => rolled({ temperature }).degrees)).toEqual([
      ...times(12, 0),
      ...times(4, -14),
      ...times(4, 14),
    ])
  })

  test('wind, and a dead calm on a quarter of low winds', () => {
    expect(everyFace(20, (wind) => rolled({ wind }).wind)).toEqual([
      ...times(12, 'light'),
      ...times(5, 'low'),
      ...times(3, 'strong'),
    ])
    expect([25, 26].map((calm) => rolled({ wind: 13, calm }).wind)).toEqual(['calm', 'low'])
  })

  test('direction', () => {
    expect(everyFace(8, (direction) => rolled({ direction }).toward).join(' ')).toBe('N NW W SW S SE E NE')
  })

  test('rain', () => {
    expect(everyFace(20, (rain) => rolled({ rain }).rain)).toEqual([
      ...times(14, 'none'),
      ...times(4, 'light'),
      ...times(2, 'heavy'),
    ])
  })

  test('a storm needs both strong wind and heavy rain, and a quarter are tropical', () => {
    expect(
      [
        { wind: 18, rain: 19 },
        { wind: 17, rain: 19 },
        { wind: 18, rain: 18 },
      ].map((dice) => isStorm(rolled(dice))),
    ).toEqual([true, false, false])
    expect([25, 26].map((tropical) => rolled({ wind: 20, rain: 20, tropical }).isTropical)).toEqual([true, false])
  })

  test('visibility', () => {
    const seen = [{}, { sky: 'overcast' }, { rain: 'light' }, { sky: 'fog' }].map((weather) =>
      visibilityWords({ ...FAIR, ...weather }, rules),
    )
    expect(seen).toEqual(['10 miles', '5 miles', '1 mile', '100 to 300 ft.'])
  })

  test("a strong wind's high sea shortens sight, as in the book's two scenarios", () => {
    const seen = [{}, { rain: 'light' }].map((sky) => visibilityWords({ ...FAIR, wind: 'strong', ...sky }, rules))
    expect(seen).toEqual(['5 miles', '1 mile'])
  })

  test('fog and a grey sky come only by a house rule, on a dry day, and a strong wind clears fog', () => {
    const misty = atSea('Cog')
      .run('rule.set', { rule: 'weather.sky.fogPercent', value: 10 })
      .run('rule.set', { rule: 'weather.sky.overcastPercent', value: 20 }).rules
    expect([10, 11, 30, 31].map((sky) => rolled({ sky }, misty).sky)).toEqual(['fog', 'overcast', 'overcast', 'clear'])
    expect([{ wind: 18 }, { rain: 15 }].map((dice) => rolled({ sky: 1, ...dice }, misty).sky)).toEqual(
      times(2, 'overcast'),
    )
    expect(rolled({ sky: 1 }).sky).toBe('clear')
  })
})

test('the weather in words', () => {
  expect(weatherWords(rolled({ wind: 18, direction: 8, rain: 15, temperature: 13, degrees: 3 }))).toBe(
    'Strong wind to the north-east, light rain, 6°F colder',
  )
  expect(weatherWords(rolled({ wind: 18, rain: 20, tropical: 1 }))).toBe('Tropical storm blowing to the north')
})

test.each([
  ['Brig', 'strong', 0, 45],
  ['Brig', 'strong', 45, 45],
  ['Brig', 'strong', 46, 30],
  ['Brig', 'strong', 135, 15],
  ['Brig', 'light', 0, 30],
  ['Brig', 'calm', 0, 0],
  ['Sailing Ship', 'low', 0, 60],
  ['Sailing Ship', 'strong', 180, 15],
  ['Sailing Ship', 'calm', 0, 0],
])("in a fight, a %s's sails in a %s wind to the north, heading %i, give %i ft", (design, wind, heading, feet) => {
  expect(speedInWind(atSea(design).part('Sails'), { ...FAIR, wind }, heading, rules)).toBe(feet)
})

test('a heading as people write it', () => {
  expect(['NE', 'north-east', 'Northeast', ' n e ', '45°', 45].map(readHeading)).toEqual(times(6, 45))
  expect(['SSW', 'west', 360].map(readHeading)).toEqual([202.5, 270, 0])
  for (const bad of ['up', '400', '']) expect(() => readHeading(bad)).toThrow('is not a heading')
})
