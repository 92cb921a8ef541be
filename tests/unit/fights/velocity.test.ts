import { describe, expect, test } from 'vitest'
import { speedOn } from '@shared/fights/helm/speed'
import { duel } from './battle'

const FAIR = { wind: 'strong', toward: 'N' }
const FOUL = { wind: 'light', toward: 'S' }
const ahead = (distance, more = {}) =>
  duel({ setting: { weather: FAIR, roughSeas: false }, foe: { distance, bearing: 'N' }, ...more })
const speed = (game) => speedOn(game.fight, game.who(), game.who().heading)
const RAM = { target: 'Foe', rolls: { attack: [19], damage: [3] } }
const dealt = (game) => 500 - game.health()

describe('a ship that was given no velocity', () => {
  test('follows a wind that is set after she has joined, and rams at that speed', () => {
    const game = ahead(10)
    const before = game.who().velocity
    game.run('encounter.edit', { weather: FOUL })
    expect(game.who().velocity).toBeLessThan(before)
    expect(game.who().velocity).toBe(speed(game))
    expect(dealt(game.start().run('fight.ram', RAM))).toBe(3 * speed(game))
  })

  test('gains from a better wind, and follows her heading and her damage', () => {
    const game = ahead(10, { setting: { weather: FOUL } }).run('encounter.edit', { weather: FAIR })
    const full = speed(game)
    expect(game.who().velocity).toBe(full)
    expect(game.set('Gull', { heading: 'S' }).who().velocity).toBeLessThan(full)
    game.set('Gull', { heading: 'N' }).damage('Sails', 1000).run('encounter.begin')
    expect(game.who().velocity).toBe(speed(game))
    expect(game.who().velocity).toBeLessThan(full)
  })
})

test('a velocity that the GM gave is kept, until it is emptied', () => {
  const game = ahead(10, { gull: { velocity: 5 } })
    .run('encounter.edit', { weather: FOUL })
    .start()
  expect(game.who().velocity).toBe(5)
  expect(game.set('Gull', { velocity: null }).who().velocity).toBe(speed(game))
})

test('a wind that turns during the fight slows her at once', () => {
  const game = ahead(10).start().run('encounter.edit', { weather: FOUL })
  expect(dealt(game.run('fight.ram', RAM))).toBe(3 * speed(game))
})

describe('a move that is overruled counts as her speed at most', () => {
  test('in a ram from 242 ft.', () => {
    const game = ahead(242).start()
    expect(dealt(game.run('fight.ram', { ...RAM, overrule: true }))).toBe(3 * speed(game))
    expect(game.range()).toBe(0)
  })

  test.each([
    ['fight.ram', { target: 'Foe', rolls: { attack: [1, 1] } }],
    ['fight.move', { feet: 200 }],
  ])('in the round after %s', (type, fields) => {
    const game = ahead(242)
      .start()
      .run(type, { ...fields, overrule: true })
    expect(game.run('fight.next').who().velocity).toBe(speed(game))
  })
})
