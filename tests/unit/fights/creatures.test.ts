import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bestiaryOf } from '@shared/fights/creatures/bestiary'
import { creatureBlock } from '@shared/fights/creatures/block'
import { difficultyOf } from '@shared/fights/creatures/difficulty'
import { everyone, fightOf, named } from '@shared/fights/encounters/fight'
import { creaturePages } from '@shared/papers/print/layouts/creature-blocks'
import { playersView } from '@shared/papers/players/view'
import { Creature } from '@shared/records/encounters'
import { upgradeCreatures } from '@shared/records/format-1/creatures'
import { duel } from './battle'

const names = (game) => named(game.fight).map(({ name }) => name)
const add = (game, creature, fields = {}) => game.run('encounter.creature', { creature, ...fields })

function ambush(levels = [4, 4, 4, 4, 4]) {
  const game = duel()
  for (const [place, level] of levels.entries())
    game.gull('person.add', { name: `Hero ${place}`, level, isPlayerCharacter: true })
  return add(add(game, 'Pirate', { count: 8, aboard: 'Foe' }), 'Bandit Captain')
}

describe('the bestiary', () => {
  test('has 48 creatures, each with an attack and a CR', () => {
    const game = duel()
    const all = bestiaryOf(game.state, game.rules)
    expect(all).toHaveLength(48)
    expect(all.filter(({ attacks, cr }) => attacks.length === 0 || cr === null)).toEqual([])
    expect(
      creatureBlock(
        all.find(({ name }) => name === 'Spy'),
        game.rules,
      ).parts[0].entries[1].text,
    ).toBe('+4 to hit, range 30/120 ft. Hit: 5 (1d6+2) piercing plus 7 (2d6) poison.')
  })

  test('says so when it is off', () => {
    const game = duel().run('rulebook.set', { book: 'bestiary', on: false })
    expect(game.refusal('encounter.creature', { creature: 'Pirate' })).toMatch(/Sea bestiary, which is off/)
  })

  test("uses the GM's creature in place of a built-in one, and an edit leaves encounters alone", () => {
    const game = add(duel().run('creature.add', { name: 'Pirate', ac: 12, hp: 5 }), 'Pirate')
    game.run('creature.edit', { creature: 'Pirate', stats: { name: 'Pirate', ac: 12, hp: 9 } })
    add(game, 'Pirate').run('creature.delete', { creature: 'Pirate' })
    add(game, 'Pirate')
    expect(['Pirate', 'Pirate 2', 'Pirate 3'].map((name) => game.health(name))).toEqual([5, 9, 33])
  })
})

