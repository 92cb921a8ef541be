import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { attempt } from '@shared/basics/refusal'
import { importAll } from '@shared/campaign/import-all'
import { checkedCampaign } from '@shared/campaign/integrity'
import { findCreature } from '@shared/fights/creatures/bestiary'
import { readImport } from '@shared/papers/interchange/read-import'
import { packLines } from '@shared/papers/interchange/share/pack-words'
import { writeExport } from '@shared/papers/interchange/write-export'
import { playersState } from '@shared/papers/players/state'
import { savedForm } from '@shared/records/campaign'
import { Pack } from '@shared/records/packs'
import { eventTable } from '@shared/sea/hazards/event-table'
import { designsOnOffer } from '@shared/ships/designs/designs'
import { Game, inPort } from '../support/table'

const PRICE = 'repairs.dockyard.pricePerHp'
const hull = (hp) => [{ id: 'hull', kind: 'hull', name: 'Hull', ac: 15, hp }]
const HARPOON = {
  ...{ name: 'Harpoon Gun', ac: 15, hp: 30, toHit: 7, range: 60, longRange: 240, damage: '2d10' },
  ...{ damageType: 'piercing', actions: 2, price: 30_000, lb: 200, shot: { ball: 'harpoon', powderLb: 0 } },
}
const NORTH = {
  id: 'north',
  title: 'North',
  designs: { whaler: { name: 'Whaler', components: hull(250) }, cog: { name: 'Cog', components: hull(111) } },
  weapons: { 'harpoon-gun': HARPOON },
  items: {
    harpoon: { name: 'Harpoon', kind: 'shot', price: 200, lb: 10 },
    oil: { name: 'Oil', kind: 'trade-good', price: 50, lb: 1 },
  },
  modifications: {
    prow: {
      name: 'Ice Prow',
      text: 'Iron on oak.',
      price: 10_000,
      effects: [{ kind: 'hp', target: 'hull', amount: 50 }],
    },
  },
  hazards: { ice: { name: 'Pack Ice', damageType: 'cold' } },
  events: { frost: { name: 'Frostbite' } },
  creatures: { walrus: { name: 'Walrus', ac: 9, hp: 22 } },
  numbers: { [PRICE]: 1500 },
}

const fileOf = (pack) => ({ format: 'shared-from-harbormaster', version: 2, extras: [{ kind: 'pack', pack }] })
function add(game, file) {
  importAll(game.campaign, readImport(file, 'north.json'))
  return game
}
const northern = () => add(inPort('Cog'), fileOf(NORTH))
const reopened = (game) => checkedCampaign(JSON.parse(JSON.stringify(savedForm(game.campaign))), 'it').state
const saved = (game, cover?) => JSON.parse(writeExport(game.state, { format: 'pack', cover }, 0).text)
const designs = (game) => designsOnOffer(game.state, game.rules).map(({ name }) => name)

describe('a pack', () => {
  test('brings its designs, weapons, goods, modifications, hazards, events, creatures and numbers', () => {
    const game = northern()
      .run('ship.add', { name: 'Tern', design: 'Whaler' })
      .gull('mod.install', { mod: 'Ice Prow' })
      .gull('weapon.buy', { weapon: 'Harpoon Gun' })
      .gull('store.buy', { item: 'Harpoon', quantity: 5 })
    expect([game.hp('Hull', 'Tern'), game.hp('Hull'), game.chest()]).toEqual([250, 350, -41_000])
    expect(JSON.stringify(game.block())).toContain('Iron on oak.')
    game.damage('Hull', 20).gull('repair', { method: 'dockyard' })
    expect(game.chest()).toBe(-41_000 - 20 * 1500)
    expect(game.gull('hazard.face', { hazard: 'Pack Ice' }).lastLine.summary).toContain('Pack Ice')
    expect(eventTable(game.state, game.rules).at(-1).name).toBe('Frostbite')
    expect(findCreature(game.state, game.rules, 'Walrus').hp).toBe(22)
    expect(reopened(game)).toEqual(game.state)
  })

  test('goes off without changing a ship, and comes back', () => {
    const game = northern().gull('mod.install', { mod: 'Ice Prow' }).run('rulebook.set', { book: 'North', on: false })
    expect([game.hp('Hull'), game.rules.repairs.dockyard.pricePerHp]).toEqual([350, 1000])
    expect(game.refusal('ship.add', { name: 'Tern', design: 'Whaler' })).toContain('comes from North, which is off')
    expect(eventTable(game.state, game.rules)).toHaveLength(5)
    expect(designs(game.run('rulebook.set', { book: 'north', on: true }))).toContain('Whaler')
  })

  test("gives way to the GM's house rules, even one that restores the book's number", () => {
    const game = northern().run('rule.set', { rule: PRICE, value: '10 gp' })
    expect(game.rules.repairs.dockyard.pricePerHp).toBe(1000)
    expect(game.run('rule.set', { rule: PRICE, value: null }).rules.repairs.dockyard.pricePerHp).toBe(1500)
  })

  test('can turn on a procedure of a book that is off', () => {
    const game = add(
      new Game().run('rulebook.set', { book: 'tairos', on: false }),
      fileOf({ ...NORTH, procedures: ['morale'] }),
    )
    expect(game.rules.inUse.procedures).toContain('morale')
    expect(game.rules.inUse.procedures).not.toContain('upkeep')
  })

  test('keeps its hazards, creatures and unfitted modifications from the players', () => {
    expect(JSON.stringify(playersState(northern().state))).not.toMatch(/Pack Ice|Frostbite|Walrus|Whaler|Ice Prow/)
  })
})

