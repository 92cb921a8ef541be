import { describe, expect, test } from 'vitest'
import { standingOf } from '@shared/sea/scenes/standing'
import { qualityNow } from '@shared/ships/crew/quality'
import { atSea } from '../support/table'
import { hazardTotal } from './passage'

const crewed = (design = 'Sailing Ship') => atSea(design, { stockOfficers: true })
const quality = (gull) => qualityNow(gull.ship(), gull.rules)

describe('a hazard day', () => {
  test.each([
    ['ordinary', 140, 'great success'],
    ['ordinary', 139, 'unharmed'],
    ['ordinary', 105, 'unharmed'],
    ['ordinary', 104, 'A partial disaster'],
    ['ordinary', 70, 'A partial disaster'],
    ['ordinary', 69, 'A disaster'],
    ['mild', 105, 'great success'],
    ['mild', 70, 'unharmed'],
    ['mild', 35, 'A partial disaster'],
    ['severe', 140, 'unharmed'],
    ['severe', 139, 'A partial disaster'],
    ['severe', 104, 'A disaster'],
  ])('%s, totalling %i: %s', (danger, total, result) => {
    const { summary } = crewed().gull('hazard.face', { danger, rolls: hazardTotal(total) }).lastLine
    expect(summary).toContain(`with a total of ${total}.`)
    expect(summary).toContain(result)
  })

  test('a great success lifts quality for the days rolled', () => {
    const gull = crewed().gull('hazard.face', { rolls: { ...hazardTotal(140), days: [2] } })
    expect(quality(gull.run('time.advance', { days: 1 })).score).toBe(5)
    expect(quality(gull.run('time.advance', { days: 1 })).score).toBe(4)
  })

  test('a disaster batters each component in order, and costs hands and quality', () => {
    const gull = crewed().gull('hazard.face', {
      rolls: { ...hazardTotal(60), damage: [14, 20, 30, 100, 40], lost: [3] },
    })
    expect(gull.figures().parts.map(({ hp }) => hp)).toEqual([300, 30, 70, 0, 60])
    expect(gull.ship().crew).toMatchObject({ hands: 27, quality: 2 })
  })

  test('a glass bottom does not get the hull hit twice', () => {
    const gull = crewed('Cog').gull('mod.install', { mod: 'glass-bottom', free: true })
    expect(gull.gull('hazard.face', { rolls: { ...hazardTotal(80), damage: [20, 30, 40] } }).hp('Hull')).toBe(280)
  })

  test('the GM can have someone else roll for a role', () => {
    const gull = crewed().run('person.add', { name: 'Vane', abilities: { int: 20 }, proficiencies: ['water vehicles'] })
    expect(gull.gull('hazard.face', { by: { captain: 'Vane' }, rolls: hazardTotal(105) }).lastLine.summary).toContain(
      'with a total of 108',
    )
  })
})

describe('an event', () => {
  const failed = (event, rolls = {}) => crewed().gull('event.face', { event, rolls: { check: [10], ...rolls } })

  test('is averted on 15', () => expect(failed('Emergency manoeuvres', { check: [11] }).hp('Hull')).toBe(300))
  test('emergency manoeuvres', () => expect(failed('Emergency manoeuvres', { damage: [80] }).hp('Hull')).toBe(220))
  test('conflict', () => expect(quality(failed('Conflict', { quality: [3] })).score).toBe(1))
  test('fire', () => expect(failed('Fire', { component: [3], damage: [40] }).hp('Sails')).toBe(60))

  test('plague', () => {
    const gull = failed('Plague', { days: [1] })
    expect(quality(gull).score).toBe(-1)
    expect(quality(gull.run('time.advance', { days: 1, rolls: { mutiny: [20] } })).score).toBe(4)
  })

  test('infestation lasts until port', () => {
    const gull = failed('Infestation').run('time.advance', { days: 9 })
    expect(quality(gull).edge).toBe('disadvantage')
    gull.run('port.add', { name: 'Saltwick' }).gull('ship.move', { port: 'Saltwick' }).run('time.advance', { days: 1 })
    expect(quality(gull).edge).toBeUndefined()
  })

  test('morale helps with a conflict, and with no other', () => {
    const loyal = (event) =>
      crewed()
        .gull('crew.set', { morale: 2 })
        .gull('event.face', { event, rolls: { check: [9] } })
    expect(loyal('Conflict').lastLine.summary).toContain('deals with it')
    expect(loyal('Fire').lastLine.summary).toContain('fails')
  })

  test('with the role empty it is a bare d20', () => {
    const bare = (check) =>
      atSea('Cog').gull('event.face', { event: 'Fire', rolls: { check: [check] } }).lastLine.summary
    expect([bare(15), bare(14)]).toEqual([expect.stringContaining('deals with it'), expect.stringContaining('fails')])
  })

  test("the GM's own joins the five, as likely as any", () => {
    const gull = crewed().run('event.define', { name: 'Sirens', harm: 'hands', dice: '2' })
    const drawn = (which) =>
      gull.gull('event.face', { rolls: { which: [which], check: [20] } }).lastLine.summary.split(' aboard')[0]
    expect([1, 2, 3, 4, 5, 6].map(drawn)).toEqual([
      'Emergency manoeuvres',
      'Conflict',
      'Fire',
      'Plague',
      'Infestation',
      'Sirens',
    ])
    expect(gull.ship().crew.hands).toBe(28)
    expect(
      gull.run('event.delete', { event: 'Sirens' }).refusal('event.face', { ship: 'Gull', rolls: { which: [6] } }),
    ).toContain('1d5')
  })
})

