import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { bookDesigns } from '@shared/ships/designs/book-designs'
import { atSea, Game, inPort, withEveryBook } from '../support/table'

const names = (game) => game.figures().parts.map((part) => part.name)
const homebrew = (design) => new Game().run('ships.import', { designs: [{ name: 'Gull', ...design }] })

describe('the twelve designs', () => {
  test.each([
    ['Airship', 300, 80, 216],
    ['Galley', 500, 35, 96],
    ['Keelboat', 100, 25, 72],
    ['Longship', 300, 45, 120],
    ['Rowboat', 50, 15, 24],
    ['Sailing Ship', 300, 45, 120],
    ['Warship', 500, 35, 96],
    ['Brig', 400, 30, 72],
    ['Caravel', 400, 25, 60],
    ['Cog', 300, 20, 48],
    ['Galleon', 500, 25, 60],
    ['Sloop', 400, 30, 72],
  ])('a new %s has %i HP, makes %i ft and %i miles a day', (design, hp, speed, miles) => {
    const { parts, pace } = atSea(design).figures()
    expect([parts[0].hp, parts.find((part) => part.speed).speed.now, pace.milesPerDay]).toEqual([hp, speed, miles])
  })

  test('components come in stat-block order, and only twins are numbered', () => {
    expect(names(atSea('Warship'))).toEqual([
      'Hull',
      'Helm',
      'Sails',
      'Oars',
      'Ballista 1',
      'Ballista 2',
      'Mangonel 1',
      'Mangonel 2',
      'Ram',
    ])
    expect(names(atSea('Sailing Ship'))).toEqual(['Hull', 'Helm', 'Sails', 'Ballista', 'Mangonel'])
  })

  test('a 400 HP hull has 100 HP of sails', () => {
    expect(atSea('Brig').part('Sails')).toMatchObject({ maxHp: 100, ac: 15, threshold: null })
  })
})

describe('damage', () => {
  test('at threshold 15, 14 does nothing, 15 does 15, and 14 with the bypass does 14', () => {
    const hullAfter = (amount, more?) => atSea('Sailing Ship').damage('Hull', amount, more).hp('Hull')
    expect([hullAfter(14), hullAfter(15), hullAfter(14, { bypassThreshold: true })]).toEqual([300, 285, 286])
  })

  test('immunity, resistance and vulnerability come before the threshold', () => {
    const hull = { id: 'hull', kind: 'hull', name: 'Hull', hp: 100, threshold: 10 }
    const ship = () =>
      homebrew({ components: [hull], immunities: ['poison'], resistances: ['cold'], vulnerabilities: ['fire'] })
    expect(ship().damage('Hull', 90, { damageType: 'Poison' }).hp('Hull')).toBe(100)
    expect(ship().damage('Hull', 19, { damageType: 'cold' }).hp('Hull')).toBe(100)
    expect(ship().damage('Hull', 21, { damageType: 'cold' }).hp('Hull')).toBe(90)
    expect(ship().damage('Hull', 5, { damageType: 'fire' }).hp('Hull')).toBe(90)
  })

  test('a wreck at sea is sinking until the GM says, and a wreck in port is not', () => {
    const gull = atSea('Rowboat').damage('Hull', 99)
    expect(gull.block().alerts).toEqual(['Wrecked', 'Sinking'])
    expect(gull.gull('ship.fate', { fate: 'beached' }).ship().fate).toBe('beached')
    expect(gull.gull('ship.heal', { component: 'Hull', amount: 1 }).block().alerts).toEqual([])
    expect(inPort('Rowboat').damage('Hull', 99).block().alerts).toEqual(['Wrecked'])
  })

  test('a wreck that is lost stays lost, even if she is moved', () => {
    const gull = atSea('Rowboat')
      .damage('Hull', 99)
      .gull('ship.fate', { fate: 'lost' })
      .run('port.add', { name: 'Saltwick' })
    expect(
      gull.gull('ship.move', { port: 'Saltwick' }).refusal('ship.heal', { ship: 'Gull', component: 'Hull', amount: 5 }),
    ).toMatch(/is lost/)
  })

  test('damage left over that equals the maximum destroys her, and only the pencil undoes that', () => {
    const gull = inPort('Rowboat').damage('Hull', 20).damage('Hull', 80)
    expect(gull.figures().condition).toBe('destroyed')
    expect(gull.refusal('ship.heal', { ship: 'Gull', component: 'Hull', amount: 5 })).toMatch(/destroyed/)
    expect(gull.gull('ship.set', { component: 'Hull', hp: 5 }).figures().condition).toBe('damaged')
  })

  test('with no helm she cannot turn, and with no engine the airship falls', () => {
    expect(atSea('Airship').damage('Helm', 50).damage('Elemental Engine', 100).block().alerts).toEqual([
      'Crashed',
      'Cannot turn',
    ])
  })

  test('no run of hits and healing takes a part below 0 or past its maximum, or speeds her up', () => {
    const designs = bookDesigns(BOOK_RULES).map(({ id }) => id)
    const blows = fc.array(fc.tuple(fc.nat(20), fc.integer({ min: -60, max: 90 })), { maxLength: 12 })
    fc.assert(
      fc.property(fc.constantFrom(...designs), blows, (design, hits) => {
        const gull = withEveryBook(design)
        const best = gull.figures().pace.mph
        for (const [place, amount] of hits) {
          const withHp = names(gull).filter((name) => gull.hp(name) !== null)
          const component = withHp[place % withHp.length]
          if (amount >= 0) gull.damage(component, amount)
          else if (!gull.ship().destroyed) gull.gull('ship.heal', { component, amount: -amount })
        }
        const { parts, pace } = gull.figures()
        expect(parts.filter((part) => part.hp < 0 || part.hp > part.maxHp || part.speed?.now < 0)).toEqual([])
        expect(pace.mph).toBeGreaterThanOrEqual(0)
        expect(pace.mph).toBeLessThanOrEqual(best)
      }),
    )
  })
})

