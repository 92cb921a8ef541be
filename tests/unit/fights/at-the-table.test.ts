import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { compose } from '@shared/papers/print/compose'
import { PrintRequest } from '@shared/papers/print/request'
import { readPdf } from '../support/pdf'
import { bytesOf } from '../support/printing'
import { Battle, duel } from './battle'

const paper = ({ campaign }, players) => {
  const { title, pieces } = compose(campaign, PrintRequest.parse({ layout: 'encounter', players }))
  return JSON.stringify([title, ...pieces])
}
const whoReads = (game, words) => [paper(game, false).includes(words), paper(game, true).includes(words)]

describe('the printed page', () => {
  test("the sample's ambush is known to the GM alone", () => {
    const game = { campaign: sampleCampaign('sample', 1) }
    for (const secret of ['Ambush', 'Sea Wolf']) expect(whoReads(game, secret), secret).toEqual([true, false])
    expect(whoReads(game, 'Carrion Crow')).toEqual([true, true])
  })

  test('its cards follow its style', () => {
    const cards = (style) => paper(duel({ design: 'Warship', setting: { style } }), false)
    for (const words of ['Dex + quality', '90° turn', 'this part takes the damage'])
      expect([cards('component').includes(words), cards('velocity').includes(words)], words).toEqual([true, false])
    for (const words of ['"Velocity"', 'initiative 0', 'One turn: free up to 45°', 'She rams for velocity × 1d6'])
      expect([cards('component').includes(words), cards('velocity').includes(words)], words).toEqual([false, true])
  })

  test.each([
    [{ hidden: 12 }, false],
    [{ distance: 301 }, false],
    [{ distance: 300 }, true],
    [{ side: 'ally', waiting: true }, false],
  ])('in 300 ft. of visibility, the players know of a ship with %j: %s', (foe, isKnown) => {
    expect(whoReads(duel({ setting: { visibility: 300 }, foe }), 'Foe')).toEqual([true, isKnown])
  })

  test.each(['privateers', 'kraken'])('%s, with its rules of movement, is one page', async (example) => {
    const game = new Battle().run('encounter.example', { example })
    const { pages } = await readPdf(await bytesOf(game, { layout: 'encounter' }))
    expect(JSON.stringify(pages[0])).toContain('evades')
  })
})

describe('a hidden ship', () => {
  test('is not steered at', () => {
    const course = (hidden) =>
      duel({ gull: { hidden }, foe: { intent: 'ram' } })
        .run('encounter.begin')
        .nextRound()
    expect([course(null).who('Foe').heading, course(15).who('Foe').heading]).toEqual([315, 0])
  })

  test.each(['fight.ram', 'fight.board'])('is safe from %s', (type) => {
    const game = duel({ foe: { hidden: 15, distance: 10, bearing: 'N' } }).start()
    expect(game.refusal(type, { target: 'Foe' })).toBe('Foe is hidden. Scan for her first.')
  })
})

describe('a turn that halves her velocity', () => {
  const turned = (turn, more = {}) =>
    duel({ gull: { velocity: 30 }, ...more })
      .start()
      .run('fight.move', { turn, feet: 0, overrule: true })

  test.each([
    [45, 'NE', 90],
    [90, 'E', 45],
  ])('after %i°, a ram with a 3 deals what is left of it', (turn, bearing, damage) => {
    const game = turned(turn).set('Foe', { distance: 5, bearing })
    game.run('fight.ram', { target: 'Foe', overrule: true, rolls: { attack: [19], damage: [3] } })
    expect(500 - game.health()).toBe(damage)
  })

  test('takes the momentum out of a grounding', () => {
    const rolls = { impact: [16], momentum: [2] }
    expect([45, 90].map((turn) => 400 - turned(turn).run('fight.ground', { rolls }).health('Gull'))).toEqual([76, 16])
  })
})

test('a ship that moved before initiative has her whole first round', () => {
  const game = duel({ gull: { velocity: 0 } })
    .run('encounter.begin')
    .run('fight.move', { who: 'Gull', feet: 15 })
  expect(game.start().limits()).toEqual([0, 30])
})

test('an ordered broadside waits for initiative, as any shot does', () => {
  const game = duel({ ship: { stockOfficers: true }, guns: [['24-pounder']], foe: { distance: 50 } })
  const order = { who: 'Gull', action: 'order-broadside', target: 'Foe' }
  expect(game.run('encounter.begin').refusal('fight.officer', order)).toContain('Roll initiative first')
})

