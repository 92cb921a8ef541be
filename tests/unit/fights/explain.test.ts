import { expect, test } from 'vitest'
import { helmFigures, seasFigure, sightFigure } from '@shared/fights/encounters/explain'
import { gunRows } from '@shared/fights/gunnery/gun-rows'
import { oddsFacts, stretchWords } from '@shared/fights/odds/words'
import { officerOffers } from '@shared/fights/officers/offers'
import { duel } from './battle'

const helm = (game, turn = 0) => helmFigures(game.fight, game.who(), turn)

test('her speed names her damage, the wind and what holds over her', () => {
  const game = duel({ design: 'Sailing Ship', ship: { stockOfficers: true }, setting: { weather: { toward: 'N' } } })
  game
    .start()
    .run('fight.damage', { component: 'Sails', amount: 25 })
    .run('fight.full-speed', { rolls: { speed: [2] } })
  expect(helm(game).speed).toEqual({
    words: '65 ft.',
    why: '65 ft.: 45 by her Sails, −5 for damage or too few crew, +15 for the wind, +10 for current effects',
  })
  expect(helm(duel({ gull: { speed: 45 } })).speed.why).toBe('45 ft.: 45 as set for this wind')
})

test('her run names her velocity, her turn and what she has run, or what holds her', () => {
  const game = duel().start()
  expect(helm(game).run).toEqual({ words: '15 to 30 ft.', why: expect.stringContaining('2 × her velocity of 30') })
  expect(helm(game, 90).run).toEqual({ words: 'up to 15 ft.', why: expect.stringContaining('cuts both limits to 50%') })
  expect(helm(game.run('fight.move', { feet: 20 })).run.why).toContain('Minus the 20 ft. already moved this turn.')
  expect(helm(game.set('Gull', { aground: true })).run.why).toMatch(/^Gull is aground/)
})

test('sight and the seas name the weather, unless the GM set them', () => {
  const weather = { wind: 'strong', rain: 'light' }
  const both = ({ fight }) => [sightFigure(fight), seasFigure(fight)]
  expect(both(duel({ setting: { weather } }))).toEqual([
    { words: '1 mile', why: 'How far a ship can be seen in rain' },
    { words: 'rough, DC 15 to turn', why: 'A strong wind makes the seas rough' },
  ])
  expect(both(duel({ setting: { weather: { wind: 'strong' } } }))[0].why).toMatch(/in rough seas$/)
  expect(both(duel({ setting: { weather, visibility: 300, roughSeas: false } }))).toEqual([
    { words: '300 ft.', why: '' },
    { words: 'not rough', why: '' },
  ])
})

test("an attack names her refits and the other pilot's skill", () => {
  const game = duel({ guns: [['24-pounder']] })
  const why = () => gunRows(game.fight, game.who(), game.ship(), game.who('Foe'), {})[0].why
  expect(why()).toBe('')
  game.gull('mod.install', { mod: 'improved-munitions', weapon: '24-Pounder', free: true })
  game.run('rule.set', { rule: 'encounters.velocity.pilotAc.isOn', value: true })
  expect(why()).toBe(
    "AC 12: 8, +4 for her pilot's Dexterity and proficiency. 7d10+2: 6d10, 7d10+2 with Improved Munitions",
  )
})

test("an officer's check names the ability and the training", () => {
  const pilot = { name: 'Ada', role: 'pilot', level: 5, abilities: { dex: 14 }, proficiencies: ['water vehicles'] }
  const game = duel().gull('person.add', pilot)
  expect(officerOffers(game.state, game.ship(), game.rules, null)[0].why).toBe('+2 Dex, +3 water vehicles')
})

test('the odds say what they are the mean of', () => {
  const spread = { mean: 4, low: 4, high: 4 }
  expect(
    oddsFacts({ trials: 200, rounds: spread, bill: spread, shipLost: 3.5 }, duel().rules).map(({ why }) => why),
  ).toEqual([
    'The average of 200 fights, from the first round within range',
    'The average of 200 fights, at about 1,000 gp for 100 HP',
    'In 7 of 200 fights',
  ])
  expect(
    [
      { from: 1, to: 1 },
      { from: 1, to: 3 },
    ].map(stretchWords),
  ).toEqual(['1 round', '1 to 3 rounds'])
})
