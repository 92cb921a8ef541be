import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { asModified } from '@shared/papers/interchange/as-modified'
import { componentItem } from '@shared/papers/interchange/foundry/write-items'
import { playersState } from '@shared/papers/players/state'
import { Design } from '@shared/records/designs'
import { wayOf } from '@shared/sea/voyages/way'
import { blankEffect, BLANK_EFFECTS, EFFECT_GROUPS, namedAfter } from '@shared/ships/modifications/blank-effects'
import { modificationsOnOffer } from '@shared/ships/modifications/catalogue'
import { offerGroups } from '@shared/ships/modifications/offers'
import { shipActionsOf } from '@shared/ships/modifications/ship-actions'
import { speedInWind } from '@shared/ships/weather/wind'
import { upgrades } from '@shared/rulebooks/packs/saltmarsh/upgrades'
import { Game, inPort } from '../support/table'

function fitted(design, ...mods) {
  const game = new Game().run('rulebook.set', { book: 'saltmarsh', on: true }).run('port.add', { name: 'Saltwick' })
  game.run('ship.add', { name: 'Gull', design: `${design} (Saltmarsh)`, port: 'Saltwick' })
  for (const mod of mods) game.gull('mod.install', typeof mod === 'string' ? { mod } : mod)
  return game
}
const onBallista = (mod, weapon = 'Ballista 1') => ({ mod, weapon })
const refused = (game, fields) => game.refusal('mod.install', { ship: 'Gull', ...fields })
const section = (game, label) => game.block().sections.find((one) => one.label === label)
const partText = (game, name) => game.block().parts.find((part) => part.name === name).text

test('oars that lack rowers show the steps that they have with rowers', () => {
  const gull = fitted('Warship')
  gull.run('ship.add', { name: 'Tern', design: 'Warship (Saltmarsh)', crew: 9 })
  const oars = gull.block('Tern').parts.find(({ means }) => means === 'oars')
  expect(oars.text).toMatch(/^Speed 0/)
  expect(oars.slowsAt.map(({ speed }) => speed)).toEqual([15, 10, 5])
})

test('what she can fit comes first, and a full slot is explained once', () => {
  const gull = fitted('Warship', 'Frost-Locked Hull')
  const groups = (search) => offerGroups(gull.ship(), modificationsOnOffer(gull.state, gull.rules), search)
  const blocked = groups('').map(({ title }) => title.includes('cannot'))
  expect(blocked).toEqual(blocked.toSorted())
  expect(blocked[0]).toBe(false)
  expect(groups('living vessel')).toMatchObject([
    {
      title: 'Hull slot: cannot be fitted now',
      reason: "Gull's hull slot holds Frost-Locked Hull. Remove that first.",
      modifications: [{ name: 'Living Vessel' }],
    },
  ])
})