test.each([
  ['fight.officer', { action: 'evasive-maneuvers' }],
  ['fight.scan', { target: 'Gull' }],
  ['fight.recall', { target: 'Gull' }],
  ['fight.hide', { overrule: true }],
  ['fight.pilot', {}],
])('terror spoils the check of %s, and is then gone', (type, fields) => {
  const game = duel({ ship: { stockOfficers: true }, foe: { distance: 50 } }).start()
  game.run('fight.officer', { action: 'terrify', target: 'Foe' }).run('fight.next').run(type, fields)
  expect(game.working).toContain('terrified')
  expect(game.tags('Foe')).not.toContain('Terrified')
})

describe('a pilot check', () => {
  const piloted = () =>
    duel()
      .gull('person.add', {
        ...{ name: 'Pia', role: 'pilot', level: 5 },
        ...{ abilities: { wis: 14, int: 8 }, proficiencies: ['water vehicles'] },
      })
      .start()

  test.each([
    [{ rolls: { check: [10] } }, '15 against DC 15, a success'],
    [{ ability: 'int', rolls: { check: [10] } }, '12 against DC 15, a failure'],
    [{ passive: true, dc: 16 }, 'a passive 15 against DC 16, a failure'],
    [{ passive: true, edge: 'advantage' }, 'a passive 20 against DC 15, a success'],
  ])('%j', (fields, result) => {
    expect(piloted().run('fight.pilot', fields).lastLine.summary).toContain(result)
  })

  test('is 5 worse, passively, with torn sails', () => {
    expect(piloted().damage('Sails', 50).run('fight.pilot', { passive: true }).lastLine.summary).toContain('passive 10')
  })
})

test('a turn that is played for the GM shows each roll once', () => {
  const gunner = duel({ guns: [['24-pounder']] }).start()
  expect(gunner.run('fight.auto', { rolls: { attack: [15], damage: [33] } }).working.match(/6d10 is 33/g)).toHaveLength(
    1,
  )
  const rammer = duel({ gull: { intent: 'ram' }, foe: { distance: 10, bearing: 'N' } }).start()
  expect(rammer.run('fight.auto', { rolls: { attack: [17] } }).working).toContain('1d20 is 17')
})

test('a character aboard a sinking ship is reminded of the save', () => {
  const game = duel().run('encounter.character', { name: 'Ada' }).start({ Gull: 20, Ada: 10, Foe: 0 })
  expect(game.run('fight.damage', { amount: 400 }).run('fight.next').working).toContain('Ada is aboard a sinking ship')
})

describe('a character', () => {
  const crewed = (foe) =>
    duel({ guns: [['24-pounder']], foe }).run('encounter.character', { name: 'Bo', side: 'enemy', aboard: 'Foe' })

  test.each([[{ waiting: true }], [{ exit: 'escaped' }]])('takes no turn aboard a ship with %j', (terms) => {
    const game = crewed({}).set('Foe', terms).start({ Bo: 30, Gull: 20 })
    expect(game.turn).toBe('Gull')
    expect(game.set('Foe', { waiting: false, exit: null }).nextRound().turn).toBe('Bo')
  })

  test('cannot be fired on aboard a hidden ship', () => {
    expect(crewed({ hidden: 15 }).start({ Gull: 30 }).refusal('fight.fire', { target: 'Bo' })).toMatch(/^Foe is hidden/)
  })
})

