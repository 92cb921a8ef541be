import { Game } from '../../unit/support/table'
import { boardingCommands, goToDecks } from '../boarding-party'
import { test } from './tour'

test('a boarding', async ({ app, tour }) => {
  const game = new Game()
  for (const { type, ...fields } of boardingCommands()) game.run(type, fields)
  await tour.open(game.campaign)
  const { gm } = tour
  const counter = await goToDecks(app, gm)
  await counter('Bandit 2').click()
  await counter('Bandit 3').click({ modifiers: ['Shift'] })
  await gm.choose('Save for half', 'Dex')
  await tour.look('Boarding, damage')
  await gm.type('Amount', '7')
  await gm.press('Deal damage')
  await gm.press('End turn')
  await gm.press('Play it for me')
  await tour.look('Boarding, attacks')
})
