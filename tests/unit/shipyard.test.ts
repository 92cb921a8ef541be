import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { State } from '@shared/campaign/state'
import { bookDesigns } from '@shared/designs/book-designs'
import { carryOver } from '@shared/designs/carry-over'
import { allSettings } from '@shared/house-rules/settings'
import { CALLING_IDS } from '@shared/quick-ships/callings'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { materialAboard } from '@shared/stores/materials'
import { atSea, Game, inPort } from './table'

const BRIN = { name: 'Brin', level: 5, abilities: { int: 16 }, proficiencies: ["shipwright's tools"] }
const material = (quantity) => ({ item: 'Raw Repair Material', quantity, free: true })
const names = (game, ship?) => game.figures(ship).parts.map((part) => part.name)
const withTern = (game, design = 'Cog') => game.run('ship.add', { name: 'Tern', design, port: 'Saltwick' })

describe('modifications', () => {
  test('a 100 HP hull, reinforced, has 120, and keeps its damage on and off', () => {
    const gull = inPort('Keelboat').damage('Hull', 30).gull('mod.install', { mod: 'reinforced-hull' })
    expect(gull.part('Hull')).toMatchObject({ ac: 16, hp: 90, maxHp: 120 })
    expect(gull.gull('mod.remove', { mod: 'Reinforced Hull' }).part('Hull')).toMatchObject({
      ac: 15,
      hp: 70,
      maxHp: 100,
    })
    expect(gull.chest()).toBe(-150_000)
  })

  test('larger sails add in every wind, need sails, and stop capacity at 0', () => {
    const gull = inPort('Keelboat').gull('mod.install', { mod: 'larger-sails' })
    expect(gull.part('Sails').speed).toEqual({ now: 35, intoWind: 25, withWind: 45 })
    expect(gull.figures()).toMatchObject({ pace: { mph: 4 }, cargo: { capacity: 0 } })
    expect(inPort('Airship').refusal('mod.install', { ship: 'Gull', mod: 'larger-sails' })).toBe(
      'Gull has no sails, which Larger Sails needs.',
    )
  })

  test('improved munitions are limited by the ship, not by the weapon', () => {
    const gull = inPort('Galley')
    expect(gull.refusal('mod.install', { ship: 'Gull', mod: 'improved-munitions' })).toMatch(/^Say which weapon/)
    for (const weapon of ['Ballista 1', 'Ballista 2', 'Mangonel 1'])
      gull.gull('mod.install', { mod: 'improved-munitions', weapon })
    expect(gull.refusal('mod.install', { ship: 'Gull', mod: 'improved-munitions', weapon: 'Ballista 3' })).toMatch(
      /3 times, which is the limit/,
    )
  })

  test('a ram weighs half a ton, and she can have only one', () => {
    const gull = inPort('Brig').gull('mod.install', { mod: 'ram' })
    expect([gull.part('Ram').threshold, gull.figures().cargo.used]).toEqual([10, 0.5])
    expect(inPort('Warship').refusal('mod.install', { ship: 'Gull', mod: 'ram' })).toBe('Gull already has a ram.')
    expect(inPort('Rowboat').refusal('mod.install', { ship: 'Gull', mod: 'ram' })).toMatch(
      /^That is 500 lb more than Gull can carry/,
    )
  })

  test('no dockyard charges for changing figures that she does not have', () => {
    const gull = new Game().run('ships.import', { designs: [{ name: 'Gull' }] })
    expect(gull.refusal('mod.install', { ship: 'Gull', mod: 'reinforced-hull', free: true })).toMatch(
      /gives none of the figures/,
    )
  })

  test('the log says when taking one off wrecks her', () => {
    const gull = atSea('Keelboat', { modifications: [{ mod: 'reinforced-hull' }], hp: { Hull: 10 } })
    expect(gull.gull('mod.remove', { mod: 'reinforced-hull' }).lastLine.details).toContain('State: afloat to wrecked.')
  })

  test('a figurehead costs what the GM says, within its range', () => {
    expect(inPort('Cog').gull('mod.install', { mod: 'figurehead', price: '1,200 gp' }).chest()).toBe(-120_000)
    expect(inPort('Cog').refusal('mod.install', { ship: 'Gull', mod: 'figurehead', price: '5 gp' })).toMatch(
      /from 500 gp to 2,000 gp/,
    )
  })

  test('a dockyard job takes a day in port for each success', () => {
    const gull = inPort('Cog')
      .gull('mod.install', { mod: 'reinforced-hull', later: true })
      .run('time.advance', { days: 2 })
    expect([gull.part('Hull').maxHp, gull.chest()]).toEqual([300, -150_000])
    expect(gull.run('time.advance', { days: 1 }).part('Hull').maxHp).toBe(360)
  })

  test('building needs its materials at the start, and says how many are missing', () => {
    const gull = atSea('Cog').gull('person.add', BRIN).gull('store.buy', material(12))
    expect(gull.refusal('mod.build', { ship: 'Gull', mod: 'reinforced-hull' })).toBe(
      'Gull has 12 Raw Repair Material aboard; Reinforced Hull needs 20, so she is 8 short.',
    )
  })

  test('a failure with nothing aboard stops the work until a unit is supplied', () => {
    const check = (die) => ({ ship: 'Gull', mod: 'reinforced-rudder', rolls: { check: [die] } })
    const gull = atSea('Cog').gull('person.add', BRIN).gull('store.buy', material(10)).run('mod.build', check(5))
    expect(gull.ship().builds).toMatchObject([{ successes: 0, wasted: 1, owed: 1 }])
    expect(gull.refusal('mod.build', check(20))).toMatch(/has no Raw Repair Material aboard/)
    gull.gull('store.buy', material(2)).run('mod.build', check(6))
    expect([gull.ship().builds.length, gull.ship().fittings.length, materialAboard(gull.ship())]).toEqual([0, 1, 1])
  })

  test("the GM's own is made of the same effects, and stays as fitted when it is redefined", () => {
    const effects = [
      { kind: 'hp', target: 'helm', amount: 25 },
      { kind: 'component', component: { kind: 'other', name: 'Diving Bell', ac: 18, hp: 40 } },
      { kind: 'trait', name: 'Warded', text: 'Sharks keep away.' },
    ]
    const gull = inPort('Sailing Ship')
      .run('mod.define', { name: 'Deep Gear', price: '75 gp', effects })
      .gull('mod.install', { mod: 'deep gear' })
    gull.run('mod.define', { mod: 'Deep Gear', name: 'Deep Gear', effects: [] }).damage('Diving Bell', 4)
    expect([gull.hp('Helm'), gull.hp('Diving Bell'), gull.chest()]).toEqual([75, 36, -7500])
    expect(gull.block().sections).toContainEqual({ key: 'trait', label: 'Warded', text: 'Sharks keep away.' })
    expect(gull.gull('mod.remove', { mod: 'Deep Gear' }).ship().damage).toEqual({})
  })
})

