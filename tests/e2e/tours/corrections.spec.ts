import { newCampaign } from '@shared/records/campaign'
import { perform } from '@shared/campaign/script'
import { expect, test } from './tour'

const ship = 'Gull'
const material = { ship, item: 'Raw Repair Material' }

/** Each command, the field to change in its form, what that field starts with, and what the preview then shows. */
const MISTAKES = [
  [
    { type: 'mod.install', ship, mod: 'reinforced-hull', paid: '1,200 gp' },
    'Price',
    '1,200 gp',
    '900',
    'Gull has 300 gp more',
  ],
  [{ type: 'shares.transfer', ship, from: 'Ada', to: 'Dee', shares: 1, price: 512 }, 'Price', '512', '437', '437 gp'],
  [{ type: 'levy', ship, amount: 400, promised: ['Bo'] }, 'Amount', '400', '800', '200 gp'],
  [{ type: 'store.buy', ...material, quantity: 20 }, 'How many', '20', '30', '13 to 23'],
  [{ type: 'store.sell', ...material, quantity: 5, price: 2 }, 'Price of one', '2', '3', '15 gp'],
  [{ type: 'store.move', ...material, quantity: 2, to: 'Tern' }, 'How many', '2', '3', '2 to 3'],
  [{ type: 'weapon.buy', ship, weapon: 'Ballista', price: 400 }, 'Price of one', '400', '350', '350 gp'],
  [{ type: 'weapon.sell', ship, weapon: 'Ballista', price: 90 }, 'Price', '90', '95', '95 gp'],
  [{ type: 'ship.damage', ship, component: 'Hull', amount: 150 }, 'Amount', '150', '160', 'Hull HP'],
  [{ type: 'repair', ship, method: 'dockyard', times: 2 }, 'Labour hours, at most', '2', '1', 'Hull HP'],
  [{ type: 'loan.repay', loan: 'The bank', amount: 70 }, 'Amount', '70', '80', '930 gp to 920 gp'],
  [{ type: 'ledger.add', to: ship, amount: 50, memo: 'Fares' }, 'Amount', '50 gp', '5', '5 gp'],
  [{ type: 'ship.sell', ship: 'Auk', price: 900, buyer: 'The Navy' }, 'Price', '900', '950', '950 gp'],
] as const

function mistaken() {
  const campaign = newCampaign({ id: 'mistakes', name: 'Mistakes', seed: 1 })
  perform(campaign, { type: 'port.add', name: 'Saltwick' })
  for (const name of [ship, 'Tern', 'Auk'])
    perform(campaign, { type: 'ship.add', name, design: 'Cog', port: 'Saltwick', owners: { Ada: 3, Bo: 1 } })
  perform(campaign, { type: 'loan.add', borrower: ship, lender: 'Bank', amount: 1000, memo: 'The bank' })
  const firstLine = campaign.log.length + 1
  for (const [command] of MISTAKES) perform(campaign, command)
  return { campaign, firstLine }
}

test('each command is amended in its own form', async ({ app, tour }) => {
  const { gm } = tour
  const { campaign, firstLine } = mistaken()
  const preview = gm.dialog.getByRole('region', { name: 'What will happen' })
  await tour.open(campaign)
  await gm.go('Log')
  async function amend(line) {
    const log = app.page.getByRole('group', { name: /The log/ })
    const { summary } = campaign.log[line - 1]
    await gm.type('Search the log', summary)
    await log.getByRole('button', { name: summary }).click()
    await gm.press('Amend…')
  }

  for (const [place, [{ type }, label, starts, typed, shown]] of MISTAKES.entries()) {
    await amend(firstLine + place)
    await expect(gm.dialog.getByLabel(label, { exact: true })).toHaveValue(starts)
    await expect(gm.dialog.getByRole('button', { name: 'Amend', exact: true })).toBeDisabled()
    await gm.type(label, typed, gm.dialog)
    await expect(preview).toContainText(shown)
    await tour.lookAtDialog(`Amend ${type}`)
  }

  await test.step('another modification is charged the price that its form shows', async () => {
    await amend(firstLine)
    await gm.choose('Modification', 'Larger Sails', gm.dialog)
    await expect(gm.dialog.getByLabel('Price', { exact: true })).toHaveValue('')
    await expect(gm.dialog.getByLabel('Price', { exact: true })).toHaveAttribute('placeholder', '600 gp')
    await gm.choose('Ship', 'Tern', gm.dialog)
    await tour.look('Amend to another ship')
    await gm.confirm('Amend')
    await gm.told('Amended: The dockyard at Saltwick fitted Tern with Larger Sails, for 600 gp.')
  })
})
