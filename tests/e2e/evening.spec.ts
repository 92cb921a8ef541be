import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPdf } from '../unit/support/pdf'
import { expect, test } from './app'
import { startCampaign } from './gm'

const SHIP = 'Marsh Harrier'
const COG = 'Plump Partridge'
const BOLT = '{@atk rw} {@hit 6} to hit, range 120/480 ft., one target. {@h}16 ({@damage 3d10}) piercing damage.'

const harrier = {
  name: SHIP,
  source: 'Fens',
  vehicleType: 'SHIP',
  size: 'G',
  dimensions: ['70 ft.', '18 ft.'],
  terrain: ['sea'],
  capCrew: 20,
  capPassenger: 6,
  capCargo: 40,
  pace: 4,
  cost: 800_000,
  ...{ str: 18, dex: 8, con: 15, int: 0, wis: 0, cha: 0 },
  hull: { ac: 14, hp: 220, dt: 10 },
  control: [{ name: 'Tiller', ac: 15, hp: 40, entries: ['She comes about once a round.'] }],
  movement: [{ name: 'Sails', ac: 12, hp: 80, speed: [{ mode: 'water', entries: ['45 ft.'] }] }],
  weapon: [{ name: 'Ballistas', count: 2, ac: 15, hp: 50, entries: [BOLT] }],
}

/** Fair winds and no events, so that the only storm is the one that the GM orders. */
const QUIET_SEAS = { 'weather.wind.lowFrom': 21, 'weather.wind.strongFrom': 21, 'seaEvents.percent': 0 }