describe('weapons', () => {
  test('bought guns take up the hold, and are numbered with their twins', () => {
    const gull = inPort('Sailing Ship')
      .gull('weapon.buy', { weapon: '18-pounder', facing: 'port', quantity: 2 })
      .gull('weapon.buy', { weapon: 'Ballista' })
    expect(names(gull).slice(3)).toEqual(['Ballista 1', 'Mangonel', '18-Pounder 1', '18-Pounder 2', 'Ballista 2'])
    expect([gull.figures().cargo.usedLb, gull.chest(), gull.part('18-Pounder 2').attack.facing]).toEqual([
      9250,
      -425_000,
      'port',
    ])
  })

  test('a weapon moves with its damage and its munitions, and weighs on its new ship', () => {
    const game = withTern(inPort('Keelboat')).gull('mod.install', { mod: 'improved-munitions' }).damage('Ballista', 10)
    game.gull('weapon.move', { weapon: 'Ballista', to: 'Tern' })
    expect(game.part('Ballista', 'Tern')).toMatchObject({ hp: 40, attack: { damage: '4d10+2' }, addedLb: 1000 })
    expect([game.ship().fittings, game.ship().damage]).toEqual([[], {}])
  })

  test("a port's factor scales the lot, not each gun", () => {
    expect(
      inPort('Galleon', {}, { priceFactor: 1.5 }).gull('weapon.buy', { weapon: '32-Pounder', quantity: 3 }).chest(),
    ).toBe(-1_499_998)
  })

  test.each(['weapon.sell', 'weapon.remove'])('%s will not throw away work that has been paid for', (type) => {
    const gull = inPort('Keelboat').gull('mod.install', { mod: 'improved-munitions', later: true })
    expect(gull.refusal(type, { ship: 'Gull', weapon: 'Ballista' })).toMatch(/still being fitted/)
  })

  test('a damaged weapon sells for less, and the sale shows its loss', () => {
    const gull = inPort('Cog')
      .gull('weapon.buy', { weapon: 'Ballista' })
      .damage('Ballista', 10)
      .gull('weapon.sell', { weapon: 'Ballista' })
    expect(gull.lastLine.summary).toBe('Gull sold Ballista at Saltwick for 400 gp: a loss of 100 gp.')
  })

  test('arming one ship leaves her design, and her sisters, alone', () => {
    const game = withTern(inPort('Keelboat'), 'Keelboat').gull('weapon.mount', { weapon: 'Ballista', facing: 'bow' })
    expect([game.part('Ballista').attack.facing, game.part('Ballista', 'Tern').attack.facing]).toEqual([
      'bow',
      'all-round',
    ])
  })
})

