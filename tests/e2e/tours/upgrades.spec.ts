import { crowdedCampaign } from './crowded'
import { expect, test } from './tour'

const SHIP = 'Ember Queen'
const DRAGON = 'Red Dragon Figurehead'

const saltmarsh = () =>
  crowdedCampaign(
    { type: 'rulebook.set', book: 'saltmarsh', on: true },
    { type: 'port.add', name: 'Seaton' },
    {
      ...{ type: 'ship.add', name: SHIP, design: 'Warship (Saltmarsh)', port: 'Seaton', chest: 90_000 },
      modifications: [
        ...[DRAGON, 'Death Vessel', "Taskmaster's Drums"].map((mod) => ({ mod })),
        ...['Arcane Artillery', 'Explosive Rounds'].map((mod) => ({ mod, weapon: 'Ballista 1' })),
      ],
    },
    { type: 'encounter.add', name: 'Fire at sea', style: 'component' },
    { type: 'encounter.ship', encounter: 'Fire at sea', ship: SHIP },
    { type: 'encounter.stranger', encounter: 'Fire at sea', name: 'Raider', design: 'Longship', distance: 40 },
  )

test('upgrades, from the dockyard to a fight', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  await tour.open(saltmarsh())
  await gm.find(SHIP)
  await expect(gm.item('Ballista 1')).toContainText('+8 to hit')
  await tour.look('Upgrades: stat block')

  await gm.tab('Modifications')
  await expect(page.getByText('hull slot holds Death Vessel')).toHaveCount(1)
  await gm.press('Mark as used', page.getByRole('group', { name: 'Death Vessel' }))
  await gm.typeDice(3)
  await expect(page.getByRole('group', { name: 'Death Vessel' })).toContainText('Ready in 3 hours')
  await tour.look('Upgrades: modifications')
  await gm.press('Fit…', gm.item('Dragon Sails'))
  await gm.choose('Damage type', 'Acid')
  await tour.lookAtDialog('Upgrades: fit')

  await gm.press('Add your own')
  await gm.type('Name', 'Frost Horn')
  await gm.menu('Actions', 'An action')
  await gm.choose('Damage type', 'Cold')
  await expect(gm.dialog).toContainText('takes 10 (3d6) cold damage')
  await gm.menu('Defence', 'Resistance, immunity or vulnerability')
  await tour.lookAtDialog('Upgrades: define')

  await gm.find('Fire at sea')
  await gm.follow('Run')
  await gm.press('Begin')
  await gm.press('Roll initiative')
  await gm.type(SHIP, '99', gm.dialog)
  await gm.confirm('Start the fight')
  await gm.press('Guns')
  await page.getByText('Modifications: 2 of 3 ready').click()
  await expect(page.getByRole('checkbox', { name: 'It catches Raider' })).toBeChecked()
  await tour.look('Upgrades: orders')
  await gm.press(`Use ${DRAGON}`)
  await gm.typeDice(30)
  await gm.typeDice(1)
  await expect(page.getByRole('group', { name: `Use ${DRAGON}` })).toContainText('ready in 1 minute')
})
