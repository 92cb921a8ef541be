import { sampleCampaign } from '@shared/campaign/sample/sample'
import { perform } from '@shared/campaign/script'

export const LONG_SHIP = 'The Most Serene and Unsinkable Dowager Empress of the Nine Drowned Kingdoms'
export const LONG_PORT = 'Saint Bartholomew-under-the-Cliffs and the Outer Roads'
export const LONG_PERSON = 'Ágata Őrző Featherstonehaugh-Oyelaran the Younger'

const DESIGNS = ['Galleon', 'Warship', 'Brig', 'Sloop', 'Cog', 'Keelboat', 'Longship']

/** The sample, with long names, big sums and too many of everything. A tour adds its own subject's with `commands`. */
export function crowdedCampaign(...commands) {
  const campaign = sampleCampaign('crowded', 1)
  const run = (type, fields) => perform(campaign, { type, ...fields })
  const many = (count, make) => Array.from({ length: count }, (_, place) => make(place + 1))

  run('port.add', { name: LONG_PORT, size: 'city' })
  many(14, (number) => run('port.add', { name: `Outpost ${number}` }))
  const owners = Object.fromEntries([[LONG_PERSON, 1200], ...many(14, (number) => [`Backer ${number}`, number])])
  run('ship.add', { name: LONG_SHIP, design: 'Galleon', port: LONG_PORT, owners, stockOfficers: true })
  run('ledger.add', { to: LONG_SHIP, amount: '12,345,678 gp 9 sp 9 cp', memo: `The ransom of ${LONG_PERSON}` })
  run('ship.damage', { ship: LONG_SHIP, component: 'Hull', amount: 120 })
  run('fleet.add', { name: `The Grand Armada of ${LONG_PORT}` })
  many(24, (number) =>
    run('ship.add', {
      name: `Privateer ${number}`,
      design: DESIGNS[number % DESIGNS.length],
      fleet: `The Grand Armada of ${LONG_PORT}`,
      port: number % 2 ? LONG_PORT : null,
      stockOfficers: number % 4 === 0,
    }),
  )
  for (const command of commands) perform(campaign, command)
  return campaign
}
