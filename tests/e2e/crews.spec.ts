import { expect, test } from './app'
import { gmAt } from './gm'

async function openSample({ page }) {
  await page.getByRole('button', { name: 'Try the sample' }).click()
  return gmAt(page)
}

test('a GM names an officer, answers for casualties, and meets a mutiny as the days pass', async ({ app }) => {
  const { page } = app
  const gm = await openSample(app)
  await gm.follow('Sea Wolf')
  await gm.tab('Crew')
  await gm.menu('Choose the captain', 'Someone new…')
  await gm.type('Name', 'Black Ulf')
  await gm.type('Cha', '6')
  await gm.confirm('Add person')
  await expect(page.getByRole('row', { name: /^Captain/ })).toContainText('Black Ulf')

  await gm.press('Add casualties')
  await gm.type('Sailors lost', '4')
  await gm.confirm('Remove sailors')
  await gm.press('Quality −1')
  const quality = page.getByRole('meter', { name: 'Quality' })
  await expect(quality).toHaveAttribute('aria-valuenow', '0')
  await gm.press('Lower quality')
  await expect(quality).toHaveAttribute('aria-valuenow', '-1')

  await gm.go('Harbour')
  await gm.press('Advance time')
  await expect(gm.dialog.getByRole('row', { name: /Kittiwake/ })).toContainText('−157 gp 5 sp')
  await page.getByLabel('With real dice').check()
  await gm.press('Advance')
  await gm.typeDice(2)
  await expect(gm.dialog).toContainText('Sea Wolf: The crew has mutinied.')
  await gm.press('Stop on this day')
  await expect(gm.dialog).toContainText('Kittiwake: Wages and food for 1 day came to 22 gp 5 sp.')
  await expect(gm.dialog).not.toContainText('Sea Wolf')
  await gm.confirm('Done')

  await gm.press('End the mutiny', page.getByRole('region', { name: 'Needs attention' }))
  await gm.typeDice(3)
  await gm.told('rises by 3 to +2')
})

test('a GM changes the calendar, lets three weeks pass, and reads what has changed', async ({ app }) => {
  const { page } = app
  const gm = await openSample(app)
  await gm.go('Campaign')
  await gm.follow('Calendar')
  await gm.menu('Start from…', 'Gregorian')
  await gm.type('Today, in this calendar', 'Feb 20, 1716')
  await gm.press('Use this calendar')
  await gm.told('today is 20 February 1716')

  await gm.press('Advance time')
  await page.getByLabel('3 weeks').check()
  await gm.press('Advance')
  await expect(gm.dialog).toContainText('to 12 March 1716')
  await gm.confirm('Done')

  await gm.go('Log')
  await expect(page.getByRole('button', { name: 'Amend upkeep…' })).toBeVisible()
  await gm.press('Write a note')
  await gm.type('Note', 'The <b>kraken</b> stirs.')
  await gm.confirm('Save')
  await gm.type('Search the log', 'kraken')
  await expect(page.getByRole('group', { name: /The log/ }).getByRole('button')).toHaveText([
    /The <b>kraken<\/b> stirs/,
  ])
  await gm.press('Since last game')
  await expect(gm.dialog).toContainText('24 days, from 17 February 1716')
})

test('a captain who holds shares can be deleted, and her ship still opens', async ({ app }) => {
  const gm = await openSample(app)
  await gm.go('People')
  await gm.press('Delete Isolde Vane')
  await gm.told('Their shares and account stay')
  await gm.go('Harbour')
  await gm.follow("The Gull's Ransom")
  await gm.tab('Crew')
  await expect(app.page.getByRole('row', { name: /^Captain/ })).toContainText('Standard officer')
  await gm.go('Ledger')
  await expect(app.page.getByRole('main')).toContainText('Isolde Vane')
})

test('a campaign starts on a date of its own, and a game night can be unmarked', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await app.answerSave()
  await page.getByRole('button', { name: 'Start a campaign' }).click()
  await gm.type('Name', 'Spanish Main')
  await gm.choose('Calendar', 'Gregorian')
  await gm.type('Start date', '29 February 1700')
  await gm.press('Choose where to save it…')
  await expect(gm.dialog).toContainText('February has 28 days in 1700')
  await gm.type('Start date', '29 feb 1704')
  await gm.confirm('Choose where to save it…')
  await gm.told('today is 29 February 1704')

  await gm.go('Log')
  await gm.press('Mark game night')
  await gm.confirm('Add the mark')
  const since = page.getByRole('button', { name: 'Since last game' })
  await expect(since).toBeVisible()
  await gm.press('Remove the mark')
  await expect(since).toBeHidden()
})

test("a campaign with the GM's own calendar opens at it", async ({ app }) => {
  const gm = gmAt(app.page)
  await app.answerSave()
  await app.page.getByRole('button', { name: 'Start a campaign' }).click()
  await gm.type('Name', 'Tairos')
  await gm.choose('Calendar', 'Your own')
  await gm.confirm('Choose where to save it…')
  await expect(app.page.getByRole('region', { name: 'The year' })).toBeVisible()
})