describe('prizes', () => {
  const boardedByFoe = () =>
    duel({ gull: { velocity: 0 }, foe: { distance: 0 } })
      .start({ Gull: 0, Foe: 20 })
      .run('fight.board', { target: 'Gull', rolls: { check: [20] } })

  test('a boarder who strikes, or is taken, lets go', () => {
    expect(boardedByFoe().tags()).toContain('Boarded')
    expect(boardedByFoe().set('Foe', { exit: 'struck' }).tags()).not.toContain('Boarded')
    expect(boardedByFoe().run('encounter.prize', { who: 'Foe', overrule: true }).tags()).not.toContain('Boarded')
  })

  test.each(['encounter.prize', 'encounter.plunder'])('%s passes over a deleted flagship', (type) => {
    const game = duel({ foe: { chest: '5 gp' } }).run('ship.add', { name: 'Tern', design: 'Sloop' })
    game.run('encounter.ship', { ship: 'Tern' }).start().set('Foe', { exit: 'struck' })
    game.run('encounter.end').gull('ship.delete')
    expect(game.refusal(type, { who: 'Foe', by: 'Gull' })).toBe('Gull has left the campaign.')
    expect(game.run(type, { who: 'Foe' }).lastLine.summary).toMatch(/^Tern /)
  })

  test('her prize master comes back aboard when she is sold', () => {
    const game = duel().start().set('Foe', { exit: 'struck' }).run('encounter.prize', { who: 'Foe' })
    game.run('person.add', { name: 'Bo', ship: 'Foe', role: 'captain' })
    game.run('encounter.sell', { who: 'Foe', price: '100 gp' })
    expect(game.ship().crew.berths.map(({ personId, roles }) => [game.state.people[personId].name, roles])).toEqual([
      ['Bo', []],
    ])
  })
})

describe("the GM's pencil", () => {
  const hurt = () =>
    duel({ foe: { yieldsAt: 25 } })
      .start()
      .run('fight.damage', { who: 'Foe', amount: 400 })

  test('sends a ship that has struck back in for good', () => {
    const game = hurt().nextRound()
    expect(game.who('Foe').exit).toBe('struck')
    expect(game.set('Foe', { exit: null }).nextRound().who('Foe').exit).toBe(null)
  })

  test("leaves surrender to the players once a ship is the party's", () => {
    expect(hurt().set('Foe', { side: 'party' }).nextRound().who('Foe').exit).toBe(null)
    expect(hurt().set('Foe', { side: 'party', yieldsAt: 30 }).nextRound().who('Foe').exit).toBe('struck')
  })
})

describe('boarding', () => {
  const board = { target: 'Foe', overrule: true, rolls: { check: [20] } }

  test('does not shift a boarder who is aground', () => {
    const game = duel({ foe: { distance: 3, heading: 'E' } })
      .start()
      .set('Gull', { aground: true })
    expect(game.run('fight.board', board).who()).toMatchObject({ x: 0, y: 0, heading: 0 })
    expect(game.tags('Foe')).toContain('Boarded')
  })
})

test.each([
  ['officer.rest', { rest: 'short' }],
  ['time.advance', { days: 1 }],
])("%s gives a fresh ship's officers their actions back", (type, fields) => {
  const game = duel().start({ Gull: 0, Foe: 20 }).run('fight.officer', { action: 'evasive-maneuvers' })
  expect(game.hers().crew.spentActions).toEqual(['evasive-maneuvers'])
  expect(game.run('encounter.end').run(type, fields).hers().crew.spentActions).toEqual([])
})

test('a fire burns out with the part that it is on', () => {
  const game = duel({ guns: [['24-pounder']], stores: { 'explosive-shell': 1 } }).start()
  game.run('fight.fire', { target: 'Foe', component: 'Sails', shot: 'shell', rolls: { attack: [19] } })
  expect(game.nextRound().tags('Foe')).toContain('On fire')
  game.run('fight.damage', { who: 'Foe', component: 'Sails', amount: 125 })
  expect(game.nextRound().tags('Foe')).not.toContain('On fire')
})

test("a lookout does not give a ship's name as her kind", () => {
  const game = duel({ foe: { name: 'Galleon' } }).run('encounter.begin')
  game.run('fight.scan', { who: 'Gull', target: 'Galleon', rolls: { check: [20] } })
  expect(game.lastLine.summary).toContain('a sound Gargantuan ship')
})

test('at long range a minute can pass within the fight, and the order of initiative holds', () => {
  const game = duel({ foe: { distance: 1500, bearing: 'N', intent: 'hold', speed: 10, velocity: 10 } }).start()
  game.run('fight.chase', { rounds: 10 })
  expect([game.range(), game.encounter.round, game.turn, game.encounter.stage]).toEqual([1300, 11, 'Gull', 'fight'])
})

test('a refusal says whether the GM can overrule it', () => {
  const { campaign } = duel().start()
  expect(decide(campaign, { type: 'fight.move', feet: 500 })).toMatchObject({ kind: 'refusal', canOverrule: true })
  expect(decide(campaign, { type: 'fight.float' })).toEqual({ kind: 'refusal', message: 'Gull is not aground.' })
})
