import { startCampaign } from '../gm'
import { crowdedCampaign, LONG_PERSON, LONG_PORT, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

const BATTLE = `The Second Great Battle of ${LONG_PORT}`
const FOE = 'The Implacable and Ever-Victorious Scourge of the Seven Weeping Archipelagos'
const BEAST = 'That Which Sleeps Beneath the Drowned Cathedral'

const arms = ['port', 'starboard', 'bow'].map((facing) => ({ weapon: '24-pounder', facing, count: 6 }))
const inBattle = (type, fields = {}) => ({ type, encounter: BATTLE, ...fields })

const PREPARED = [
  {
    type: 'person.edit',
    person: 'Old Tam Pudding',
    name: LONG_PERSON + ' II',
    ship: LONG_SHIP,
    role: 'captain',
    isPlayerCharacter: true,
  },
  ...['24-pounder', '18-pounder', 'swivel-gun', 'mangonel'].map((weapon) => ({
    type: 'weapon.buy',
    ship: LONG_SHIP,
    weapon,
    free: true,
  })),
  {
    type: 'encounter.add',
    name: BATTLE,
    ship: LONG_SHIP,
    weather: { wind: 'strong', toward: 'NE', rain: 'heavy' },
    depth: 1200,
  },
  ...[1, 3, 5].map((number) => inBattle('encounter.ship', { ship: `Privateer ${number}`, side: 'party' })),
  inBattle('encounter.stranger', {
    ...{ name: FOE, design: 'Galleon', arms, distance: 4, bearing: 'E', heading: 'N', chest: '9,876,543 gp 2 sp' },
    stores: ['silk', 'pepper', 'iron'].map((item) => ({ item, quantity: 1250 })),
  }),
  ...Array.from({ length: 9 }, (_, place) =>
    inBattle('encounter.stranger', { name: `Corsair ${place + 1}`, design: 'Brig', arms }),
  ),
  inBattle('encounter.stranger', { name: 'Laggard', design: 'Cog', waiting: true }),
  inBattle('encounter.monster', {
    ...{ name: BEAST, size: 'Gargantuan', hp: 4000, speed: 60, distance: 40, bearing: 'W' },
    ...{
      immunities: ['lightning', 'poison', 'psychic'],
      resistances: ['bludgeoning', 'cold'],
      vulnerabilities: ['fire'],
    },
    attack: { toHit: 17, damage: '3d8+10', reach: 30, times: 3 },
  }),
]

const FIGHTING = [
  ...PREPARED,
  inBattle('fight.initiative', { totals: { [LONG_SHIP]: 40 } }),
  inBattle('fight.full-speed'),
  inBattle('fight.damage', { who: 'Corsair 1', amount: 400 }),
  inBattle('fight.fire', { target: FOE, weapons: ['24-pounder'], rolls: { attack: [19] } }),
]

const OVER = [
  ...FIGHTING,
  inBattle('fight.damage', { amount: 150 }),
  ...[FOE, 'Corsair 2', 'Corsair 3'].map((who) => inBattle('encounter.set', { who, exit: 'struck' })),
  inBattle('encounter.end'),
  inBattle('encounter.plunder', { who: 'Corsair 3' }),
  inBattle('encounter.prize', { who: 'Corsair 2', hands: 5 }),
]

async function openBattle(tour, commands) {
  await tour.open(crowdedCampaign(...commands))
  await tour.gm.go('Encounters')
  await tour.gm.follow(BATTLE)
}

test('an encounter with nobody in it', async ({ app, tour }) => {
  const { gm } = tour
  await startCampaign(app, 'The Teeth')
  await gm.go('Encounters')
  await gm.press('Use this example', app.page.getByRole('region', { name: 'Kraken attack' }))
  await tour.lookAtDialog('An example')
  await gm.press('New encounter')
  await gm.type('Name', 'Empty sea')
  await tour.look('New encounter')
  await gm.confirm('Add encounter')
  await expect(app.page.getByRole('heading', { name: 'Empty sea', level: 1 })).toBeVisible()
  await tour.lookAtPages('Empty')
})

test('preparing a crowded encounter', async ({ app, tour }) => {
  const { gm } = tour
  await openBattle(tour, PREPARED)
  await gm.item(FOE).waitFor()
  await tour.look('Prepare')
  await gm.item(BEAST).scrollIntoViewIfNeeded()
  await tour.look('Prepare: who is there')
  for (const kind of ['A ship of the campaign', 'A one-off ship', 'A character']) {
    await gm.menu('Add', `${kind}…`)
    if (kind === 'A one-off ship') await gm.press('Add weapons')
    await tour.lookAtDialog(kind)
  }
  await gm.press(`Change ${BEAST}`)
  await tour.lookAtDialog('A sea monster')
  await app.page.getByLabel('Use range bands only').click()
  await app.page.getByRole('group', { name: 'Range bands' }).waitFor()
  await tour.look('Prepare: range bands')

  await gm.follow('Run the encounter')
  await gm.press('Begin')
  await gm.press('Roll initiative')
  await tour.lookAtDialog('Initiative')
  await tour.look('Sighting')

  await gm.go('Encounters')
  await tour.look('Encounters')
  await gm.follow('The serpent of the Grey Banks')
  await gm.follow('See the odds')
  await app.page.getByRole('region', { name: 'How long it lasts' }).waitFor({ timeout: 60_000 })
  await tour.look('Odds')
})

test('running a crowded encounter', async ({ app, tour }) => {
  const { gm } = tour
  const strip = app.page.getByRole('toolbar', { name: 'Turn order' })
  await openBattle(tour, FIGHTING)
  await strip.waitFor()
  for (const [who, name, only] of [
    ['Ship', LONG_SHIP, /./],
    ['Monster', BEAST, /Move|Attack/],
    ['Character', LONG_PERSON, /Guns/],
  ] as const) {
    await strip.getByRole('button', { name }).click()
    for (const button of await app.page.getByRole('group', { name: 'Orders', exact: true }).getByRole('button').all()) {
      const page = await button.innerText()
      if (!only.test(page)) continue
      await button.click()
      await tour.look(`${who}: ${page}`)
    }
  }
  await strip.getByRole('button', { name: 'Laggard' }).click()
  await tour.look('A latecomer')
  await strip.getByRole('button', { name: LONG_SHIP }).click()
  await gm.press(`Change ${LONG_SHIP}`)
  await tour.lookAtDialog('Change a ship')
  await gm.menu('More for the fight', 'Run a crew scene for this round…')
  await tour.lookAtDialog('A crew scene')

  await strip.getByRole('button', { name: BEAST }).click()
  await app.page.getByLabel('Target', { exact: true }).selectOption({ label: `${LONG_PERSON} II` })
  await gm.press('Attack', app.page.getByRole('group', { name: 'Orders', exact: true }))
  await gm.press('Overrule')
  await tour.lookAtDialog('An AC is asked for')
  await gm.find('Advance time')
  await tour.lookAtDialog('Days wait for a fight')
})

test('the aftermath of a crowded encounter, and what is done outside one', async ({ app, tour }) => {
  const { gm } = tour
  await openBattle(tour, OVER)
  await gm.item(FOE).waitFor()
  await tour.look('Aftermath')
  await gm.press('Take as a prize…', gm.item(FOE))
  await tour.lookAtDialog('Take a prize')
  await gm.press('Rescue survivors…')
  await tour.lookAtDialog('Rescue survivors')
  await gm.press('Sell and split…')
  await gm.type('Price, with her cargo', '1,234,567 gp')
  await tour.lookAtDialog('Sell a prize')
  await gm.press('Plunder', gm.item(FOE))
  await expect(gm.item(FOE)).toContainText('plundered')
  await tour.look('Aftermath: the beaten')

  await gm.item(LONG_SHIP).getByRole('link', { name: 'Open the ship' }).click()
  for (const item of ['Crash, ram or run aground…', 'Officer actions and rests…']) {
    await gm.menu(`More for ${LONG_SHIP}`, item)
    await tour.lookAtDialog(item.replace('…', ''))
  }

  await gm.go('Encounters')
  await gm.follow(BATTLE)
  await gm.press('Close, and return to port')
  await gm.told(`returned 5 ships to ${LONG_PORT}`)
  await app.page.getByRole('region', { name: 'Outcome' }).waitFor()
  await tour.look('Closed')
})