describe('the hold', () => {
  test('300 lb in a 0.25 ton hold shows as 60% full, with units', () => {
    const gull = inPort('Rowboat').gull('store.buy', { item: 'Salt', quantity: 300 })
    expect(gull.block().vitals.find(({ key }) => key === 'hold')).toMatchObject({
      value: '0.15 of 0.25',
      note: 'tons, 60% full',
    })
  })

  test('loading past capacity names the excess, unless the GM insists', () => {
    const load = { ship: 'Gull', item: 'Iron', quantity: 512 }
    expect(inPort('Rowboat').refusal('store.buy', load)).toMatch(/^That is 12 lb more than Gull can carry/)
    expect(
      inPort('Rowboat')
        .run('store.buy', { ...load, insist: true })
        .block().alerts,
    ).toEqual(['Overloaded'])
  })

  test("a port's own price stands in place of its factor, and a sale shows its profit", () => {
    const gull = inPort('Cog', {}, { priceFactor: 0.8 }).gull('store.buy', { item: 'Pepper', quantity: 100 })
    gull
      .run('port.price', { port: 'Saltwick', item: 'Pepper', price: '3 gp' })
      .gull('store.sell', { item: 'pepper', quantity: 40 })
    expect(gull.lastLine.summary).toBe('Gull sold 40 Pepper at Saltwick for 120 gp: a profit of 56 gp.')
    expect(gull.ship().stores).toMatchObject([{ quantity: 60, cost: 9600 }])
  })

  test('stores pass only between ships that are together', () => {
    const game = withTern(atSea('Cog').run('port.add', { name: 'Saltwick' })).gull('store.buy', material(5))
    expect(game.refusal('store.move', { ship: 'Gull', to: 'Tern', item: 'Raw Repair Material', quantity: 2 })).toMatch(
      /Gull is at sea and Tern is at Saltwick/,
    )
  })

  test("renaming the GM's own item renames it in every hold", () => {
    const gull = inPort('Cog')
      .run('item.add', { name: 'Rum', price: '4 gp', lb: 100 })
      .gull('store.buy', { item: 'Rum', quantity: 3 })
    expect(gull.run('item.edit', { item: 'Rum', name: 'Grog', lb: 50 }).ship().stores).toMatchObject([
      { name: 'Grog', lb: 50, cost: 1200 },
    ])
  })

  test('moving stores about neither makes nor loses a unit, or a copper of their cost', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 40 })), { maxLength: 10 }), (moves) => {
        const game = withTern(inPort('Cog', {}, { priceFactor: 1.07 })).gull('store.buy', {
          item: 'Salt',
          quantity: 97,
        })
        for (const [isOutward, quantity] of moves) {
          const [ship, to] = isOutward ? ['Gull', 'Tern'] : ['Tern', 'Gull']
          if (game.ship(ship).stores[0]?.quantity >= quantity)
            game.run('store.move', { ship, to, item: 'Salt', quantity })
        }
        const lots = [...game.ship().stores, ...game.ship('Tern').stores]
        expect(['quantity', 'cost'].map((key) => lots.reduce((all, lot) => all + lot[key], 0))).toEqual([
          97,
          -game.chest(),
        ])
      }),
    )
  })
})

