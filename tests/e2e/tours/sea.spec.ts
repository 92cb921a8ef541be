import { runScript } from '@shared/campaign/script'
import { newCampaign } from '@shared/records/campaign'
import { gmAt } from '../gm'
import { crowdedCampaign, LONG_PERSON, LONG_PORT, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

const LONG_HAZARD = 'The Grinding Floes of the Uttermost North, where the sea freezes as it falls'
const LONG_VOYAGE = `The long convoy from ${LONG_PORT}`
const ESCORTS = [1, 3, 5, 7, 9].map((number) => `Privateer ${number}`)
const CONVOY = [LONG_SHIP, ...ESCORTS]

const convoy = (type, fields = {}) => ({ type, voyage: LONG_VOYAGE, ...fields })
const settled = (day, plan = {}) =>
  convoy('voyage.day', { day, weather: {}, ships: CONVOY.map((ship) => ({ ship, event: 'none', ...plan })) })

/** A fleet under way off the chart, with a day of everything behind it. */
const AT_SEA = [
  { type: 'hazard.define', name: LONG_HAZARD, damageType: 'cold', disaster: { text: `${LONG_HAZARD}. `.repeat(3) } },
  { type: 'event.define', name: `A visit from ${LONG_PERSON}`, harm: 'sickness' },
  { type: 'person.add', name: LONG_PERSON, ship: LONG_SHIP, role: 'captain' },
  {
    type: 'voyage.plan',
    name: LONG_VOYAGE,
    ships: CONVOY,
    navigatorDc: 15,
    route: [
      { name: `The roads off ${LONG_PORT}`, miles: 60, heading: 'N' },
      { miles: 400, heading: 'NE', hazard: { kind: LONG_HAZARD, danger: 'mild' }, lostDc: 12, note: LONG_HAZARD },
      { port: 'Saltwick', miles: 1200, heading: 'E' },
    ],
  },
  settled(1),
  settled(2, { hazardTotal: 80 }),
  settled(3, { hazardTotal: 80 }),
  convoy('voyage.day', { day: 3, event: `A visit from ${LONG_PERSON}`, note: LONG_HAZARD }),
  convoy('voyage.sail', { toDay: 3, skipChecks: true }),
  convoy('voyage.prepare'),
]

const CREWED = [
  { type: 'rule.set', rule: 'crew.moreLethal.isOn', value: true },
  { type: 'rule.set', rule: 'crew.manacite.isOn', value: true },
  {
    ...{ type: 'person.add', name: LONG_PERSON, level: 20, wage: '12,345 gp', ship: LONG_SHIP, role: 'captain' },
    ...{
      also: ['pilot', 'master-gunner'],
      proficiencies: ['water vehicles', 'athletics'],
      failedSaves: 1,
      spellSlots: 9,
    },
  },
  ...Array.from({ length: 12 }, (_, place) => ({
    ...{ type: 'person.add', name: `Midshipman ${place + 1}`, ship: LONG_SHIP },
    ...(place < 3 && { role: 'bosun' }),
  })),
  { type: 'ship.add', name: `The jolly boat of ${LONG_PERSON}`, design: 'Rowboat', port: LONG_PORT },
  { type: 'ship.carry', ship: LONG_SHIP, boat: `The jolly boat of ${LONG_PERSON}` },
  { type: 'crew.set', ship: LONG_SHIP, passengers: 1200, rowingPassengers: 40, morale: -3 },
  { type: 'crew.casualties', ship: LONG_SHIP, count: 9 },
  { type: 'effect.add', ship: LONG_SHIP, name: LONG_HAZARD, quality: -7, disadvantage: true, days: 12 },
]

const emptyCampaign = (...commands) => {
  const campaign = newCampaign({ id: 'empty', name: 'The Teeth', seed: 1 })
  runScript(campaign, [{ type: 'ship.add', name: 'Gull', design: 'Keelboat' }, ...commands])
  return campaign
}

async function board({ page }, ship, tab) {
  const gm = gmAt(page)
  await gm.find(ship)
  await expect(page.getByRole('heading', { name: ship, level: 1 })).toBeVisible()
  await gm.tab(tab)
}

async function lookAtDialogs(tour, place, buttons) {
  for (const button of buttons) {
    await (Array.isArray(button) ? tour.gm.menu(...button) : tour.gm.press(button))
    await tour.lookAtDialog(`${place}: ${[button].flat().at(-1).slice(0, 30)}`)
  }
}

async function openVoyage({ page }, { gm }, name) {
  await gm.go('Voyages')
  await gm.item(name).click()
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible()
}

test('the chart, the tables of hazards and events, and their dialogs', async ({ tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign(...AT_SEA))
  await gm.go('Voyages')
  await tour.look('Chart')
  await lookAtDialogs(tour, 'Chart', ['Map and scale', 'Plan a voyage', ['More for Saltwick', 'Type its position…']])
  await gm.follow('Hazards')
  await tour.look('Hazards')
  await lookAtDialogs(tour, 'Hazards', ['Edit Whirlpool'])
  await gm.follow('Events')
  await tour.look('Events')
  await lookAtDialogs(tour, 'Events', ['Edit A sail astern'])
})

test('a fleet under way off the chart', async ({ app, tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign(...AT_SEA))
  await openVoyage(app, tour, LONG_VOYAGE)
  await tour.look('Convoy: Sail')
  await lookAtDialogs(tour, 'Convoy', [
    'Change its weather or event',
    [`More for ${LONG_VOYAGE}`, 'End the voyage here…'],
  ])
  for (const page of ['Route', 'Orders', 'Prep', "Ship's log"]) {
    await gm.follow(page)
    await tour.look(`Convoy: ${page}`)
    if (page === 'Route') await lookAtDialogs(tour, 'Convoy', [['More for Waypoint 2', 'Change…']])
    if (page === 'Prep') await lookAtDialogs(tour, 'Convoy', ['Sail to day 5, using these results'])
  }
})

test('a voyage planned, its forecast, and one that is over', async ({ app, tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign())
  await openVoyage(app, tour, 'Through the Teeth')
  await gm.follow('Orders')
  await lookAtDialogs(tour, 'Planned', ['Change ships or start port'])
  await gm.follow('Forecast')
  await gm.choose('Compare it with', 'A hired officer')
  await expect(app.page.getByRole('region', { name: 'The odds' })).toContainText('From 10,000 simulated voyages.', {
    timeout: 80_000,
  })
  await tour.look('Planned: Forecast')
  await openVoyage(app, tour, 'The shakedown cruise')
  await tour.lookAtPages('Arrived')
})

test('a crowded crew, its people, and their dialogs', async ({ app, tour }) => {
  await tour.open(crowdedCampaign(...CREWED))
  await board(app, LONG_SHIP, 'Crew')
  await tour.look('Crew')
  await lookAtDialogs(tour, 'Crew', [
    ...['Edit numbers', 'Add casualties', 'Transfer', ['Effects and mutiny', 'Add a timed effect…'], 'Reward the crew'],
    ...['Check their mood', 'Edit pay', 'Carry a boat', `Launch The jolly boat of ${LONG_PERSON}`],
  ])
  await tour.look('Crew, lower down')
  await app.page
    .getByRole('row', { name: /^Captain/ })
    .getByRole('link')
    .click()
  await app.page.getByRole('region', { name: 'Wounds' }).waitFor()
  await tour.look('People')
  await lookAtDialogs(tour, 'People', ['Edit', 'Treat'])
  await board(app, 'Patient Margaret', 'Crew')
  await tour.look('Managed')
  await lookAtDialogs(tour, 'Managed', ['Add a complication'])
})

test('a ship’s own checks, and a crew scene', async ({ app, tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign(...CREWED, { type: 'ship.damage', ship: LONG_SHIP, component: 'Hull', amount: 140 }))
  await board(app, LONG_SHIP, 'Sailing')
  await gm.press('Roll the pilot check')
  await gm.typeDice(12)
  await expect(app.page.getByRole('region', { name: 'A pilot check' })).toContainText('with 18 against DC 15')
  await tour.look('Sailing')
  await gm.follow('Set up a scene')
  await gm.type('Damage pool', '30d10')
  await tour.look('Scene: setting it')
  await gm.press('Begin the scene')
  await app.page.getByText('Athletics').click()
  await gm.press('Roll for me')
  await app.page.getByRole('table', { name: 'Checks made' }).waitFor()
  await tour.look('Scene: in play')
})

test('a ship with nobody named, and a voyage with nothing in it', async ({ app, tour }) => {
  await tour.open(emptyCampaign({ type: 'voyage.plan', name: 'Out', ship: 'Gull', miles: 100, heading: 'E' }))
  for (const tab of ['Crew', 'Sailing']) {
    await board(app, 'Gull', tab)
    await tour.look(`Bare: ${tab}`)
  }
  await openVoyage(app, tour, 'Out')
  await tour.look('Bare: Sail')
  for (const page of ['Orders', 'Prep', "Ship's log"]) {
    await tour.gm.follow(page)
    await tour.look(`Bare: ${page}`)
  }
})
