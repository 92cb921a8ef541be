import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { atClearance, clearance } from '@shared/fights/encounters/geometry'
import { atSea } from '../support/table'
import { duel } from './battle'

const rudder = { modifications: [{ mod: 'reinforced-rudder' }] }
const component = { style: 'component' }

describe('the velocity style', () => {
  test.each([
    [0, [0, 25]],
    [30, [15, 50]],
    [15, [0, 30]],
    [5, [0, 25]],
  ])('speed 50 at velocity %i may move %j', (velocity, limits) => {
    expect(
      duel({ gull: { speed: 50, velocity } })
        .start()
        .limits(),
    ).toEqual(limits)
  })

  test.each([
    ['N', 45],
    ['S', 15],
    ['E', 30],
  ])('a 30 ft. ship heading north in a strong wind blowing %s makes %i', (toward, feet) => {
    expect(
      duel({ setting: { weather: { wind: 'strong', toward } } })
        .start()
        .limits()[1],
    ).toBe(feet)
  })

  test('a turn is free up to 45°, halves her way to 90°, and stops her past that', () => {
    const game = duel().start()
    expect([45, -90, 91].map((turn) => game.limits(turn))).toEqual([
      [15, 30],
      [0, 15],
      [0, 0],
    ])
    expect(game.run('fight.move', { turn: -90 }).run('fight.next').who()).toMatchObject({ heading: 270, velocity: 15 })
  })

  test('a move past her limits is explained, and the GM can overrule it', () => {
    const game = duel().start()
    expect(game.refusal('fight.move', { feet: 40 })).toBe('Gull can move at most 30 ft., not 40 ft.')
    expect(game.refusal('fight.move', { feet: 10 })).toBe('At a velocity of 30 ft. Gull must move at least 15 ft.')
    expect(game.refusal('fight.move', { who: 'Foe' })).toBe("It is Gull's turn, not Foe's.")
    expect(game.run('fight.move', { feet: 40, overrule: true }).working).toMatch(/^Overruled: Gull can move at most 30/)
    expect(game.who().y).toBeCloseTo(40)
  })

  test('with no order she holds her course and velocity', () => {
    expect(
      duel({ gull: { velocity: 20 } })
        .start()
        .run('fight.next')
        .who(),
    ).toMatchObject({ y: 20, velocity: 20 })
  })

  test('the rudder gives a second turn, and lets her check her way', () => {
    expect(duel().start().run('fight.move', { turn: -45, feet: 15 }).refusal('fight.move', { turn: -45 })).toMatch(
      /can turn only once/,
    )
    const game = duel({ ship: rudder }).start()
    expect(game.limits()).toEqual([0, 30])
    game.run('fight.move', { turn: -45, feet: 0 }).run('fight.move', { turn: -45, feet: 30 })
    expect(game.who().heading).toBe(270)
  })

  test.each([
    [15, 330],
    [13, 90],
    [14, 270],
  ])('in rough seas a pilot check of %i leaves her heading %i', (check, heading) => {
    const game = duel({ setting: { roughSeas: true } }).start()
    expect(game.run('fight.move', { turn: -30, rolls: { check: [check] } }).who().heading).toBe(heading)
  })

  test('torn sails halve even a speed that the GM has set, and hamper the pilot', () => {
    const game = duel({ setting: { roughSeas: true }, gull: { speed: 44 } })
      .damage('Sails', 50)
      .start()
    expect(game.limits()[1]).toBe(22)
    expect(game.run('fight.move', { turn: -10 }).working).toContain('Disadvantage: her sails are torn')
  })

  test('she cannot sail through another ship', () => {
    const game = duel({ foe: { bearing: 'N', distance: 20 } }).start()
    expect(game.refusal('fight.move', { feet: 30 })).toMatch(/would run into Foe after 20 ft/)
    expect(game.run('fight.next').range()).toBe(0)
  })
})

describe('the component style', () => {
  test('initiative is a d20, her Dexterity and quality', () => {
    const game = duel({ design: 'Warship', setting: component }).run('fight.initiative', {
      rolls: { initiative: [10, 8] },
    })
    expect([game.who().initiative, game.who('Foe').initiative, game.turn]).toEqual([11, 12, 'Foe'])
  })

  test('she moves by one component with one turn of 90°, and not at all without orders', () => {
    const game = duel({ design: 'Galley', setting: component }).start()
    expect(game.limits()).toEqual([0, 50])
    expect(game.refusal('fight.move', { by: 'Oars', feet: 35 })).toMatch(/at most 30 ft/)
    expect(game.refusal('fight.move', { turn: 120 })).toMatch(/at most 90°/)
    expect(game.run('fight.next').who().y).toBe(0)
  })

  test('with no helm she cannot turn', () => {
    const game = duel({ design: 'Warship', setting: component }).damage('Helm', 50).start()
    expect(game.refusal('fight.move', { turn: 10 })).toMatch(/helm is destroyed/)
  })

  test('a crash harms both, and what is struck saves for half', () => {
    const game = duel({ design: 'Sailing Ship', setting: component, foe: { bearing: 'N', distance: 30 } }).start()
    game.run('fight.ram', { target: 'Foe', rolls: { save: [6], damage: [80], dodge: [15], struck: [91] } })
    expect([game.hp('Hull'), game.health(), game.limits()]).toEqual([220, 455, [0, 0]])
  })
})