describe('speed and pace', () => {
  test('sails lose a step for each full step of damage, in every wind, down to 0', () => {
    expect(atSea('Longship').damage('Sails', 49).part('Sails').speed).toEqual({ now: 35, intoWind: 5, withWind: 50 })
    expect(atSea('Longship').damage('Sails', 50).part('Sails').speed).toEqual({ now: 25, intoWind: 0, withWind: 40 })
  })

  test('each full 10 ft that her fastest movement has lost takes 1 mph', () => {
    expect(atSea('Sailing Ship').damage('Sails', 25).figures().pace.mph).toBe(5)
    expect(atSea('Sailing Ship').damage('Sails', 50).figures().pace.mph).toBe(4)
    expect(atSea('Warship').damage('Sails', 100).figures().pace.mph).toBe(2)
    expect(atSea('Sailing Ship').damage('Sails', 100).figures().pace.mph).toBe(0)
  })

  test('a Naval Combat design is halved by her sails, and again by lack of hands', () => {
    const gull = atSea('Caravel').damage('Sails', 50)
    expect([gull.part('Sails').speed.now, gull.figures().pace.mph]).toEqual([12, 1.25])
    gull.gull('crew.set', { count: 10 })
    expect([gull.part('Sails').speed.now, gull.figures().pace.mph]).toEqual([6, 0.625])
  })

  test("a warship's oars follow her rowers, passengers among them", () => {
    const oarsWith = (crew) => atSea('Warship').gull('crew.set', crew).part('Oars').speed.now
    expect([
      oarsWith({ count: 39 }),
      oarsWith({ count: 40 }),
      oarsWith({ passengers: 40, rowingPassengers: 40 }),
    ]).toEqual([5, 10, 20])
  })

  test('short-handed, the keelboat fires nothing, the airship keeps her speed and the rowboat does not care', () => {
    expect(atSea('Keelboat', { hands: 1 }).figures()).toMatchObject({ weapons: { firing: 0 }, pace: { mph: 1.5 } })
    expect(atSea('Airship', { hands: 10 }).figures()).toMatchObject({ weapons: { firing: 2 }, pace: { mph: 9 } })
    expect(atSea('Rowboat', { hands: 1 }).figures().pace.mph).toBe(3)
  })

  test.each(['Airship', 'Rowboat', 'Sloop'])('with no crew a %s does not move', (design) => {
    const { pace, parts } = atSea(design, { hands: 0 }).figures()
    expect([pace.mph, parts.find((part) => part.speed).speed.now]).toEqual([0, 0])
  })
})