describe('creatures in an encounter', () => {
  test('stand on a ship of their side unless they swim', () => {
    const game = add(add(add(duel(), 'Bandit'), 'Guard', { side: 'ally' }), 'Reef Shark')
    expect([game.who('Bandit').body.aboardId, game.who('Guard').body.aboardId]).toEqual([
      game.who('Foe').id,
      game.who('Gull').id,
    ])
    expect(game.who('Reef Shark')).toMatchObject({ side: 'enemy', speed: 30, body: { kind: 'monster' } })
  })

  test('can climb aboard', () => {
    expect(add(duel(), 'Merrow').set('Merrow', { aboard: 'Gull' }).who('Merrow').body.kind).toBe('character')
  })

  test('never share a name', () => {
    const step = fc.record({
      count: fc.integer({ min: 1, max: 3 }),
      name: fc.constantFrom('Bandit', 'bandit', 'Bandit 2', 'Foe', 'Bandit 2 1'),
    })
    fc.assert(
      fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
        const all = names(steps.reduce((game, fields) => add(game, 'Bandit', fields), duel())).map((name) =>
          name.toLowerCase(),
        )
        expect(new Set(all).size).toBe(all.length)
      }),
      { seed: 1, numRuns: 25 },
    )
  })

  test('are removed as a group, or with their ship', () => {
    expect(names(ambush().run('encounter.remove', { who: 'Pirate 3', group: true }))).toEqual([
      'Gull',
      'Foe',
      'Bandit Captain',
    ])
    expect(names(ambush().run('encounter.remove', { who: 'Foe' }))).toEqual(['Gull'])
  })

  test('stay when a ship of the other side is removed from under them', () => {
    const game = ambush().run('encounter.set', { who: 'Bandit Captain', aboard: 'Gull' })
    expect(names(game.run('encounter.remove', { who: 'Gull' }))).toContain('Bandit Captain')
  })

  test('come with a random ship', () => {
    const rover = { kind: 'pirate', name: 'Rover', hands: 12 }
    expect(names(duel().run('encounter.stranger', rover)).slice(3)).toEqual([
      'Bandit Captain',
      'Bandit 1',
      'Bandit 2',
      'Bandit 3',
    ])
    expect(names(duel().run('encounter.stranger', { ...rover, withCrew: false }))).toHaveLength(3)
    const game = duel().run('ships.roll', { kind: 'navy' })
    game.run('encounter.ship', { ship: Object.keys(game.state.ships).at(-1), side: 'enemy' })
    expect(names(game)).toContain('Guard Captain')
  })

  test('print one stat block for each kind, and another for one that was changed', () => {
    const text = JSON.stringify(creaturePages(ambush().set('Pirate 5', { hp: 50 }).fight))
    expect([...text.matchAll(/"heading","text":"([^"]+)"/g)].map(([, name]) => name)).toEqual([
      'Pirate',
      'Pirate 5',
      'Bandit Captain',
    ])
  })

  test('keep their stats from the players', () => {
    const game = ambush().run('encounter.begin')
    const text = JSON.stringify(playersView(game.campaign, { encounterIds: [game.encounter.id] }).state)
    expect(text).toContain('Pirate 1')
    expect(text).not.toMatch(/Dagger|Panache/)
  })
})

test.each([
  [[4, 4, 4, 4, 4], 'high'],
  [[4, 4, 4, 4], 'over'],
  [[5, 5, 5], 'moderate'],
  [[10, 5], 'low'],
  [[], null],
])('2,050 XP against levels %j is %s, before and after it begins', (levels, rating) => {
  const game = add(ambush(levels), 'Guard', { side: 'ally' })
  expect(difficultyOf(game.fight)).toMatchObject({ xp: 2050, rating })
  expect(difficultyOf(game.run('encounter.begin').fight)).toMatchObject({ xp: 2050, rating })
})

describe('a copy of an encounter', () => {
  const copied = (game) =>
    fightOf(
      game.run('encounter.copy', { encounter: 'Duel', name: 'Again' }).state,
      Object.values(game.state.encounters)[1],
    )
  const withoutIds = (fight) => JSON.stringify(everyone(fight)).replace(/(combatant|ship)-\d+/g, '')

  test('is as it was prepared, after it was fought and closed', () => {
    const game = ambush()
    const before = withoutIds(game.fight)
    game.run('encounter.begin').run('encounter.edit', { depth: 20 })
    for (const who of ['Pirate 1', 'Foe']) game.run('fight.damage', { who, amount: 30 })
    const again = copied(add(game, 'Kraken').run('encounter.end').run('encounter.close'))
    expect(JSON.parse(withoutIds(again))).toEqual(JSON.parse(before))
    expect(again.encounter).toMatchObject({ stage: 'prepared', depth: null })
  })

  test('leaves out a ship that was deleted, and those aboard her', () => {
    const game = add(duel(), 'Guard', { aboard: 'Gull' }).gull('ship.delete')
    expect(named(copied(game)).map(({ name }) => name)).toEqual(['Foe'])
  })
})

test("a format 1 monster's attack and Dexterity are kept", () => {
  const body = { kind: 'monster', name: 'Eel', dexterity: -2, attack: { toHit: 4, damage: '2d6', times: 3 } }
  upgradeCreatures({ state: { encounters: { one: { combatants: { eel: { body } } } } } })
  expect(Creature.parse(body)).toMatchObject({
    abilities: { dex: 6 },
    attacksPerTurn: 3,
    attacks: [{ toHit: 4, damage: '2d6', times: 3 }],
  })
})
