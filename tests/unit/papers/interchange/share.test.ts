import { describe, expect, test } from 'vitest'
import { importAll } from '@shared/campaign/import-all'
import { checkedCampaign } from '@shared/campaign/integrity'
import { readImport } from '@shared/papers/interchange/read-import'
import { ruleChanges } from '@shared/papers/interchange/share/rule-changes'
import { writeExport } from '@shared/papers/interchange/write-export'
import { savedForm } from '@shared/records/campaign'
import { allSettings } from '@shared/rulebooks/house-rules/settings'
import { findDesign } from '@shared/ships/designs/designs'
import { atSea, Game, inPort } from '../../support/table'

const shared = (game, request = {}) => JSON.parse(writeExport(game.state, { format: 'share', ...request }, 0).text)

function receiving(file, game = new Game()) {
  importAll(game.campaign, readImport(file, 'shared.json'))
  checkedCampaign(savedForm(game.campaign), 'The campaign')
  return game
}

function veteran() {
  const turret = { kind: 'weapon', name: 'Turret', ac: 15, hp: 40, attack: { damage: '2d6' } }
  return inPort('Warship', { owners: { Ada: 1 }, chest: '90,000 gp' })
    .run('mod.define', { name: 'Eel Turret', price: '5 gp', effects: [{ kind: 'component', component: turret }] })
    .run('mod.define', { name: 'Unused' })
    .run('item.add', { name: 'Eels', lb: 2, price: '1 gp' })
    .gull('mod.install', { mod: 'Eel Turret' })
    .gull('mod.install', { mod: 'Improved Munitions', weapon: 'Turret' })
    .gull('weapon.buy', { weapon: 'Ballista' })
    .gull('store.buy', { item: 'Eels', quantity: 10 })
    .gull('store.buy', { item: 'Raw Repair Material', quantity: 3 })
    .run('person.add', { name: 'Marl', ship: 'Gull', role: 'captain' })
    .gull('crew.set', { count: 30, quality: 6, morale: -1 })
    .damage('Turret', 15)
    .damage('Ballista 3', 10)
    .damage('Hull', 120)
}

const figures = (game, name) => {
  const { parts, pace, cargo, manning } = game.figures(name)
  return { parts: parts.map(({ id: _id, ...part }) => part), pace, cargo, manning }
}

describe('a shared ship', () => {
  test('arrives as she stood, in one step, with only the modifications and goods that she needs', () => {
    const game = receiving(shared(veteran()))
    expect(figures(game)).toEqual(figures(veteran()))
    expect(game.ship()).toMatchObject({ crew: { quality: 6, morale: -1, berths: [] }, holdings: [], portId: null })
    expect([game.chest(), game.campaign.log.length]).toEqual([0, 1])
    expect([game.state.modifications, game.state.items, game.state.designs].map(Object.values)).toMatchObject([
      [{ name: 'Eel Turret', price: 500 }],
      [{ name: 'Eels', price: 100 }],
      [],
    ])
    expect(game.refusal('mod.install', { ship: 'Gull', mod: 'Eel Turret', free: true })).toContain('already has')
  })

  test('uses what the campaign has already, and never changes a different thing of the same name', () => {
    expect(Object.keys(receiving(shared(veteran()), veteran()).state.modifications)).toHaveLength(2)
    const other = new Game().run('mod.define', { name: 'Eel Turret' }).run('item.add', { name: 'Eels', lb: 90 })
    const { state } = receiving(shared(veteran()), other)
    expect(Object.values(state.modifications).map(({ name }) => name)).toEqual(['Eel Turret', 'Eel Turret 2'])
    expect(other.ship().stores[0]).toMatchObject({ name: 'Eels 2', lb: 2 })
  })

  test('keeps no id that this campaign could hand out again', () => {
    const game = receiving(shared(veteran()))
    for (let bought = 0; bought < 12; bought++) game.gull('weapon.buy', { weapon: 'Ballista', free: true })
    const ids = game.figures().parts.map(({ id }) => id)
    expect(new Set(ids).size).toBe(ids.length)
  })

  test('cannot bring more damage than she can take', () => {
    const file = shared(atSea('Keelboat'))
    file.ships[0].damage = { hull: 9999, mast: 5 }
    expect(receiving(file).ship()).toMatchObject({ damage: { hull: 100 }, fate: 'sinking' })
  })

  test.each([
    [(file) => (file.version = 3), /shared from a newer Harbormaster/],
    [(file) => (file.ships[0].design.crew = -1), /shared.json, ship 1: "design.crew" must be at least 0/],
    [(file) => (file.ships[0].coin = 5), /has no field called "coin"/],
    [(file) => (file.ships[0].fittings[0].effects[0].component.kind = 'hull'), /second hull/],
  ])('is checked like any input (%#)', (spoil, cause) => {
    const file = shared(veteran())
    spoil(file)
    expect(() => receiving(file)).toThrow(cause)
  })
})

test('shared designs arrive with no ships, and only once', () => {
  const { state, rules } = new Game()
  const designs = [{ ...findDesign(state, rules, 'Cog'), crew: 3 }, findDesign(state, rules, 'Sloop')]
  const file = shared(new Game(), { designs })
  const game = receiving(file, receiving(file))
  expect(Object.values(game.state.designs)).toMatchObject([{ name: 'Cog 2', crew: 3 }])
  expect(game.state.ships).toEqual({})
})

describe('shared house rules', () => {
  const [price, other] = allSettings().filter(({ kind }) => kind === 'money')
  const dice = allSettings().find(({ kind }) => kind === 'dice')
  const theirs = () =>
    new Game()
      .run('rule.set', { rule: price.path, value: '12 gp 3 cp' })
      .run('rule.set', { rule: dice.path, value: '7d4' })
      .run('rulebook.set', { book: 'tairos', on: false })
      .run('mod.define', { name: 'Eel Turret' })

  test('are laid over the campaign’s own', () => {
    const file = shared(theirs(), { format: 'house-rules' })
    const mine = new Game().run('rule.set', { rule: other.path, value: '1 gp' })
    expect(
      ruleChanges(mine.state, file.extras[0])
        .map(({ to }) => to)
        .sort(),
    ).toEqual(['12 gp 3 cp', '7d4', 'off'])
    const { state } = receiving(file, mine)
    expect(state.houseRules).toEqual({ [price.path]: 1203, [dice.path]: '7d4', [other.path]: 100 })
    expect([state.booksOff, Object.values(state.modifications)]).toMatchObject([['tairos'], [{ name: 'Eel Turret' }]])
  })

  test('lose only a rule that is unknown or out of range, which is flagged', () => {
    const file = shared(theirs(), { format: 'house-rules' })
    Object.assign(file.extras[0].changes, { [price.path]: -1, 'constructor.prototype.x': 1 })
    expect(readImport(file, 'rules.json').extras[0].findings).toMatchObject([{ kind: 'odd' }, { kind: 'odd' }])
    expect(receiving(file).state.houseRules).toEqual({ [dice.path]: '7d4' })
  })
})
