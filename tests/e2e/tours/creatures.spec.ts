import { crowdedCampaign, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

const AMBUSH = [
  ...['Ada', 'Bo', 'Cy', 'Dee'].map((name) => ({
    type: 'person.add',
    name,
    level: 4,
    isPlayerCharacter: true,
    ship: LONG_SHIP,
  })),
  { type: 'encounter.add', name: 'Wolf ahead', ship: LONG_SHIP },
  { type: 'encounter.stranger', encounter: 'Wolf ahead', design: 'Longship', name: 'Wolf' },
]

test('a captain and eight bandits take under 12 actions, and can be used again', async ({ app, tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign(...AMBUSH))
  await gm.go('Encounters')
  await gm.follow('Wolf ahead')
  const { keyboard } = app.page
  const actions = [
    () => app.page.getByLabel('Creature', { exact: true }).click(),
    () => keyboard.type('Bandit'),
    () => keyboard.press('Tab'),
    () => keyboard.type('8'),
    () => keyboard.press('Enter').then(() => gm.item('Bandit × 8').waitFor()),
    () => keyboard.type('Bandit Captain'),
    () => keyboard.press('Enter'),
  ]
  for (const action of actions) await action()
  expect(actions.length).toBeLessThan(12)
  await expect(gm.item('Bandit Captain')).toContainText('Aboard Wolf')
  await expect(app.page.getByRole('group', { name: 'Difficulty' })).toContainText('650 XP. Low difficulty')
  await app.page.getByRole('group', { name: 'Difficulty' }).scrollIntoViewIfNeeded()
  await tour.look('Prepare: creatures')
  await gm.menu('Add', 'Creatures from the bestiary…')
  await tour.lookAtDialog('Creatures from the bestiary')

  await gm.menu('More for Wolf ahead', 'Copy…')
  await tour.look('Copy an encounter')
  await gm.confirm('Copy')
  await expect(app.page.getByRole('heading', { name: 'Wolf ahead 2', level: 1 })).toBeVisible()
  await gm.press('List Bandit × 8 one by one')
  await gm.press('Change Bandit 3')
  await tour.lookAtDialog('One of the bandits')
})

test('the bestiary, a new creature and a pasted one', async ({ app, tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign())
  await gm.go('Encounters')
  await gm.follow('Bestiary')
  await gm.press('Kraken CR 23')
  await tour.look('Bestiary')
  await gm.press('New creature')
  for (const [label, text] of Object.entries({ Name: 'Deck Rat', AC: '11', HP: '4', Attack: 'Nip', Damage: '1d4' }))
    await gm.type(label, text, gm.dialog)
  await tour.look('New creature')
  await gm.confirm('Save')
  await expect(app.page.getByRole('article', { name: 'Stat block of Deck Rat' })).toContainText(
    'Nip. +0 to hit, reach 5 ft.',
  )

  await app.page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, 'Wreck Eel\nLarge beast, unaligned\nArmor Class 13\nHit Points 45\nSpeed swim 40 ft.\nChallenge 1\nActions\nBite. Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 10 (2d6 + 3) piercing damage.')
  await gm.press('Edit stats')
  await gm.type('HP', '50', gm.dialog)
  await gm.confirm('Save')
  await tour.look('Import: a creature')
  await gm.press('Import 1 creature')
  await gm.press('Wreck Eel CR 1')
  await expect(app.page.getByRole('article', { name: 'Stat block of Wreck Eel' })).toContainText('HP50')
})
