import { startCampaign } from '../gm'
import { crowdedCampaign, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

async function lookAtEachScreen(page, tour, campaign) {
  for (const link of await page.getByRole('navigation', { name: 'Screens' }).getByRole('link').all()) {
    await link.click()
    await expect(link).toHaveClass(/here/)
    await tour.lookAtPages(`${campaign}: ${await link.innerText()}`)
  }
}

test('every screen of an empty campaign', async ({ app, tour }) => {
  await tour.look('Welcome')
  await startCampaign(app, 'The Teeth')
  await lookAtEachScreen(app.page, tour, 'Empty')
})

test('every screen of a crowded campaign', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  await tour.open(crowdedCampaign())
  await gm.find(LONG_SHIP)
  await gm.item('Hull').waitFor()
  await tour.lookAtPages('Crowded: Ship')
  await lookAtEachScreen(page, tour, 'Crowded')
  for (const [screen, link] of [
    ['Harbour', 'Add a ship'],
    ['Harbour', 'Import'],
    ['Designs', 'Copy'],
  ]) {
    await gm.go(screen)
    await gm.follow(link)
    await tour.lookAtPages(`Crowded: ${link}`)
  }
  for (const [screen, name] of [
    ['Voyages', /^Through the Teeth/],
    ['Encounters', /^Ambush off the Teeth/],
  ] as const) {
    await gm.go(screen)
    await page.getByRole('link', { name }).first().click()
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible()
    await tour.lookAtPages(`Crowded: one of ${screen}`)
  }
  for (const dialog of ['palette', 'manual']) {
    await app.menu(dialog)
    await tour.lookAtDialog(dialog)
  }
})
