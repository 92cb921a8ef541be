import { expect, test } from '../e2e/app'
import { gmAt, startCampaign } from '../e2e/gm'

const SHIPS = 50

/** Runs in the page: the longest gap between two frames from now until `done` is true, and how long that took. */
async function watchFrames(done) {
  const isDone = {
    idle: (elapsed) => elapsed > 1500,
    rough: () => document.querySelector('.quote'),
    full: () => document.querySelector('[aria-busy=false] .quote'),
  }
  const start = performance.now()
  const reached = {}
  let longest = 0
  for (let last = start; !(done in reached);) {
    await new Promise(requestAnimationFrame)
    const now = performance.now()
    longest = Math.max(longest, now - last)
    last = now
    for (const [name, holds] of Object.entries(isDone))
      if (holds(now - start)) reached[name] ??= Math.round(now - start)
  }
  return { longest: Math.round(longest), ...reached }
}

test(`a repair quote for a fleet of ${SHIPS}`, async ({ app }) => {
  await startCampaign(app, 'Armada')
  const send = (command) => app.call('send', { command, asking: { rolls: false, choices: false } })
  const designs = ['Warship', 'Galleon', 'Sailing Ship', 'Brig', 'Galley']
  for (let port = 0; port < 5; port++) await send({ type: 'port.add', name: `Port ${port}`, size: 'city' })
  await send({ type: 'fleet.add', name: 'Armada' })
  for (let ship = 0; ship < SHIPS; ship++) {
    const hp = { Hull: 40 + ((ship * 37) % 250), Sails: (ship * 13) % 100 }
    await send({
      type: 'ship.add',
      name: `Ship ${ship}`,
      design: designs[ship % 5],
      fleet: 'Armada',
      port: `Port ${ship % 5}`,
      stockOfficers: true,
      owners: { Ada: 1 },
      hp,
    })
  }
  await app.page.reload()
  const repair = app.page.getByRole('link', { name: 'Repair Armada' })
  await repair.waitFor()

  const idle = await app.page.evaluate(watchFrames, 'idle')
  await repair.click()
  const quoting = await app.page.evaluate(watchFrames, 'full')
  await expect(gmAt(app.page).item('Dockyard')).toContainText('for the work')
  console.table({
    'first figures, ms': quoting['rough'],
    'full figures, ms': quoting['full'],
    'longest frame while quoting, ms': quoting.longest,
    'longest frame while idle, ms': idle.longest,
    'quoting / idle': +(quoting.longest / idle.longest).toFixed(2),
  })
})