describe('designs', () => {
  test('changing a design leaves the ships that were built to it', () => {
    const figures = (hp) => ({ name: 'Punt', components: [{ id: 'hull', kind: 'hull', name: 'Hull', hp }] })
    const game = new Game()
      .run('design.add', { figures: figures(20) })
      .run('ship.add', { name: 'Gull', design: 'punt' })
    game.run('design.edit', { design: 'Punt', figures: figures(35) }).run('ship.add', { name: 'Tern', design: 'Punt' })
    expect([game.hp('Hull'), game.hp('Hull', 'Tern')]).toEqual([20, 35])
  })

  test("editing a ship's own figures keeps her damage, and drops what belonged to a part that is gone", () => {
    const gull = inPort('Keelboat')
      .damage('Hull', 40)
      .damage('Ballista', 5)
      .gull('mod.install', { mod: 'improved-munitions' })
    const { design } = gull.ship()
    const components = design.components.filter(({ kind }) => kind !== 'weapon').map((part) => ({ ...part, hp: 150 }))
    gull.gull('ship.figures', { figures: { ...design, components } })
    expect([gull.hp('Hull'), gull.ship().damage, gull.ship().fittings]).toEqual([110, { hull: 40 }, []])
  })

  test('unsaved edits are laid over a gun bought in the meantime', () => {
    const gull = inPort('Sailing Ship')
    const was = gull.ship().design
    const components = was.components.flatMap((part) =>
      part.id === 'helm' ? [] : part.id === 'hull' ? { ...part, hp: 1 } : part,
    )
    const now = gull
      .gull('weapon.buy', { weapon: 'Swivel Gun' })
      .gull('weapon.sell', { weapon: 'Mangonel' })
      .ship().design
    const figures = carryOver(was, { ...was, crew: 77, components }, now)
    expect([figures.crew, figures.components.map(({ name, hp }) => `${name} ${hp}`)]).toEqual([
      77,
      ['Hull 1', 'Sails 100', 'Ballista 50', 'Swivel Gun 15'],
    ])
  })

  test('size follows the longer side', () => {
    const sizeOf = (length, beam) =>
      new Game()
        .run('ships.import', { designs: [{ name: 'Gull', length, beam }] })
        .block()
        .kindLine.split(' ')[0]
    expect([sizeOf(10, 5), sizeOf(15, 5), sizeOf(10, 20)]).toEqual(['Large', 'Huge', 'Gargantuan'])
  })

  test('a rolled-up squadron is named, crewed, armed and laden, within her capacity', () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...CALLING_IDS), (seed, kind) => {
        const game = new Game(seed).run('ships.roll', { kind, count: 4, fleet: 'Strangers' })
        for (const ship of Object.values(game.state.ships)) {
          const { manning, weapons, cargo } = game.figures(ship.name)
          expect([manning.isShortHanded, weapons.working > 0, cargo.storesLb > 0, cargo.excessLb]).toEqual([
            false,
            true,
            true,
            0,
          ])
          expect(game.block(ship.name).whereLine).toMatch(/^Strangers/)
        }
        expect(State.parse(game.state)).toEqual(game.state)
      }),
      { numRuns: 30 },
    )
  })
})

