import { describe, expect, test } from 'vitest'
import { actionsInFight } from '@shared/fights/encounters/ship-actions'
import { speedOn } from '@shared/fights/helm/speed'
import { stateForWeighing } from '@shared/fights/odds/stage'
import { opening, trial } from '@shared/fights/odds/trial'
import { Battle } from './battle'

const DRAGON = 'Red Dragon Figurehead'

/** Two warships head north, with the Foe to starboard. */
function battle(ours = [], { theirs = [], distance = 40, more = (game) => game } = {}) {
  const game = new Battle().run('rulebook.set', { book: 'saltmarsh', on: true })
  for (const [name, mods] of Object.entries({ Gull: ours, Foe: theirs })) {
    const modifications = mods.map((mod) => ({ mod, weapon: 'Ballista 1' }))
    game.run('ship.add', { name, design: 'Warship (Saltmarsh)', modifications })
  }
  game
    .run('encounter.add', { name: 'Duel', style: 'component' })
    .run('encounter.ship', { ship: 'Gull', heading: 'N' })
    .run('encounter.ship', { ship: 'Foe', side: 'enemy', heading: 'N', distance, bearing: 'E', yieldsAt: 0 })
  return more(game).start()
}
const shoot = (game, rolls) => game.run('fight.fire', { target: 'Foe', weapons: ['Ballista 1'], rolls })
const withSerpent = (place) => (game) =>
  game.run('encounter.monster', { name: 'Serpent', hp: 90, speed: 0, attack: { toHit: 5, damage: '2d8' }, ...place })
const rounds = (game, count) => Array.from({ length: count }).reduce<Battle>((each) => each.nextRound(), game)

describe('weapons', () => {
  test('Arcane Artillery hits on a 7, and extra fire counts toward the threshold', () => {
    const game = shoot(battle(['Arcane Artillery', 'Explosive Rounds']), { attack: [7], damage: [12], extra: [8] })
    expect(game.health()).toBe(478)
  })

  test('each type of damage meets its own defence', () => {
    const game = battle(['Explosive Rounds'], { theirs: ['Frost-Locked Hull'] })
    expect(shoot(game, { attack: [15], damage: [10], extra: [6] }).health()).toBe(478)
  })

  test("Concussive Rounds slow a ship until the attacker's next turn", () => {
    const game = battle(['Concussive Rounds'])
    const speed = () => speedOn(game.fight, game.who('Foe'), 0)
    const usual = speed()
    shoot(game, { attack: [15], slow: [12] }).run('fight.next')
    expect(speed()).toBe(usual - 12)
    game.run('fight.next')
    expect(speed()).toBe(usual)
  })

  test('Grasping Rounds hold a ship until she breaks free', () => {
    const game = shoot(battle(['Grasping Rounds']), { attack: [15], save: [1] }).run('fight.next')
    expect(game.refusal('fight.move', { turn: 90 })).toMatch(/Foe is held, and cannot move away from Gull/)
    game.run('fight.break-hold', { rolls: { check: [8] } })
    expect(game.refusal('fight.break-hold')).toMatch(/already tried/)
    expect(game.nextRound().run('fight.next').tags('Foe')).toContain('Held')
    expect(game.run('fight.break-hold', { rolls: { check: [9] } }).tags('Foe')).not.toContain('Held')
  })

  test('Defiant Sails give disadvantage while they work', () => {
    const game = () => battle([], { theirs: ['Defiant Sails'] })
    expect(shoot(game(), {}).working).toContain('Disadvantage: Defiant Sails')
    const torn = game().run('fight.damage', { who: 'Foe', component: 'Sails', amount: 100 })
    expect(shoot(torn, {}).working).not.toContain('Defiant')
  })
})

