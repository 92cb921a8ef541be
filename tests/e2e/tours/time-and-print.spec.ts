import { LAYOUTS } from '@shared/papers/print/layouts'
import { crowdedBooks } from './crowded-books'
import { expect, test } from './tour'

test('the log, the calendar and an advance', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  await tour.open(crowdedBooks())
  await gm.go('Log')
  await tour.look('Log')
  await page.getByRole('button', { name: /^30 days passed/ }).click()
  await tour.look('Log: an advance')
  await gm.choose('Kind of line', 'Your notes')
  await tour.look('Log: a note')
  for (const button of ['Edit', 'Mark game night', 'Since last game']) {
    await gm.press(button)
    await tour.lookAtDialog(`Log: ${button}`)
  }

  await gm.go('Campaign')
  await gm.follow('Calendar')
  await tour.look('Calendar')
  for (const [button, label] of Object.entries({
    'Set the date': 'Today is',
    'Change the start date': 'The campaign began on',
  })) {
    await gm.press(button)
    await gm.type(label, 'Midsummer 1492')
    await tour.lookAtDialog(button)
  }
  await gm.press('Add festival')
  await tour.look('Calendar: changed')
  await gm.menu('Start from…', 'Greyhawk')
  await tour.look('Calendar: another')
  await gm.press('Cancel')

  await gm.press('Advance time')
  await gm.type('Days', '60')
  await expect(gm.dialog.getByRole('heading', { name: /^60 days/ })).toBeVisible()
  await tour.look('Advance time')
  const chests = gm.dialog.getByRole('table').locator('tbody tr')
  await expect(chests).toHaveCount(20)
  await gm.dialog.getByRole('button', { name: /^Show more/ }).click()
  await expect(chests.nth(20)).toBeVisible()
  await gm.type('Days', '3')
  await gm.press('Advance', gm.dialog)
  await page.getByRole('dialog', { name: '3 days passed' }).waitFor()
  await tour.lookAtDialog('Digest')
})

test('the Print screen', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  const drawn = () =>
    expect(page.getByRole('img', { name: 'Page 1', exact: true }).last()).toHaveAttribute('aria-busy', 'false')
  await tour.open(crowdedBooks())
  await gm.go('Print')
  await drawn()
  await tour.look('Print')
  await page.getByRole('checkbox', { name: 'All ships' }).uncheck()
  await tour.look('Print: no ships')
  await page.getByRole('checkbox', { name: 'The Red Corsairs' }).check()
  await gm.press('Presets')
  await gm.type('Save the current choices as', 'Cards for the enemy squadron')
  await gm.confirm('Save preset')
  await gm.press('Presets')
  await tour.lookAtDialog('Presets')
  await gm.press('Save PNG…')
  await gm.dialog.getByRole('img').waitFor()
  await tour.lookAtDialog('Save as a picture')

  await gm.choose('Layout', LAYOUTS.statement.label)
  await tour.look('Print: a subject')
  await page.getByRole('button', { name: 'Options' }).click()
  for (const { label } of [LAYOUTS.poker, LAYOUTS.ledger]) {
    await gm.choose('Layout', label)
    await tour.look(`Print: options of ${label}`)
  }
})