describe('house rules', () => {
  const leaves = (node, path = []) =>
    typeof node === 'object' && node !== null
      ? Object.entries(node).flatMap(([key, child]) => leaves(child, [...path, key]))
      : [[path.join('.'), node]]

  test("every number and die in the books can be changed, and the book's own value is allowed", () => {
    const figures = leaves(BOOK_RULES).filter(
      ([path, value]) => (typeof value === 'number' || /^\d*d\d+/.test(value)) && !path.endsWith('.text'),
    )
    const settings = new Set(allSettings().map(({ path }) => path))
    // A modification's own component has no weight apart from the modification's.
    expect(figures.map(([path]) => path).filter((path) => !settings.has(path) && !path.endsWith('.addedLb'))).toEqual(
      [],
    )
    expect(allSettings().filter(({ values, bookValue }) => !values.safeParse(bookValue).success)).toEqual([])
  })

  test('a change applies from then on, and rewrites neither the ledger nor what is fitted', () => {
    const gull = inPort('Keelboat').gull('mod.install', { mod: 'reinforced-hull' })
    gull.run('rule.set', { rule: 'modifications.reinforced-hull.effects.1.percent', value: 50 })
    gull.run('rule.set', { rule: 'modifications.reinforced-hull.price', value: '10 gp' })
    expect([gull.part('Hull').maxHp, gull.chest()]).toEqual([120, -150_000])
    gull.gull('mod.install', { mod: 'reinforced-hull' })
    expect([gull.part('Hull').maxHp, gull.chest()]).toEqual([180, -151_000])
  })

  test('one goes back to the book, and a bad value is refused', () => {
    const rule = 'repairs.spell.restore'
    const game = new Game().run('rule.set', { rule, value: '2D6' })
    expect(game.rules.repairs.spell.restore).toBe('2d6')
    expect(game.run('rule.set', { rule, value: null }).state.houseRules).toEqual({})
    expect(game.refusal('rule.set', { rule, value: '5000d6' })).toMatch(/limit of 1,000 dice/)
    expect(game.refusal('rule.set', { rule: 'repairs.dockyard.hpPerHour', value: 0 })).toMatch(/at least 1/)
  })

  test('no allowed value breaks the designs', () => {
    const ofDesigns = allSettings().filter(({ path }) => /^(componentShips|navalShips|weapons|ships)\./.test(path))
    fc.assert(
      fc.property(fc.constantFrom(...ofDesigns), fc.constantFrom(0, 1, 0.5, 99, 1_000_000), (setting, value) => {
        fc.pre(setting.values.safeParse(value).success)
        expect(bookDesigns(new Game().run('rule.set', { rule: setting.path, value }).rules)).toHaveLength(12)
      }),
      { numRuns: 200 },
    )
  })

  test('a book that is off takes its procedures with it, and leaves what was fitted', () => {
    const gull = inPort('Cog')
      .gull('mod.install', { mod: 'reinforced-hull' })
      .damage('Hull', 20)
      .run('rulebook.set', { book: 'tairos', on: false })
    expect(gull.refusal('repair', { ship: 'Gull', method: 'dockyard' })).toMatch(/Far Side of Tairos, which is off/)
    expect(gull.gull('repair', { method: 'port-labour' }).hp('Hull')).toBe(360)
  })
})

describe('people', () => {
  test('one role, and pilot or master gunner as well; moving ships leaves the post behind', () => {
    const game = withTern(inPort('Cog')).gull('person.add', { name: 'Vane', role: 'First Mate', also: ['pilot'] })
    expect(game.lastLine.summary).toBe('Added Vane, first mate and pilot of Gull.')
    expect(game.run('person.edit', { person: 'Vane', ship: 'Tern' }).lastLine.summary).toBe(
      'Changed Vane, aboard Tern.',
    )
    expect(game.ship().crew.berths).toEqual([])
  })

  test('named people count as crew', () => {
    expect(atSea('Keelboat', { hands: 1 }).gull('person.add', { name: 'Vane' }).figures().manning.isShortHanded).toBe(
      false,
    )
  })

  test('a proficiency is read however it is spelt, and an unknown one is refused', () => {
    const game = new Game().run('person.add', {
      name: 'Vane',
      proficiencies: ['Vehicles (Water)', "Shipwrights' Tools"],
    })
    expect(Object.values(game.state.people)[0].proficiencies).toEqual(['water vehicles', "shipwright's tools"])
    expect(game.refusal('person.add', { name: 'Bo', proficiencies: ['athleticks'] })).toMatch(/Did you mean athletics/)
  })
})