describe('a shared name', () => {
  test('keeps its meaning, and the bracket goes when only one is on offer', () => {
    const game = northern().run('ship.add', { name: 'Tern', design: 'Cog (North)' })
    expect([game.hp('Hull'), game.hp('Hull', 'Tern')]).toEqual([300, 111])
    expect(designs(game).filter((name) => name.startsWith('Cog'))).toEqual(['Cog', 'Cog (North)'])
    game.run('rulebook.set', { book: 'naval-combat', on: false })
    expect(designs(game).filter((name) => name.startsWith('Cog'))).toEqual(['Cog'])
  })

  test.each(['Ice Prow', 'Arcane Artillery'])("is the GM's own to take: %s", (name) => {
    const game = northern().run('mod.define', { name, price: '1 gp' }).gull('mod.install', { mod: name })
    expect(game.chest()).toBe(-100)
  })
})

describe('an update', () => {
  const bare = {
    id: 'north',
    title: 'North',
    version: 2,
    designs: { whaler: { name: 'Whaler', components: hull(260) } },
  }

  test('gives a changed price in coins', () => {
    const dearer = Pack.parse({ ...NORTH, items: { oil: { ...NORTH.items.oil, price: 7000 } } })
    const oil = packLines(dearer, northern().state.ruleChoices.packs[0]).find(({ name }) => name === 'Oil')
    expect(oil.details).toEqual([expect.stringMatching(/^Price: from 5\ssp to 70\sgp$/)])
  })

  test('shows what differs, and changes new ships only', () => {
    const game = northern().run('ship.add', { name: 'Tern', design: 'Whaler' })
    expect(packLines(Pack.parse(bare), game.state.ruleChoices.packs[0]).slice(0, 2)).toEqual([
      { noun: 'design', name: 'Whaler', change: 'Changed', details: ['Hull, HP: from 250 to 260'] },
      { noun: 'design', name: 'Cog', change: 'Removed' },
    ])
    add(game, fileOf(bare)).run('ship.add', { name: 'Auk', design: 'Whaler' })
    expect([game.hp('Hull', 'Tern'), game.hp('Hull', 'Auk'), game.state.ruleChoices.packs.length]).toEqual([
      250, 260, 1,
    ])
  })

  test('keeps what is in use, but no longer offers it', () => {
    const game = northern()
      .gull('store.buy', { item: 'Oil', quantity: 4 })
      .gull('weapon.buy', { weapon: 'Harpoon Gun' })
    game.gull('voyage.plan', { route: [{ miles: 100, heading: 'N', hazard: { name: 'Pack Ice' } }] })
    add(game, fileOf(bare))
    expect(game.state.ruleChoices.packs[0].retired).toEqual([
      'weapons.harpoon-gun',
      'items.harpoon',
      'items.oil',
      'hazards.ice',
    ])
    expect(game.refusal('store.buy', { ship: 'Gull', item: 'Oil', quantity: 1 })).toBe('Oil is no longer in North.')
    expect(game.gull('store.sell', { item: 'Oil', quantity: 4 }).ship().stores).toEqual([])
    expect(reopened(game)).toEqual(game.state)
  })

  test('a pack can be removed only while nothing uses it', () => {
    const used = northern().gull('mod.install', { mod: 'Ice Prow' })
    expect(used.refusal('pack.remove', { pack: 'North' })).toBe(
      'This campaign uses Ice Prow, from North. Turn the pack off instead.',
    )
    expect(northern().run('pack.remove', { pack: 'North' }).state.ruleChoices.packs).toEqual([])
  })
})

