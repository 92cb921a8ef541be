import { test } from '../e2e/app'
import { gmAt, startCampaign } from '../e2e/gm'
import { median } from './figures'

const GUNS = 20
const TIMES = 9

/** Runs in the page: from a press of the button to the frame after the text on screen has changed. */
async function timePress([label, watched]) {
  const button = [...document.querySelectorAll('button')].find((one) => one.textContent.trim().startsWith(label))
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()))
    observer.observe(document.querySelector(watched), { subtree: true, childList: true, characterData: true })
  })
  const start = performance.now()
  button.click()
  await changed
  document.body.getBoundingClientRect()
  return performance.now() - start
}

test(`an action among 2 and among 40 ships of ${GUNS} guns, against a plain edit`, async ({ app }) => {
  test.setTimeout(300_000)
  const gm = await startCampaign(app, 'Line of battle')
  const { page } = app
  const send = (command) => app.call('send', { command, asking: { rolls: false, choices: false } })
  const arms = [{ weapon: '24-pounder', count: GUNS }]
  await send({ type: 'rule.set', rule: 'navalShips.galleon.hull.hp', value: 100_000 })
  await send({ type: 'ship.add', name: 'Gull', design: 'Galleon' })
  for (const ships of [2, 40]) {
    const encounter = `${ships} ships`
    await send({ type: 'encounter.add', name: encounter })
    for (let ship = 0; ship < ships; ship++)
      await send({
        type: 'encounter.stranger',
        encounter,
        design: 'Galleon',
        side: ship % 2 ? 'enemy' : 'party',
        arms,
        velocity: 0,
      })
    await send({ type: 'fight.initiative', encounter })
  }
  await page.reload()
  const press = async (label, watched) => {
    await page.waitForTimeout(150)
    return page.evaluate(timePress, [label, watched])
  }

  const figures = {}
  await gm.item('Gull').getByRole('heading').click()
  const edits = []
  for (let time = 0; time < TIMES; time++) {
    await gm.type('Amount', '20')
    edits.push(await press('Hit', '[aria-label=Hull]'))
  }
  const edit = median(edits)
  figures['damage on the Ship screen'] = { ms: +edit.toFixed(1), ratio: 1 }

  for (const ships of [2, 40]) {
    await gmAt(page).go('Encounters')
    await gm.follow(`${ships} ships`)
    await gm.press('Guns')
    const times = { Broadside: [], 'End turn': [] }
    for (let time = 0; time < TIMES; time++)
      for (const label in times) times[label].push(await press(label, '[aria-label="What happened"]'))
    for (const label in times)
      figures[`${label}, ${ships} ships`] = {
        ms: +median(times[label]).toFixed(1),
        ratio: +(median(times[label]) / edit).toFixed(2),
      }
  }
  console.table(figures)
})