describe('taking things as they are', () => {
  test('a ship comes in with her refits, HP, crew, owners and chest, at sea and at no charge', () => {
    const gull = atSea('Warship', {
      modifications: [{ mod: 'reinforced-hull' }, { mod: 'Improved Munitions', weapon: 'ballista 2' }],
      hp: { Hull: 590, Sails: 65 },
      hands: 38,
      quality: 3,
      morale: 1,
      owners: { Ada: 3, Bo: 1 },
      chest: '-12 gp 5 sp',
    })
    expect([gull.hp('Hull'), gull.part('Hull').maxHp, gull.part('Ballista 2').attack.damage]).toEqual([
      590,
      600,
      '4d10+2',
    ])
    expect(gull.ship().crew).toMatchObject({ hands: 38, quality: 3, morale: 1 })
    expect(gull.chest()).toBe(-1250)
    expect(gull.campaign.log).toHaveLength(1)
  })

  test('the pencil ignores thresholds, and is one change', () => {
    const gull = atSea('Sailing Ship').gull('ship.tally', { hp: { Hull: 299, Helm: 0 }, hands: 12, morale: -2 })
    expect([gull.hp('Hull'), gull.hp('Helm'), gull.ship().crew.hands, gull.campaign.log.length]).toEqual([
      299, 0, 12, 2,
    ])
  })

  test('it cannot give a part more than its maximum, or a crew a quality off the scale', () => {
    expect(atSea('Cog').refusal('ship.set', { ship: 'Gull', component: 'Hull', hp: 301 })).toBe(
      "Gull's Hull has at most 300 HP, not 301.",
    )
    expect(atSea('Cog').refusal('crew.set', { ship: 'Gull', quality: 11 })).toBe(
      'Crew quality must be from −10 to +10, not +11.',
    )
  })
})

test('a design with only a name can be shown, and says why it cannot be damaged', () => {
  const gull = homebrew({})
  expect(gull.block()).toMatchObject({ kindLine: 'Vehicle', abilities: [], parts: [{ name: 'Hull', hp: null }] })
  expect(gull.refusal('ship.damage', { ship: 'Gull', component: 'Hull', amount: 5 })).toMatch(/no hit points/)
})

describe('fleets and ports', () => {
  test('a deleted fleet leaves her ships afloat, and takes them back when restored', () => {
    const game = new Game()
      .run('fleet.add', { name: 'Reds' })
      .run('ship.add', { name: 'Gull', design: 'Cog', fleet: 'reds' })
    expect(game.run('fleet.delete', { fleet: 'Reds' }).block().whereLine).toBe('At sea · 1 Hammer 1492')
    expect(game.run('fleet.restore', { fleet: 'Reds' }).block().whereLine).toBe('Reds · at sea · 1 Hammer 1492')
  })

  test('a ship whose port is deleted is at sea', () => {
    const gull = inPort('Cog').run('port.delete', { port: 'Saltwick' }).damage('Hull', 20)
    expect(gull.refusal('repair', { ship: 'Gull', method: 'dockyard' })).toMatch(/at sea/)
  })

  test('a restored ship is numbered if her name has been taken', () => {
    const game = atSea('Cog')
      .gull('ship.delete')
      .run('ship.add', { name: 'gull', design: 'Sloop' })
      .gull('ship.restore')
    expect(game.ship('Gull 2').design.name).toBe('Cog')
  })
})