describe('saving a pack', () => {
  const author = () =>
    inPort('Cog')
      .run('mod.define', { name: 'Eel Turret', price: '7 gp' })
      .run('hazard.define', { name: 'Maelstrom' })
      .run('rule.set', { rule: PRICE, value: '12 gp' })

  test('carries what the GM made to another campaign, and no ship', () => {
    const file = saved(author())
    expect(file.extras[0].pack.version).toBe('1970-01-01 00:00')
    expect(JSON.stringify(file)).not.toContain('Gull')
    const game = add(inPort('Cog'), file).gull('mod.install', { mod: 'Eel Turret' })
    expect([game.chest(), game.rules.repairs.dockyard.pricePerHp, game.state.modifications]).toEqual([-700, 1200, {}])
  })

  test('leaves out what is unticked, and refuses to be empty', () => {
    const cover = { title: 'Saltmarsh', credit: '', brings: '', without: ['hazards'] }
    expect(saved(author(), cover).extras[0].pack).toMatchObject({
      id: 'saltmarsh-pack',
      hazards: expect.toSatisfy((all) => !all.maelstrom),
    })
    expect(() => saved(new Game())).toThrow('There is nothing to put in the pack.')
  })

  test('takes any title and names', () => {
    const name = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 70 }).map((text) => `x${text}`)
    fc.assert(
      fc.property(name, name, (title, own) => {
        const game = new Game().run('hazard.define', { name: own }).run('hazard.define', { name: `${own}!` })
        const file = saved(game, { title, credit: '', brings: '', without: [] })
        const { packs } = add(add(new Game(), file), file).state.ruleChoices
        expect(packs.map(({ hazards }) => Object.keys(hazards).length)).toEqual([2])
      }),
      { seed: 17, numRuns: 25 },
    )
  })

  test('shared house rules bring the packs and choices that they rest on', () => {
    const from = northern()
      .run('rule.set', { rule: PRICE, value: '10 gp' })
      .run('rulebook.choose', { book: 'saltmarsh', gunpowder: false })
    const to = add(new Game(), JSON.parse(writeExport(from.state, { format: 'house-rules' }, 0).text))
    expect(to.rules).toEqual(from.rules)
  })
})

describe('a bad pack', () => {
  test.each([
    [{ title: '' }, 'pack.title'],
    [{ modifications: { m: { name: 'M', effects: [{ kind: 'luck' }] } } }, 'pack.modifications.m.effects.0.kind'],
    [{ id: 'saltmarsh' }, 'pack.id'],
    [{ procedures: ['flying'] }, 'pack.procedures.0'],
    [{ numbers: { 'no.such': 1 } }, 'pack.numbers.no.such'],
    [{ numbers: { [PRICE]: -5 } }, `pack.numbers.${PRICE}`],
    [{ items: {} }, 'pack.weapons.harpoon-gun.shot.ball'],
    [{ weapons: { gun: { ...HARPOON, damage: 'lots' } } }, 'pack.weapons.gun.damage'],
    [{ weapons: { gun: { ...HARPOON, range: 999 } } }, 'pack.weapons.gun.range'],
    [{ events: { a: { name: 'Fog' }, b: { name: 'fog' } } }, 'pack.events.b.name'],
    [{ designs: { 'Big Ship': { name: 'Big' } } }, 'pack.designs.Big Ship'],
  ])('is refused by field: %j', (wrong, field) => {
    expect(attempt(() => readImport(fileOf({ ...NORTH, ...wrong }), 'north.json'))).toMatchObject({
      message: expect.stringContaining(`"${field}"`),
    })
  })

  test('changes nothing when its numbers are out of order', () => {
    const game = northern()
    const before = game.state
    expect(() => add(game, fileOf({ ...NORTH, numbers: { 'weapons.ballista.range': 9999 } }))).toThrow(
      'cannot be 9,999',
    )
    expect(game.state).toBe(before)
  })
})
