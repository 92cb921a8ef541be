import { startCampaign } from '../gm'
import { crowdedCampaign, LONG_PERSON, LONG_PORT, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

const LONG_MOD = 'Thrice-Blessed Sheathing of Orichalcum, from the Drowned Foundries of the South'
const LONG_ITEM = 'Candied Quinces in Lacquered Presentation Boxes, for the Viceroy'
const FLEET = `The Grand Armada of ${LONG_PORT}`

const her = (type, fields) => ({ type, ship: LONG_SHIP, ...fields })
const stow = (item, quantity) => her('store.buy', { item, quantity, insist: true })

const crowdedYard = () =>
  crowdedCampaign(
    { type: 'port.edit', port: LONG_PORT, priceFactor: 1.35, notes: 'Fog until noon. '.repeat(20) },
    { type: 'person.add', name: 'Bartholomew Featherstonehaugh-Oyelaran', spellSlots: 4, ship: LONG_SHIP },
    { type: 'item.add', name: LONG_ITEM, kind: 'trade-good', price: '1,234 gp 5 sp 6 cp', lb: 12.5 },
    {
      ...{ type: 'mod.define', name: LONG_MOD, price: '1,250,000 gp', limit: 5, text: `The gift of ${LONG_PERSON}.` },
      build: { materials: 12, successes: 6, dc: 18 },
      effects: [
        { kind: 'hp', target: 'hull', percent: 150 },
        { kind: 'cargo', tons: -3 },
        { kind: 'handling', turns: 1 },
        {
          kind: 'component',
          component: { kind: 'other', name: 'Shrine', ac: 15, hp: 20, defences: { fire: 'immune' } },
        },
      ],
    },
    ...['Raw Repair Material', LONG_ITEM, 'cannonball-24', 'gunpowder-keg', 'Saffron', 'Sextant', 'Goat', 'Silk'].map(
      (item) => stow(item, 120),
    ),
    ...['port', 'starboard'].map((facing) => her('weapon.buy', { weapon: '32-Pounder', facing, quantity: 4 })),
    her('weapon.buy', { weapon: 'Swivel Gun', quantity: 2 }),
    ...[LONG_MOD, 'larger-sails', 'glass-bottom', 'ram'].map((mod) => her('mod.install', { mod })),
    her('mod.install', { mod: 'improved-munitions', weapon: '32-Pounder 1' }),
    her('mod.install', { mod: 'reinforced-hull', later: true }),
    her('mod.build', { mod: LONG_MOD, later: true }),
    her('ship.tally', { hp: { Sails: 40, '32-Pounder 2': 9, 'Swivel Gun 1': 0 } }),
    her('repair', { method: 'sea-labour', component: 'Sails', later: true }),
    ...[1, 2, 3].map((number) => ({ type: 'ship.damage', ship: `Privateer ${number}`, component: 'Hull', amount: 90 })),
    { type: 'ship.set', ship: 'Privateer 4', component: 'Hull', hp: 0 },
  )

async function board({ gm }, name) {
  await gm.find(name)
  await gm.item('Hull').waitFor()
}

test("a crowded ship's pages and dialogs", async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  const fromMenu = async (menu, item, place) => {
    await gm.menu(menu, item)
    await tour.lookAtDialog(`Yard: ${place}`)
  }
  const fromButton = async (button, place, within?) => {
    await gm.press(button, within)
    await tour.lookAtDialog(`Yard: ${place}`)
  }
  await tour.open(crowdedYard())
  await board(tour, LONG_SHIP)
  await gm.type('Amount', '40')
  await tour.look('Yard: stat block')
  await fromButton('After the game', 'after the game')
  await fromMenu(`More for ${LONG_SHIP}`, 'Move to a port or fleet…', 'move her')
  await fromMenu(`More for ${LONG_SHIP}`, 'Rename…', 'rename')
  await fromMenu(`More for ${LONG_SHIP}`, 'Share or export…', 'export')

  await gm.tab('Weapons')
  await expect(page.getByText('1.5 tons of powder')).toBeVisible()
  await tour.look('Yard: arms')
  await fromButton('Add…', 'buy a weapon', gm.item('32-Pounder'))
  await fromMenu('More for 32-Pounder 1', 'Move to another ship…', 'move a weapon')
  await fromMenu('More for 32-Pounder 1', 'Sell…', 'sell a weapon')

  await gm.tab('Decks')
  await page.getByRole('button', { name: 'Anchor', exact: true }).click()
  await tour.look('Yard: decks')
  await fromButton('Export…', 'export decks')
  await fromButton('Use your own picture…', 'picture of a deck', page.getByRole('region', { name: 'Main deck' }))

  await gm.tab('Cargo')
  await tour.look('Yard: hold')
  await fromButton('Add Chain and Bar Shot', 'buy stores')
  for (const item of ['Sell…', 'Move to another ship…', 'Use up or lose…'])
    await fromMenu(`Sell, move or use ${LONG_ITEM}`, item, `stores, ${item}`)
  await fromMenu(`More for ${LONG_ITEM}`, 'Edit…', 'own item')

  await gm.tab('Modifications')
  await tour.look('Yard: refit')
  await fromButton('Fit…', 'fit at a dockyard', gm.item(LONG_MOD))
  await gm.press('Fit…', gm.item('Improved Munitions'))
  await page.getByRole('radio', { name: 'Built by the crew' }).check()
  await tour.lookAtDialog('Yard: build')
  await fromMenu(`More for ${LONG_MOD}`, 'Edit…', 'define a modification')
  await fromButton('Remove Larger Sails', 'take off')

  await gm.tab('Repair')
  await gm.item('Dockyard').waitFor()
  await tour.look('Yard: repair')
  await gm.item('Dockyard').getByText('Dockyard').hover()
  await expect(page.getByRole('tooltip')).toContainText('13 gp 5 sp (10 gp × 1.35) for each HP')
  await fromButton('Limit the number of labour hours…', 'repair in part', gm.item('Dockyard'))
  await fromButton('Do it now', 'bill', gm.item('Dockyard'))

  await gm.menu(`More for ${LONG_SHIP}`, 'Edit stats')
  await page.getByRole('button', { name: /^Sails/ }).click()
  await gm.menu('Add a defence or weakness', 'Fire')
  await expect(gm.item('Sails')).toContainText('Vulnerable to fire damage.')
  await tour.look('Yard: her own figures')

  await board(tour, 'Privateer 4')
  await tour.look('Yard: a wreck')
  await gm.go('Harbour')
  await page.getByRole('link', { name: `Repair ${FLEET}` }).click()
  await gm.item('Dockyard').waitFor()
  await tour.look('Yard: fleet repair')
})