test('an evening’s prep, from a homebrew file to the printed pack', async ({ app }) => {
  test.slow()
  const { page } = app
  const gm = await startCampaign(app, 'The Fens')
  for (const [rule, value] of Object.entries(QUIET_SEAS))
    await app.call('send', { command: { type: 'rule.set', rule, value }, asking: { rolls: false, choices: false } })
  await page.reload()
  await app.resize(1024, 700)
  const region = (name) => page.getByRole('region', { name, exact: true })
  const happened = (text) => expect(region('What happened').locator('.latest')).toContainText(text)

  async function roll(...dice) {
    for (const shown of dice) {
      await gm.typeDice(shown)
      await expect(page.getByRole('button', { name: `Use ${shown}` })).toHaveCount(0)
    }
  }

  async function harbourShows(...figures) {
    await gm.go('Harbour')
    for (const figure of figures) await expect(gm.item(SHIP)).toContainText(figure)
  }

  async function openHer(tab) {
    await gm.go('Harbour')
    await gm.item(SHIP).getByRole('heading').click()
    await gm.tab(tab)
  }

  await test.step('a homebrew ship comes in', async () => {
    const path = join(app.folder, 'fens.json')
    writeFileSync(path, JSON.stringify({ vehicle: [harrier] }))
    await app.drop(path)
    await expect(page.getByRole('article', { name: `Stat block of ${SHIP}` })).toContainText('Ballista 2')
    await gm.press('Import 1 ship')
    await harbourShows('220 / 220')
  })

  await test.step('three friends buy her in shares', async () => {
    await openHer('Ownership')
    await gm.press('At sea')
    for (const port of ['Port Ember', 'Saltwick']) {
      await gm.press('New port')
      await gm.type('Name', port, gm.dialog)
      await gm.press('Add the port')
    }
    await gm.confirm('Move the ship')
    await gm.press('Buy in shares')
    await gm.press('Add a buyer')
    for (const [place, [name, stake]] of Object.entries({ Ada: '6,000 gp', Bo: '360 pp', Cy: '2400' }).entries()) {
      await gm.type(`Buyer ${place + 1}`, name)
      await gm.type(`Amount from buyer ${place + 1}`, stake)
    }
    // 12,000 gp staked, less her price of 8,000.
    await expect(gm.dialog).toContainText('Her chest starts with 4,000 gp.')
    await gm.confirm('Buy the ship')
    await expect(page.getByRole('row', { name: 'Bo' })).toContainText('30 shares · 30%')
    await gm.go('Log')
    await gm.press('Mark game night')
    await gm.confirm('Add the mark')
  })

  await test.step('a stouter hull', async () => {
    await openHer('Modifications')
    await gm.press('Fit…', gm.item('Reinforced Hull'))
    await expect(gm.dialog).toContainText('She pays 1,500 gp, which leaves her chest with 2,500 gp.')
    await gm.confirm('Pay and fit it')
    await gm.tab('Weapons')
    await gm.tab('Cargo')
    await gm.tab('Crew')
    await harbourShows('264 / 264', '2,500 gp')
  })

  await test.step('a storm on the way to Port Ember', async () => {
    await gm.menu(`More for ${SHIP}`, 'Plan a voyage…')
    await gm.choose('To', 'Port Ember')
    await gm.type('Miles', '240')
    await gm.type('Heading', 'east')
    await gm.confirm('Plan the voyage')
    await gm.follow('Orders')
    // Left at their usual work, these two would undo some of the storm with dice of their own.
    for (const officer of ['bosun', 'first mate']) await gm.choose(`Activity of Standard ${officer}`, 'Keep watch, +4')
    await gm.follow('Sail')
    await gm.press('Change its weather or event')
    await page.getByLabel('Choose the weather').check()
    await gm.choose('Wind', 'Strong')
    await gm.choose('Rain', 'Heavy')
    await gm.confirm('Save')
    await gm.press('Sail a day')
    // Seven checks of 10 + 4 make 98, a partial disaster; then each component's damage.
    await roll(10, 10, 10, 10, 10, 10, 10, 30, 12, 20, 8, 9)
    await expect(region('Day 1')).toContainText('Storm. A partial disaster: she loses 79 HP')
    await gm.press('Sail to the end')
    await expect(region('In port at Port Ember')).toContainText('79 HP to repair: 790 gp')
    // Half a day's 96 miles in the storm and two whole days, with 20 hands at 1 gp 5 sp.
    await harbourShows('234 / 264', '2,410 gp', 'Port Ember')
  })

  await test.step('she takes a cog', async () => {
    await gm.go('Encounters')
    await gm.press('Use this example', region('Privateers at work'))
    await gm.confirm('Add encounter')
    await gm.follow('Run')
    await gm.press('Begin')
    await gm.press('Skip to next band')
    await happened(`${COG} is 250 ft. from ${SHIP}`)
    await gm.press('Skip to next band')
    await happened(`${COG} is 60 ft. from ${SHIP}`)
    await gm.press('Roll initiative')
    await gm.confirm('Start the fight')
    await gm.press('Guns')
    await gm.type('Your d20s', '14 3')
    await gm.type('Your damage rolls', '22')
    await gm.press('Broadside: 2 weapons')
    await happened('300 − 22 leaves 278')
    await gm.press('Damage')
    await gm.choose('Who', SHIP)
    await gm.type('Amount', '21')
    await gm.press('Deal damage')
    await happened('234 − 21 leaves 213')
    // She gains 10 ft. a round, and can board from 45.
    for (const next of [`1: ${COG}`, `2: ${SHIP}`, `2: ${COG}`, `3: ${SHIP}`]) {
      await gm.press('End turn')
      await happened(`Round ${next}'s turn`)
    }
    await gm.press('Board')
    await gm.press(`Board ${COG}`)
    await roll(16, 5)
    await happened(`${SHIP} boarded ${COG}`)
    await gm.press('End turn')
    await happened(`Round 3: ${COG}'s turn`)
    await gm.press('End turn')
    await happened(`${COG} surrenders`)

    await gm.press('Fight decided: go to the aftermath')
    await gm.press('Plunder')
    await gm.press('Close the encounter')
    // Her strongbox held 1,800 gp.
    await harbourShows('213 / 264', '4,210 gp', 'At sea')
  })

  await test.step('the dockyard makes her whole', async () => {
    await openHer('Repair')
    await gm.press('Move to a port…')
    await gm.choose('Where', 'Port Ember')
    await gm.confirm('Move the ship')
    await gm.press('Do it now', gm.item('Dockyard'))
    // 79 HP from the storm and 21 from the fight.
    await expect(gm.dialog).toContainText('100 HP for 1,000 gp')
    await gm.confirm('Done')
  })

  await test.step('her owners are paid out', async () => {
    await gm.tab('Ledger')
    await gm.press('Pay the owners')
    await gm.type('Amount', '1,000 gp 1 cp', gm.dialog)
    const moves = gm.dialog.getByRole('table', { name: 'Money that moves' })
    await expect(moves.getByRole('cell')).toHaveText(['500 gp 1 cp', '300 gp', '200 gp'])
    await gm.confirm('Pay')
  })

  await test.step('the prep pack tells the same story', async () => {
    await gm.go('Print')
    await page.getByRole('combobox', { name: 'Layout' }).selectOption({ label: 'Prep pack' })
    await expect(page.getByText('There are no other ships.')).toBeVisible()
    const path = join(app.folder, 'pack.pdf')
    await app.answerSave(path)
    await gm.press('Save PDF…')
    await gm.told('Saved')
    const { text } = await readPdf(readFileSync(path))
    for (const figures of [
      '3 days, from 1 Hammer 1492 to 4 Hammer 1492',
      'Where Saltwick Port Ember',
      // 4,000 − 1,500 refit − 90 upkeep + 1,800 plunder − 1,000 repairs − 1,000.01 paid out.
      'Chest 4,000 gp 2,209 gp 9 sp 9 cp',
      'Quality +4 +3',
      'Hull 220/220 HP 264/264 HP',
      'Modifications none Reinforced Hull',
      'she loses 79 HP',
      '+6 to hit, 120/480 ft., 16 (3d10) piercing.',
      'Ada 50 of 100 Bo 30 of 100 Cy 20 of 100',
    ])
      expect(text).toContain(figures)
  })
})