describe('ramming', () => {
  const ahead = { foe: { bearing: 'N', distance: 25 } }

  test.each([
    [{}, 3, 90, 45],
    [{ modifications: [{ mod: 'ram' }] }, 5, 150, 37],
  ])('at 30 ft. with %j and a die of %i deals %i and costs %i', (ship, die, dealt, taken) => {
    const game = duel({ ship, ...ahead })
      .start()
      .run('fight.ram', { target: 'Foe', rolls: { attack: [15], damage: [die] } })
    expect([500 - game.health(), 400 - game.hp('Hull')]).toEqual([dealt, taken])
    expect(game.working).toContain('Advantage: Foe is not moving')
    expect(game.run('fight.next').who().velocity).toBe(0)
  })

  test('she must be able to reach', () => {
    expect(
      duel({ foe: { bearing: 'N' } })
        .start()
        .refusal('fight.ram', { target: 'Foe' }),
    ).toBe('Foe is 100 ft. away, and Gull can move 30 ft.')
  })

  test('a natural 20 hits any AC without doubling, and a contest is lost on a tie', () => {
    const game = atSea('Brig')
      .run('ship.add', { name: 'Foe', design: 'Cog' })
      .run('rule.set', { rule: 'navalShips.cog.hull.ac', value: 30 })
    game.run('ship.add', { name: 'Iron', design: 'Cog' })
    game.gull('ship.ram', { target: 'Iron', velocity: 20, rolls: { attack: [20], damage: [2] } })
    game.gull('ship.ram', { target: 'Foe', velocity: 20, contested: true, rolls: { attack: [12], contest: [12] } })
    expect([game.hp('Hull', 'Iron'), game.hp('Hull', 'Foe')]).toEqual([260, 300])
  })

  test('a massive blow destroys her', () => {
    const game = atSea('Brig').run('ship.add', { name: 'Skiff', design: 'Rowboat' })
    expect(
      game.gull('ship.ram', { target: 'Skiff', velocity: 30, rolls: { attack: [15], damage: [4] } }).ship('Skiff')
        .destroyed,
    ).toBe(true)
  })
})

describe('boarding', () => {
  const near = (foe = {}) => duel({ foe: { bearing: 'N', distance: 20, ...foe } }).start()

  test('a stopped ship is boarded at DC 10, with advantage, and restrained', () => {
    expect(
      near()
        .run('fight.board', { target: 'Foe', rolls: { check: [9] } })
        .tags('Foe'),
    ).toEqual([])
    const game = near().run('fight.board', { target: 'Foe', rolls: { check: [10] } })
    expect(game.working).toContain('Advantage: Foe is stopped')
    expect([game.tags('Foe'), game.range()]).toEqual([['Boarded'], 0])
    expect(game.run('fight.next').refusal('fight.move')).toMatch(/lashed to Gull/)
  })

  test('one who evades makes it a contest, and so is breaking free', () => {
    const evading = () => near({ velocity: 20 })
    expect(
      evading()
        .run('fight.board', { target: 'Foe', rolls: { check: [14], contest: [10] } })
        .tags('Foe'),
    ).toEqual([])
    const game = evading()
      .run('fight.board', { target: 'Foe', rolls: { check: [15], contest: [10] } })
      .run('fight.next')
    game.run('fight.free', { cutLines: true, rolls: { check: [7], contest: [10] } })
    expect([game.tags('Foe'), game.working]).toEqual([[], expect.stringContaining('Advantage: her crew cut the ropes')])
  })
})

describe('the bottom', () => {
  test('she grounds in less than her draft, and a DC 20 check frees her', () => {
    const game = duel({ setting: { depth: 4, bottom: 'reef' } }).start()
    game.run('fight.move', { rolls: { impact: [10], momentum: [2], bottom: [21] } })
    expect([game.hp('Hull'), game.tags()]).toEqual([309, ['Aground']])
    expect(
      game
        .nextRound()
        .run('fight.float', { rolls: { check: [19] } })
        .tags(),
    ).toEqual(['Aground'])
    game.nextRound().run('fight.float', { rolls: { check: [20] } })
    expect(game.nextRound().run('fight.move').hp('Hull')).toBe(309)
  })

  test('slowly onto sand, the threshold may spare her', () => {
    expect(
      atSea('Sloop')
        .gull('ship.ground', { velocity: 15, bottom: 'sand', rolls: { impact: [14] } })
        .hp('Hull'),
    ).toBe(400)
  })

  test('a wreck goes under in 1d10 + 2 rounds, and sinks 120 ft. a round to the bottom', () => {
    const game = duel({ setting: { depth: 200 } })
      .start()
      .run('fight.damage', { who: 'Foe', amount: 500, rolls: { sinking: [1] } })
    const tags = Array.from({ length: 6 }, () => game.nextRound().tags('Foe')[0])
    expect(tags).toEqual([
      'Sinks in 2 rounds',
      'Sinks in 1 round',
      'Sunk',
      'Sunk, 120 ft. down',
      'Sunk, 200 ft. down',
      'Sunk, 200 ft. down',
    ])
  })
})

test('a hull placed at a distance is that far off, from either side', () => {
  const degrees = fc.integer({ min: 0, max: 359 })
  const hull = fc.record({
    x: fc.integer({ min: -9999, max: 9999 }),
    y: fc.constant(0),
    heading: degrees,
    halfKeel: fc.nat(80),
    radius: fc.integer({ min: 1, max: 20 }),
  })
  fc.assert(
    fc.property(hull, hull, degrees, fc.nat(6000), (fixed, moving, toward, feet) => {
      const placed = { ...moving, ...atClearance(fixed, moving, toward, feet) }
      expect(clearance(fixed, placed)).toBeCloseTo(feet, 1)
      expect(clearance(placed, fixed)).toBeCloseTo(feet, 1)
    }),
  )
})
