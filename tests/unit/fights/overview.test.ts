import { expect, test } from 'vitest'
import { encountersOverview } from '@shared/fights/encounters/overview'
import { duel } from './battle'

test.each([
  ['struck', 'Surrendered', 'Struck'],
  ['escaped', 'Escaped', 'Away'],
])('a ship that has %s is "%s" on screen, and "%s" for programs', (exit, label, code) => {
  const game = duel().start().set('Foe', { exit })
  expect(game.tags('Foe')).toEqual([label])
  expect(encountersOverview(game.state)).toMatchObject([{ combatants: [{}, { name: 'Foe', conditions: [code] }] }])
})