describe('effects', () => {
  test('weapons gain a bonus to hit and damage of another type', () => {
    const gull = fitted('Warship', onBallista('Arcane Artillery'), onBallista('Explosive Rounds'))
    expect(partText(gull, 'Ballista 1')).toBe('+8 to hit, 120/480 ft., 18 (3d10+2) piercing plus 7 (2d6) fire.')
    expect(partText(gull, 'Ballista 2')).toBe('+6 to hit, 120/480 ft., 16 (3d10) piercing.')
    expect(gull.chest()).toBe(-3_000_000)
  })

  test('a frost-locked ship ignores cold, and burns', () => {
    const gull = fitted('Sailing Ship', 'Frost-Locked Hull')
    gull.damage('Hull', 30, { damageType: 'cold' }).damage('Sails', 20, { damageType: 'fire' })
    expect([gull.hp('Hull'), gull.hp('Sails')]).toEqual([300, 60])
    expect(section(gull, 'Vulnerable').text).toBe('Fire damage.')
  })

  test.each([
    ['Frost-Locked Hull', 'Dragon Sails'],
    ['Dragon Sails', 'Frost-Locked Hull'],
  ])('resistance cancels vulnerability: %s, then %s', (...mods) => {
    const gull = fitted('Sailing Ship', ...mods).damage('Sails', 20, { damageType: 'fire' })
    expect(gull.hp('Sails')).toBe(80)
  })

  test('dragon sails resist the type that was chosen', () => {
    const gull = fitted('Sailing Ship', { mod: 'Dragon Sails', damageType: 'acid' })
    gull.damage('Sails', 20, { damageType: 'acid' }).damage('Sails', 20, { damageType: 'fire' })
    expect([gull.part('Sails').ac, gull.hp('Sails')]).toEqual([15, 70])
    expect(refused(fitted('Sailing Ship'), { mod: 'Dragon Sails', damageType: 'force' })).toMatch(/^Choose fire, acid/)
  })

  test('a fixed speed holds in any wind, also on a voyage, and falls with damage', () => {
    const gull = fitted('Sailing Ship', 'Ever-Full Sails')
    for (const wind of ['calm', 'strong'])
      expect(speedInWind(gull.part('Sails'), { wind, toward: 'S' }, 0, gull.rules)).toBe(60)
    expect(wayOf(gull.ship(), gull.rules)).toMatchObject({ sailing: 0, rowing: 5 })
    expect(gull.damage('Sails', 25).part('Sails').speed.now).toBe(55)
  })

  test('clockwork oars need one crew', () => {
    expect(fitted('Galley').gull('crew.set', { count: 39 }).part('Oars').speed.now).toBe(0)
    expect(fitted('Galley', 'Clockwork Oars').gull('crew.set', { count: 39 }).part('Oars').speed.now).toBe(30)
  })

  test('a living vessel heals as days pass, unless she is a wreck', () => {
    const after = (damage) => fitted('Warship', 'Living Vessel').damage('Hull', damage).run('time.advance', { days: 1 })
    expect([after(499).hp('Hull'), after(500).hp('Hull')]).toEqual([500, 0])
  })

  test('extra actions add to those of her crew, if she has any', () => {
    const gull = fitted('Sailing Ship').run('mod.define', { name: 'Drill', effects: [blankEffect('extra-actions')] })
    expect(gull.gull('mod.install', { mod: 'Drill' }).figures().manning.actions).toBe(4)
    expect(gull.gull('crew.set', { count: 2 }).figures().manning.actions).toBe(0)
  })

  test('an action used outside a fight recharges as days pass, and the players see that', () => {
    const action = "Smuggler's Banner"
    const gull = fitted('Warship', action).gull('mod.use', { action, rolls: { recharge: [2] } })
    expect(gull.refusal('mod.use', { ship: 'Gull', action })).toMatch(/ready in 2 days/)
    expect(shipActionsOf(playersState(gull.state).ships[gull.ship().id])[0].wait).toBeGreaterThan(0)
    expect(section(gull.run('time.advance', { days: 1 }), action).isUsed).toBe(true)
    expect(section(gull.run('time.advance', { days: 1 }), action).isUsed).toBe(false)
    expect(section(gull.gull('mod.use', { action }).gull('mod.recharge', { action }), action).isUsed).toBe(false)
  })

  test('an export has the effects', () => {
    const gull = fitted('Warship', 'Frost-Locked Hull', 'Red Dragon Figurehead', onBallista('Explosive Rounds'))
    const design = asModified(gull.ship(), gull.rules)
    expect(design).toMatchObject({ immunities: expect.arrayContaining(['cold']), vulnerabilities: ['fire'] })
    expect(design.traits.find(({ name }) => name === 'Frost-Locked Hull').text).toMatch(/cold.*fire.*through ice/)
    expect(design.actions.at(-1).text).toMatch(/DC 12 Dexterity save.*6d6.*recharges after 1 minute/)
    const ballista = design.components.find(({ attack }) => attack?.extraDamage)
    const [activity] = Object.values(componentItem(ballista, 0).system.activities)
    expect(activity.damage.parts).toMatchObject([{ number: 2, denomination: 6, types: ['fire'] }])
  })

  test('the form offers every kind of effect, and each can be fitted as it starts', () => {
    const kinds = Object.values(EFFECT_GROUPS).flat()
    expect(kinds.toSorted()).toEqual(Object.keys(BLANK_EFFECTS).sort())
    const gull = inPort('Warship').run('mod.define', {
      name: 'All',
      effects: kinds.map((kind) => namedAfter('All', blankEffect(kind))),
    })
    gull.gull('mod.install', onBallista('All'))
    expect(shipActionsOf(gull.ship()).map(({ name }) => name)).toEqual(['All'])
    expect(JSON.stringify(gull.block())).not.toMatch(/undefined|NaN/)
  })
})