describe('actions', () => {
  const breathe = (game, rolls = {}) => game.run('fight.use', { action: DRAGON, target: 'Foe', rolls })

  test('a cone deals damage, or half on a save, and catches sailors', () => {
    const rolls = (save) => ({ damage: [30], save: [save], near: [1], sailors: [1] })
    const game = breathe(battle([DRAGON], { theirs: ['Frost-Locked Hull'] }), rolls(2))
    expect(game.lastLine.summary).toBe(`Gull used ${DRAGON}. Foe took 60 damage and lost 1 sailor.`)
    expect(game.working).toMatch(/Sailors in the area on Foe: \S+ gave \d/)
    expect(game.working).toMatch(/saves against DC 12, at \S+: 1d20 showed 1, so 0 saved/)
    expect(breathe(battle([DRAGON], { theirs: ['Frost-Locked Hull'] }), rolls(20)).health()).toBe(470)
    expect(battle([DRAGON], { distance: 90 }).refusal('fight.use', { action: DRAGON, target: 'Foe' })).toMatch(/60 ft/)
  })

  test('it recharges after ten rounds, or when the fight ends', () => {
    const game = rounds(breathe(battle([DRAGON])), 9)
    expect(game.refusal('fight.use', { action: DRAGON, target: 'Foe' })).toMatch(/ready in 1 round/)
    expect(breathe(game.nextRound()).run('encounter.end').ship().recharging).toEqual({})
  })

  test("it takes one of the ship's actions", () => {
    const game = breathe(battle([DRAGON], { more: (game) => game.gull('crew.set', { count: 5 }) }))
    expect(game.refusal('fight.move')).toMatch(/used her 1 action this turn, to use Red Dragon/)
  })

  test('fear lasts a minute, and a long recharge outlasts the fight', () => {
    const game = battle(['Death Vessel'], { more: withSerpent({ distance: 300, bearing: 'W' }) })
    game.run('fight.use', { who: 'Gull', action: 'Death Vessel', overrule: true, rolls: { crew: [1], recharge: [2] } })
    expect(game.tags('Foe')).toContain('Frightened, 10 rounds')
    expect(game.tags('Serpent')).toEqual([])
    game.run('fight.fire', { who: 'Foe', target: 'Gull', overrule: true })
    expect(game.working).toContain('Disadvantage: frightened')
    expect(rounds(game, 11).tags('Foe').join()).not.toContain('Frightened')
    expect(Object.keys(game.run('encounter.end').ship().recharging)).toHaveLength(1)
  })

  test('thunder pushes a creature, and the GM can spare anyone', () => {
    const game = battle(['Storm Giant Figurehead'], { more: withSerpent({ distance: 10, bearing: 'E' }) })
    const order = { who: 'Gull', action: 'Storm Giant Figurehead', target: 'Serpent', spare: ['Foe'], overrule: true }
    game.run('fight.use', { ...order, rolls: { damage: [24], save: [1] } })
    expect([game.health('Serpent'), game.range('Gull', 'Serpent'), game.health()]).toEqual([66, 20, 500])
  })

  test('the drums give one more action for a minute', () => {
    const game = battle(["Taskmaster's Drums"]).run('fight.use', { action: "Taskmaster's Drums" })
    const actions = () => actionsInFight(game.fight, game.who(), game.ship())
    rounds(game, 9)
    expect(actions()).toBe(4)
    game.nextRound()
    expect(actions()).toBe(3)
  })
})

test('a living vessel regains 10 HP each minute, and adds 2 to Constitution saves', () => {
  const game = battle(['Storm Giant Figurehead'], { theirs: ['Living Vessel'] })
  game.run('fight.use', { action: 'Storm Giant Figurehead', target: 'Foe', rolls: { damage: [24], save: [4] } })
  expect(game.working).toContain('That makes 11: a failure.')
  expect(rounds(game, 10).health()).toBe(476)
  expect(game.nextRound().health()).toBe(486)
})

test('scything oars cut a creature beside her path, once in a turn', () => {
  const game = battle(['Scything Oars'], { more: withSerpent({ distance: 5, bearing: 'W' }) })
  const move = { who: 'Gull', feet: 5, overrule: true, rolls: { sweep: [9], save: [1] } }
  expect(game.run('fight.move', move).health('Serpent')).toBe(81)
  expect(game.run('fight.move', { ...move, rolls: {} }).health('Serpent')).toBe(81)
})

test('a ship left to herself uses her actions, and upgrades raise her odds', () => {
  expect(battle([DRAGON]).run('fight.auto').lastLine.summary).toContain(`Gull used ${DRAGON}`)
  const wins = (game) => {
    const start = opening(stateForWeighing(game.state, game.encounter), false)
    return Array.from({ length: 20 }, (_, seed) => trial(start, seed)).filter(({ ending }) => ending === 'won').length
  }
  expect(wins(battle(['Explosive Rounds', 'Arcane Artillery', 'Defiant Sails']))).toBeGreaterThan(wins(battle()))
})
