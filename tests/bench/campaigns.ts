import { writeFileSync } from 'node:fs'
import { campaignText } from '@main/files/format'
import { readDice } from '@shared/basics/dice/dice'
import { generatorFrom, seededState } from '@shared/basics/dice/generator'
import { throwDice } from '@shared/basics/dice/roll'
import { formatMoney } from '@shared/basics/money/money'
import { perform } from '@shared/campaign/script'
import { newCampaign, openCampaign, savedForm } from '@shared/records/campaign'

export const USUAL = { ships: 30, entries: 10_000 }
export const LARGE = { ships: 300, entries: 100_000 }

const DAYS = 1500
const DESIGNS = ['Sailing Ship', 'Cog', 'Brig', 'Warship', 'Sloop', 'Keelboat', 'Galleon', 'Longship']
const NAMES = ['Gull', 'Patient Margaret', 'Kittiwake', 'Widow of Carse', 'Sea Wolf', 'Red Harvest', 'Fair Wind']
const OWNERS = ['Ada', 'Brin', 'Łucja', 'Isolde Vane', 'The Tidewater Guild', 'Oyelaran', 'Quill']
const DEALINGS = [
  { category: 'trade', memo: 'Wool and salt to the north', side: 'in', most: 1000 },
  { category: 'trade', memo: 'Passengers and mail', side: 'in', most: 300 },
  { category: 'prize', memo: "The governor's bounty", side: 'in', most: 700 },
  { category: 'wages', memo: 'A tenday of wages', side: 'out', most: 600 },
  { category: 'food', memo: 'Biscuit, beef and beer', side: 'out', most: 300 },
  { category: 'repairs', memo: 'Caulking and cordage', side: 'out', most: 400 },
  { category: 'fees', memo: 'Harbour dues', side: 'out', most: 40 },
  { category: 'payout', memo: 'By shares', side: 'owner', most: 500 },
]

/**
 * Four years of play, the same for the same seed. The ships, loans and fees come from the real commands; the entries,
 * each with its line in the log and one in twenty back-dated, are written straight in.
 */
function campaignOf({ ships, entries }, seed = 1) {
  const campaign = newCampaign({ id: `bench-${ships}-${entries}`, name: `${ships} ships`, seed })
  const generator = generatorFrom(seededState(seed))
  const upTo = (sides) => throwDice(generator, readDice(`1d${sides}`))
  const oneOf = (things) => things[upTo(things.length) - 1]
  const numbered = (names, place) => `${names[place % names.length]} ${Math.floor(place / names.length) + 1}`
  const run = (type, fields) => perform(campaign, { type, ...fields })

  for (let port = 0; port < 5; port++) run('port.add', { name: `Port ${port + 1}`, size: 'city' })
  for (let place = 0; place < ships; place++) {
    const [name, fleet] = [numbered(NAMES, place), `Fleet ${Math.floor(place / 10) + 1}`]
    const owners = Object.fromEntries(
      [0, 1, 2].map((next) => [numbered(OWNERS, Math.floor(place / 3) + next), upTo(8)]),
    )
    const port = place % 3 === 0 ? null : `Port ${upTo(5)}`
    if (place % 10 === 0) run('fleet.add', { name: fleet })
    run('ship.add', { name, design: oneOf(DESIGNS), fleet, port, owners, stockOfficers: true })
    if (place % 5 === 0)
      run('loan.add', { borrower: name, lender: 'The Bank', amount: 5000, rate: 2, instalment: 200, outstanding: true })
    if (place % 2 === 0) run('recurring.add', { from: name, amount: 5, every: 10, inPortOnly: true, memo: 'Berthing' })
  }
  run('time.set', { date: `in ${DAYS} days` })
  // Something for each job to be timed on, the same at either size.
  run('ship.add', {
    name: 'Flagship',
    design: 'Warship',
    port: 'Port 1',
    owners: { Ada: 2, Brin: 1 },
    fleet: 'Fleet 1',
  })
  run('ship.damage', { ship: 'Flagship', component: 'Hull', amount: 90 })
  run('ledger.add', { to: 'Flagship', amount: '90,000 gp' })
  run('voyage.plan', {
    name: 'The long haul',
    ship: 'Patient Margaret 1',
    route: [{ name: 'Far Point', miles: 900, heading: 'E' }],
  })
  run('encounter.add', { name: 'The skirmish' })
  for (const side of ['party', 'enemy'])
    run('encounter.stranger', { side, design: 'Brig', arms: [{ weapon: '24-pounder', count: 6 }] })
  run('fight.initiative', {})
  // No days pass during a fight, so it is taken up again only for the job that needs it.
  run('encounter.end', {})

  const { ledger, log } = campaign
  const fleet = Object.values(campaign.state.ships)
  while (ledger.length < entries) {
    const [ship, { side, most, ...dealing }] = [oneOf(fleet), oneOf(DEALINGS)]
    const today = Math.floor((ledger.length * DAYS) / entries)
    const day = upTo(20) === 1 ? Math.max(0, today - upTo(60)) : today
    const ends =
      side === 'in'
        ? { from: null, to: ship.id }
        : { from: ship.id, to: side === 'out' ? null : oneOf(ship.holdings).ownerId }
    const amount = upTo(most) * 100 - (upTo(3) === 1 ? upTo(99) : 0)
    const summary = `${ship.name} ${side === 'in' ? 'took in' : 'paid'} ${formatMoney(amount)}: ${dealing.memo}`
    log.push({ id: log.length + 1, day: today, type: 'ledger.add', summary, details: [], ships: [ship.id] })
    ledger.push({ id: ledger.length + 1, day, ...ends, amount, ...dealing, logId: log.length })
  }
  return openCampaign(savedForm(campaign))
}

export function writeCampaign(path, size, seed = 1) {
  writeFileSync(path, campaignText(campaignOf(size, seed)))
  return path
}
