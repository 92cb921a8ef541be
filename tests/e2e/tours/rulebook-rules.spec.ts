import { runScript } from '@shared/campaign/script'
import { newCampaign } from '@shared/records/campaign'
import { expect, test } from './tour'

function campaignWith(...commands) {
  const campaign = newCampaign({ id: 'books', name: 'The Teeth', seed: 1 })
  runScript(campaign, [
    { type: 'rulebook.set', book: 'saltmarsh', on: true },
    { type: 'rulebook.set', book: 'srd-2024', on: true },
    { type: 'rulebook.set', book: 'ships-and-sea', on: false },
    { type: 'port.add', name: 'Saltwick', size: 'city' },
    { type: 'ship.add', name: 'Gull', design: 'Sailing Ship (Saltmarsh)', crew: 12, stockOfficers: true },
    ...commands,
  ])
  return campaign
}

test('group checks, alone and on a voyage', async ({ app: { page }, tour }) => {
  const { gm } = tour
  await tour.open(
    campaignWith(
      { type: 'voyage.plan', name: 'Out', ship: 'Gull', miles: 400, heading: 'E' },
      { type: 'voyage.day', voyage: 'Out', day: 1, groupHazard: { kind: 'fire', dc: 15 } },
    ),
  )
  await gm.find('Gull')
  await expect(page.getByText(/2 actions now/)).toBeVisible()
  await tour.look('Saltmarsh: stat block')
  await gm.tab('Sailing')
  await gm.choose('Kind of hazard', 'Crew conflict')
  await gm.press('Roll the group check')
  for (const shown of [20, 1, 2, 3]) await gm.typeDice(shown)
  await expect(page.getByText('Not over: Crew conflict, DC 15')).toBeVisible()
  await tour.look('Saltmarsh: group check')
  await gm.press('End it')
  await gm.told('is over')

  await gm.go('Voyages')
  await gm.follow('Hazards')
  await tour.look('Saltmarsh: hazards')
  await gm.go('Voyages')
  await gm.item('Out').click()
  await gm.follow('Prep')
  await expect(page.getByText('Fire, DC 15')).toBeVisible()
  await gm.press('Change day 1')
  await gm.choose('Result of the group check', 'Success')
  await tour.look('Saltmarsh: a prepared day')
  await gm.confirm('Save')
})

test('fares and a berth', async ({ app: { page }, tour }) => {
  const { gm } = tour
  await tour.open(
    campaignWith(
      { type: 'ship.add', name: 'Tern', design: 'Warship (2024)', port: 'Saltwick', owners: { Ada: 1 } },
      { type: 'ship.damage', ship: 'Tern', amount: 30 },
    ),
  )
  await gm.find('Tern')
  await tour.look('2024: stat block')
  await gm.tab('Crew')
  await gm.press('Edit numbers')
  await gm.type('Passengers', '8', gm.dialog)
  await gm.type('Passengers in cabins', '2')
  await expect(gm.dialog).toContainText(/Fares bring 7\sgp/)
  await tour.look('2024: fares')
  await gm.confirm('Save')
  await gm.tab('Repair')
  await expect(page.getByRole('listitem', { name: 'Berth' })).toContainText('15 days')
  await tour.look('2024: repairs')
})

test('actions and an area spell in a fight', async ({ app: { page }, tour }) => {
  await tour.open(
    campaignWith(
      { type: 'encounter.add', name: 'Duel', style: 'component', ship: 'Gull' },
      { type: 'encounter.stranger', name: 'Foe', design: 'Galley (Saltmarsh)', distance: 150 },
      { type: 'fight.initiative', totals: { Gull: 20, Foe: 0 } },
    ),
  )
  await tour.gm.find('Duel')
  await expect(page.getByText('Actions left: 2 of 2').first()).toBeVisible()
  await page.getByText('Damage', { exact: true }).first().click()
  await page.getByLabel('It kills the sailors that it catches').scrollIntoViewIfNeeded()
  await tour.look('Saltmarsh: a fight')
  await tour.gm.press('Count sailors')
  for (const shown of [1, 2, 3]) await tour.gm.typeDice(shown)
  await expect(page.getByText('caught 6 sailors').first()).toBeVisible()
})
