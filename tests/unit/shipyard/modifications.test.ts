import { describe, expect, test } from 'vitest'
import { materialAboard } from '@shared/ships/cargo/materials'
import { atSea, BRIN, Game, inPort, material } from '../support/table'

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
    expect(gull.refusal('mod.install', { ship: 'Gull', mod: 'improved-munitions' })).toMatch(/^Choose which weapon/)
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
      /has none of the stats/,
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