test('designs, ports and a new ship in a crowded campaign', async ({ app: { page }, tour }) => {
  const { gm } = tour
  await tour.open(crowdedYard())
  await gm.go('Ports')
  await page.getByRole('button', { name: LONG_PORT }).click()
  await tour.look('Yard: port')
  await gm.press('Edit')
  await tour.lookAtDialog('Yard: edit a port')

  await gm.go('Designs')
  await gm.press('Brig')
  await tour.look('Yard: designs')
  await page.getByRole('radio', { name: 'Compare' }).check()
  for (const design of ['Saltwick Lugger', 'Galley', 'Warship', 'Airship', 'Rowboat', 'Galleon']) await gm.press(design)
  await tour.look('Yard: compare')

  await gm.go('Harbour')
  await gm.follow('Add a ship')
  await gm.type('Name', `${LONG_SHIP} II`)
  await tour.look('Yard: add a ship')
  await gm.menu('Add a modification', 'Improved Munitions')
  await tour.look('Yard: add a ship as she stands')
  await gm.press('Random ships…')
  await tour.lookAtDialog('Yard: roll up ships')
})

test('a bare design, and a ship of it with nothing aboard', async ({ app, tour }) => {
  const gm = await startCampaign(app, 'The Teeth')
  await gm.go('Designs')
  await gm.follow('New design')
  await gm.type('Name of the design', 'Raft')
  await tour.look('Yard, bare: new design')
  await gm.menu('Add usual immunities', 'For a ship of metal or stone')
  await expect(app.page.getByRole('article')).toContainText('Necrotic, poison and psychic damage')
  await tour.look('Yard, bare: defences')
  await gm.press('Save')
  await gm.follow('Add a ship')
  await gm.press('Add the ship')
  await gm.item('Hull').waitFor()
  for (const tab of ['Stat block', 'Repair', 'Modifications', 'Weapons', 'Cargo']) {
    await gm.tab(tab)
    await tour.look(`Yard, bare: ${tab}`)
  }
})