describe('a crew scene', () => {
  const party = () =>
    crewed()
      .run('person.add', { name: 'Vane', ship: 'Gull', abilities: { str: 14 } })
      .run('person.add', { name: 'Brin', ship: 'Gull' })
  const standing = (gull) => standingOf(gull.ship(), gull.ship().scene, gull.rules)
  const check = (gull, by, skill, shown) => gull.gull('scene.check', { by, skill, rolls: { check: [shown] } })

  test('dice come off with each success, and what is left ignores the threshold', () => {
    const gull = party().gull('crew.set', { morale: 1 }).gull('scene.begin', { dc: 12, pool: '8d10' })
    expect(standing(check(gull, 'Vane', 'athletics', 10)).left).toBe('6d10')
    expect(standing(check(gull, 'Brin', 'perception', 11)).left).toBe('6d10')
    expect(standing(check(gull, 'Brin', 'survival', 20)).left).toBe('3d10')
    expect(standing(check(gull, 'crew', 'athletics', 11)).left).toBe('2d10')
    expect(standing(gull)).toMatchObject({
      skillsUsed: ['athletics', 'perception', 'survival'],
      crewRollsLeft: 2,
      hasPilot: false,
    })
    expect(gull.gull('scene.end', { rolls: { damage: [3] } }).hp('Hull')).toBe(297)
    expect(gull.ship().scene).toBeNull()
  })

  test('a natural 20 that fails takes nothing off, and a pool that is all gone does no damage', () => {
    const scene = (dc) =>
      party().gull('scene.run', {
        dc,
        pool: '2d6+5',
        component: 'Sails',
        checks: [{ by: 'crew' }],
        rolls: { check: [20], damage: [12] },
      })
    expect([scene(21).hp('Sails'), scene(20).hp('Sails')]).toEqual([83, 100])
  })

  test('a skill is used once, and only the proficient pilot', () => {
    const gull = check(party().gull('scene.begin', { dc: 10, pool: '4d6' }), 'Vane', 'athletics', 5)
    expect(gull.refusal('scene.check', { ship: 'Gull', by: 'Brin', skill: 'Athletics' })).toContain(
      'Vane has already used athletics',
    )
    expect(gull.refusal('scene.check', { ship: 'Gull', by: 'Brin', skill: 'water vehicles' })).toContain('cannot pilot')
  })

  test('each full quarter of the hull missing hinders two checks, those that the GM marks first', () => {
    const hindered = (damage) => {
      const checks = [{}, {}, {}, {}, { disadvantage: true }].map((more) => ({ by: 'crew', ...more }))
      const { details } = party().damage('Hull', damage).gull('scene.run', { dc: 10, pool: '1d4', checks }).lastLine
      return details
        .filter((line) => line.includes('1d20'))
        .map((line) => Number(line.includes('disadvantage')))
        .join('')
    }
    expect([74, 75, 150].map(hindered)).toEqual(['00001', '10001', '11101'])
  })

  test('the crew are offered a roll for each ten hands, from one to four', () => {
    const offered = (count) =>
      standing(party().gull('crew.set', { count }).gull('scene.begin', { dc: 10, pool: '4d6' })).crewRollsLeft
    expect([3, 19, 20, 80].map(offered)).toEqual([1, 1, 2, 4])
  })
})
