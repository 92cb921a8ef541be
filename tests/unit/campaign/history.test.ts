import { describe, expect, test } from 'vitest'
import { naming, say, withCapital } from '@shared/basics/text/say'
import { storyRows } from '@shared/papers/news/story'
import { nameFinder } from '@shared/records/format-1/names'
import { atSea, inPort, withTern } from '../support/table'

const idOf = (game, kind, name) => Object.values<{ id; name }>(game.state[kind]).find((one) => one.name === name).id

test('a sentence collects the ids of the things in it, and of the sentences in it', () => {
  const [gull, ada] = [
    { id: 'ship-1', name: 'Gull' },
    { id: 'owner-2', name: 'ada' },
  ]
  const sentence = say`${withCapital(ada)} sold ${say`${2} shares in ${gull}`} to ${naming('the crew of Gull', [gull, null])}.`
  expect(sentence).toMatchObject({
    text: 'Ada sold 2 shares in Gull to the crew of Gull.',
    mentions: ['owner-2', 'ship-1'],
  })
})

test('a sale of shares records whom its line, its entry and its deed name', () => {
  const game = inPort('Cog', { owners: { Ada: 3 } }).gull('shares.transfer', {
    from: 'Ada',
    to: 'Bo',
    shares: 1,
    price: 5,
  })
  const [gull, ada, bo] = [game.ship().id, idOf(game, 'owners', 'Ada'), idOf(game, 'owners', 'Bo')]
  expect(game.lastLine).toMatchObject({ isStory: true, mentions: [ada, gull, bo] })
  expect(game.campaign.ledger.at(-1).mentions).toEqual([gull])
  expect(game.ship().title.at(-1).mentions).toEqual([ada, bo])
})

test("the news and the entries of a loan's instalment name the lender, and a reversal keeps the names", () => {
  const game = withTern(inPort('Cog')).run('loan.add', {
    borrower: 'Gull',
    lender: 'Tern',
    amount: 100,
    instalment: 10,
  })
  const both = [game.ship().id, game.ship('Tern').id]
  expect(game.run('log.reverse', { line: -1 }).campaign.ledger.at(-1).mentions).toEqual(both)
  game
    .run('loan.add', { borrower: 'Gull', lender: 'Tern', amount: 100, instalment: 10 })
    .run('time.advance', { days: 31 })
  expect(game.campaign.ledger.findLast(({ category }) => category === 'loan').mentions).toEqual(both)
  expect(game.lastLine.papers.digest.sums.find(({ text }) => text.includes('loan from Tern')).mentions).toEqual(both)
})

describe('the story', () => {
  function played() {
    const game = atSea('Brig')
      .gull('ship.rename', { name: 'Gull' })
      .gull('voyage.plan', { name: 'Out', miles: 900, heading: 'E' })
    game
      .gull('voyage.sail', { skipChecks: true })
      .run('ledger.add', { to: 'Gull', amount: 5 })
      .gull('voyage.sail', { skipChecks: true })
    return game.gull('encounter.example', { example: 'kraken' })
  }
  const shown = (game, ...open) =>
    storyRows(game.state, game.campaign.log, new Set(open)).map(({ line, episode, isInside }) =>
      episode ? `${episode.kind} of ${episode.lines.length}` : `${isInside ? '  ' : ''}${line.type}`,
    )

  test('leaves out the working and a fight that is only prepared, and folds a voyage into one row', () => {
    expect(shown(played())).toEqual(['Voyage of 2', 'ledger.add', 'ship.add'])
  })

  test('opens a fight to show all of its lines', () => {
    const game = played().run('encounter.begin').run('fight.initiative').run('fight.next')
    const rows = shown(game, Object.keys(game.state.encounters)[0])
    expect(rows[0]).toMatch(/^Fight of/)
    expect(rows.slice(1, 4)).toEqual(['  fight.next', '  fight.initiative', '  encounter.begin'])
    expect(rows.slice(-3)).toEqual(['Voyage of 2', 'ledger.add', 'ship.add'])
  })
})

describe('history from format 1', () => {
  test('is traced by every name that a thing has had, and by whole names only', () => {
    const line = (type, summary, details = []) => ({ type, summary, details })
    const idsIn = nameFinder({
      state: {
        ships: { a: { id: 'a', name: 'Shrike (II)' }, b: { id: 'b', name: 'Gull' }, c: { id: 'c', name: 'Gull 2' } },
        people: { p: { id: 'p', name: 'Vex' } },
      },
      log: [
        line('ship.rename', 'Renamed Nightjar to Road to Ruin.'),
        line('ship.rename', 'Renamed Road to Ruin to Shrike (II).'),
        line('person.edit', 'Changed Vex, ashore.', ['Renamed from The stranger.']),
      ],
    })
    expect(['Bought Nightjar', "Road to Ruin's loan", 'Gull 2 and Gullet', 'The stranger forages.'].map(idsIn)).toEqual(
      [['a'], ['a'], ['c'], ['p']],
    )
  })
})