describe('slots and time', () => {
  test('a slot holds one upgrade, counting work in progress', () => {
    const gull = fitted('Warship', { mod: 'Living Vessel', later: true }, 'Defiant Sails', 'Clockwork Oars')
    expect(refused(gull, { mod: 'Death Vessel' })).toBe("Gull's hull slot holds Living Vessel. Remove that first.")
    expect(refused(gull, { mod: 'Dragon Sails' })).toMatch(/sails slot holds Defiant Sails/)
    expect(refused(fitted('Sailing Ship'), { mod: 'Scything Oars' })).toMatch(/has no oars/)
  })

  test('a weapon holds one, or two with Arcane Artillery', () => {
    const gull = fitted('Warship', onBallista('Explosive Rounds'), onBallista('Arcane Artillery'))
    expect(refused(gull, onBallista('Grasping Rounds'))).toMatch(/Ballista 1 holds Explosive Rounds/)
    expect(refused(gull, onBallista('Arcane Artillery'))).toMatch(/Ballista 1 holds Arcane Artillery/)
    expect(gull.gull('mod.install', onBallista('Arcane Artillery', 'Ballista 2')).ship().fittings).toHaveLength(3)
  })

  test('leaving port restarts the time, and not the cost', () => {
    const gull = fitted('Warship', { mod: 'Reinforced Hull (Saltmarsh)', later: true, rolls: { time: [2] } })
    gull.run('time.advance', { days: 10 }).gull('ship.move', { port: null }).gull('ship.move', { port: 'Saltwick' })
    expect(gull.run('time.advance', { days: 13 }).part('Hull').maxHp).toBe(500)
    expect(gull.run('time.advance', { days: 1 }).part('Hull').maxHp).toBe(1000)
    expect(gull.campaign.ledger.filter(({ category }) => category === 'modifications')).toHaveLength(1)
  })

  test('reversing an upgrade frees its slot and returns the money', () => {
    const gull = fitted('Warship', 'Death Vessel')
    const line = gull.lastLine.id
    gull.gull('mod.use', { action: 'Death Vessel' }).run('log.reverse', { line })
    expect([gull.chest(), gull.ship().fittings]).toEqual([0, []])
  })

  test("a GM's own modification keeps a name that Saltmarsh also has", () => {
    const gull = inPort('Cog').run('mod.define', { name: 'Living Vessel', price: 5 })
    expect(gull.gull('mod.install', { mod: 'Living Vessel' }).chest()).toBe(-500)
  })

  test('any upgrades that fit make a sound design, and removing them leaves her as she was', () => {
    expect(Object.keys(upgrades)).toHaveLength(22)
    const plain = fitted('Warship').block()
    fc.assert(
      fc.property(fc.shuffledSubarray(Object.keys(upgrades), { minLength: 8 }), (ids) => {
        const gull = fitted('Warship')
        const slotOf = (id) => (upgrades[id].slot && !upgrades[id].sharesSlot ? upgrades[id].slot : id)
        const fitting = [...new Map(ids.map((id) => [slotOf(id), id])).values()]
        for (const mod of fitting) gull.gull('mod.install', onBallista(mod))
        Design.parse(asModified(gull.ship(), gull.rules))
        for (const mod of fitting) gull.gull('mod.remove', { mod })
        expect(gull.block()).toEqual(plain)
      }),
      { numRuns: 12, seed: 17 },
    )
  })
})
