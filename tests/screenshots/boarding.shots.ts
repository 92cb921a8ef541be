import { openBoarding } from '../e2e/boarding-party'
import { startCampaign } from '../e2e/gm'
import { expect, test } from './shoot'

test("a boarding's picture", async ({ app, shoot }) => {
  const gm = await startCampaign(app, 'The Shattered Sea')
  const counter = await openBoarding(app, gm)
  await counter('Bandit 8').click()
  await gm.type('Amount', '7')
  await gm.press('Deal damage')
  await gm.press('End turn')
  for (const next of [2, 3, 4]) {
    await gm.press('Play it for me')
    await expect(counter(`Bandit ${next}`)).toHaveAttribute('aria-current', 'true')
  }
  await shoot('boarding')
})
