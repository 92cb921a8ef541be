import { openBoarding } from '../boarding-party'
import { startCampaign } from '../gm'
import { test } from './tour'

test('a boarding', async ({ app, tour }) => {
  const gm = await startCampaign(app, 'Boarding')
  const counter = await openBoarding(app, gm)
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
