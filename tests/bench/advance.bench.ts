import { expect, test } from '@playwright/test'
import { quoteAdvance } from '@shared/campaign/days/quote'
import { decide } from '@shared/campaign/decide'
import { perform } from '@shared/campaign/script'
import { newCampaign } from '@shared/records/campaign'
import { finished } from '@shared/time/stepwise'
import { median } from './figures'

const DESIGNS = ['Warship', 'Galleon', 'Sailing Ship', 'Brig', 'Cog', 'Keelboat', 'Galley']

/** Every ship has owners and a captain; among them are traders, damaged ships, restless crews, debtors and empty chests. */
function campaignOf(ships: number, entries: number) {
  const campaign = newCampaign({ id: 'bench', name: 'Bench', seed: 3 })
  const run = (type, fields) => perform(campaign, { type, ...fields })
  for (let port = 0; port < ships / 6; port++) run('port.add', { name: `Port ${port}` })
  for (let place = 0; place < ships; place++) {
    const ship = `Ship ${place}`
    const port = place % 3 === 0 ? null : `Port ${Math.floor(place / 6)}`
    run('ship.add', { name: ship, design: DESIGNS[place % 7], port, owners: { Ada: 2, Bo: 1 }, hp: { Hull: 60 } })
    run('person.add', { name: `Captain ${place}`, ship, role: 'captain', abilities: { cha: 18 }, wage: '3 gp' })
    if (place % 5 === 0) run('ship.manage', { ship })
    if (place % 5 === 1) run('repair', { ship, method: 'sea-labour', later: true })
    if (place % 5 === 2) run('crew.set', { ship, quality: -1, morale: 3 })
    if (place % 5 === 3) run('crew.pay', { ship, whenShort: 'promise' })
    if (place % 5 === 4) run('loan.add', { borrower: ship, lender: 'Ada', amount: 9000, rate: 2, instalment: 400 })
  }
  const [entry] = campaign.ledger
  while (campaign.ledger.length < entries) campaign.ledger.push({ ...entry, id: campaign.ledger.length + 1 })
  return campaign
}

/** Processor time, which other programs on the machine hardly disturb. */
function timed(work) {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

test('advancing a year, with 30 ships and with 300', () => {
  const campaigns = [campaignOf(30, 10_000), campaignOf(300, 100_000)]
  const jobs = {
    advance: (campaign) => expect(decide(campaign, { type: 'time.advance', days: 365 }).kind).toBe('change'),
    quote: (campaign) => finished(quoteAdvance(campaign, { days: 365 })),
  }
  const rows = Object.entries(jobs).map(([job, work]) => {
    // In turn, so that whatever else the machine is doing falls on both.
    const rounds = Array.from({ length: 15 }, () => campaigns.map((campaign) => timed(() => work(campaign))))
    const [usual, large] = [0, 1].map((size) => median(rounds.map((round) => round[size])))
    return {
      job,
      '30 ships, ms': Math.round(usual),
      '300 ships, ms': Math.round(large),
      ratio: +(large / usual).toFixed(1),
    }
  })
  console.table(rows)
})
