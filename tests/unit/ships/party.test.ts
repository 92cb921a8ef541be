import { describe, expect, test } from 'vitest'
import { importCharacters } from '@shared/campaign/import-characters'
import { readCharacters } from '@shared/papers/interchange/foundry/character'
import { personNamed } from '@shared/ships/crew/add-party'
import { readRoles } from '@shared/ships/crew/party-rows'
import { postWords } from '@shared/ships/crew/people'
import { atSea, Game } from '../support/table'

const person = (game, name) => personNamed(game.state, name)
const post = (game, name) => String(postWords(game.state, person(game, name).id))

describe('adding the party', () => {
  const people = [
    { name: 'Ada', level: 5, role: 'captain', ac: 16, hp: 44 },
    { name: 'Bo', isPlayerCharacter: false },
  ]

  test('is one change, and everyone is a player character unless told', () => {
    const game = atSea('Keelboat').gull('party.add', { people })
    expect(game.lastLine.summary).toBe('Added Ada and Bo.')
    expect(person(game, 'Ada')).toMatchObject({ level: 5, ac: 16, hp: 44, isPlayerCharacter: true })
    expect(person(game, 'Bo')).toMatchObject({ ac: null, hp: null, isPlayerCharacter: false })
    expect([post(game, 'Ada'), post(game, 'Bo')]).toEqual(['captain of Gull', 'aboard Gull'])
  })

  test('people take the places of sailors once the crew is full, and only when they come aboard', () => {
    const game = atSea('Sailing Ship')
    const full = game.ship().design.crew
    game.gull('crew.set', { count: full - 1 }).gull('party.add', { people })
    expect(game.ship().crew.hands).toBe(full - 2)
    expect(game.gull('party.add', { people }).ship().crew.hands).toBe(full - 2)
  })

  test('a pilot gets the proficiency that the role requires, and a cook gets none', () => {
    const crew = [
      { name: 'Ada', also: ['pilot'] },
      { name: 'Bo', role: 'cook' },
    ]
    const game = atSea('Keelboat').gull('party.add', { people: crew })
    expect(crew.map(({ name }) => person(game, name).proficiencies)).toEqual([['water vehicles'], []])
  })

  test('someone who is already there keeps all that is not given, and moves only for a role', () => {
    const game = atSea('Keelboat').gull('party.add', { people }).run('ship.add', { name: 'Tern', design: 'Keelboat' })
    game.run('party.add', {
      ship: 'Tern',
      people: [
        { name: 'ada', hp: 52 },
        { name: 'Bo', role: 'cook' },
      ],
    })
    expect(person(game, 'Ada')).toMatchObject({ name: 'Ada', level: 5, ac: 16, hp: 52 })
    expect(person(game, 'Bo').isPlayerCharacter).toBe(false)
    expect([post(game, 'Ada'), post(game, 'Bo')]).toEqual(['captain of Gull', 'cook of Tern'])
  })

  test("an unrevealed ship's officers stay secret", () => {
    const game = new Game()
      .run('fleet.add', { name: 'Reavers', side: 'enemy' })
      .run('ship.add', { name: 'Gull', design: 'Keelboat', fleet: 'Reavers' })
    expect(person(game.gull('party.add', { people }), 'Bo').revealed).toBe(false)
  })

  test('a name given twice is refused, and a deleted person is not changed', () => {
    expect(new Game().refusal('party.add', { people: [{ name: 'Ada' }, { name: 'ADA' }] })).toContain(
      'in the list twice',
    )
    const game = new Game().run('person.add', { name: 'Ada' }).run('person.delete', { person: 'Ada' })
    expect(game.run('party.add', { people: [{ name: 'Ada' }] }).lastLine.summary).toBe('Added Ada.')
  })

  test('a role is typed by the start of any of its words', () => {
    expect(['', 'cap', 'Mate', 'bos, gun', 'Master gunner'].map(readRoles)).toEqual([
      {},
      { role: 'captain', also: [] },
      { role: 'first-mate', also: [] },
      { role: 'bosun', also: ['master-gunner'] },
      { role: null, also: ['master-gunner'] },
    ])
    expect(() => readRoles('c')).toThrow('could be captain or cook')
    expect(() => readRoles('wizard')).toThrow('is not a role')
  })
})

describe('a Foundry character', () => {
  const actor = (attributes = {}, more = {}) => ({
    name: 'Ada',
    type: 'character',
    system: {
      abilities: {
        str: { value: 8 },
        dex: { value: 17 },
        con: { value: 12 },
        int: { value: 10 },
        wis: { value: '14' },
        cha: { value: 13 },
      },
      skills: { per: { value: 1 }, prc: { value: 2 }, ath: { value: 0.5 } },
      tools: { navg: { value: 1 } },
      attributes: { ac: { calc: 'default', flat: 12 }, hp: { value: 20, max: null }, ...attributes },
    },
    items: [
      { type: 'class', system: { levels: 3 } },
      { type: 'class', system: { levels: 2 } },
    ],
    ...more,
  })
  const bringIn = (game, data) => importCharacters(game.campaign, readCharacters(data, 'ada.json'))

  test('gives level, scores and skills, and leaves the AC and HP that Foundry derives to the GM', () => {
    const game = new Game()
    expect(bringIn(game, actor())).toContain('The file does not give AC or maximum HP')
    expect(person(game, 'Ada')).toMatchObject({
      level: 5,
      ac: null,
      hp: null,
      isPlayerCharacter: true,
      abilities: { str: 8, dex: 17, wis: 14 },
      proficiencies: ['persuasion', 'perception', "navigator's tools"],
      expertise: ['perception'],
    })
  })

  test('gives an AC and a maximum HP that are stored', () => {
    const [{ person, notes }] = readCharacters(
      actor({ ac: { calc: 'flat', flat: 15 }, hp: { value: 3, max: 38 } }),
      'ada.json',
    )
    expect([person.ac, person.hp, notes]).toEqual([15, 38, []])
  })

  test('imported again, keeps what the GM typed', () => {
    const game = atSea('Keelboat').gull('person.add', {
      name: 'Ada',
      role: 'captain',
      ac: 16,
      proficiencies: ['water vehicles'],
    })
    expect(bringIn(game, [actor()])).toContain('Updated Ada')
    expect(person(game, 'Ada')).toMatchObject({
      level: 5,
      ac: 16,
      proficiencies: expect.arrayContaining(['water vehicles', 'persuasion']),
    })
    expect(post(game, 'Ada')).toBe('captain of Gull')
  })

  test('says when an effect changes a score, and is refused from another game system', () => {
    const effects = [{ changes: [{ key: 'system.abilities.str.value', value: '19' }] }]
    expect(bringIn(new Game(), actor({}, { effects }))).toContain('An item or effect changes STR')
    expect(() => bringIn(new Game(), actor({}, { _stats: { systemId: 'pf2e' } }))).toThrow('"pf2e"')
  })
})
