import { expect, test } from './app'
import { openBoarding } from './boarding-party'
import { startCampaign } from './gm'

const latest = (page) => page.getByRole('region', { name: 'What happened' }).locator('.latest')

test('a round of 17 combatants takes under 30 actions', async ({ app }) => {
  const gm = await startCampaign(app, 'Boarding')
  const counter = await openBoarding(app, gm)
  const { page } = app
  const happened = (text) => expect(latest(page)).toContainText(text)
  await expect(page.getByRole('toolbar', { name: 'Turn order' }).getByRole('button')).toHaveCount(17)

  // Each click, drag, key and filled field is one action.
  let actions = 0
  const act = async (...steps) => {
    for (const step of steps) await step()
    actions += steps.length
  }
  const press = (name) => () => gm.press(name)
  const type = (label, text) => () => gm.type(label, text)
  const enter = () => page.keyboard.press('Enter')

  await act(() => counter('Bandit 8').click(), type('Amount', '12'), enter)
  await happened('Bandit 8 took 12 damage. Bandit 8 is down.')
  await act(press('End turn'), press('Play Bandit × 7 for me'))
  await happened(/Bandit .*attacked .* Bo's turn/)

  await act(
    () => gm.choose('Choose creatures', 'Mate'),
    type('Amount', '3d6'),
    () => gm.choose('Save for half', 'Dex'),
    type('DC', '14'),
    enter,
  )
  await happened("Mate's save")
  await act(press('End turn'), press('Light Crossbow'))
  await happened(/Mate attacked .* with Light Crossbow/)

  await act(press('End turn'), () => counter('Mate').click(), type('Condition', 'Tangled'), type('Rounds', '2'), enter)
  await happened('Tangled: Mate, for 2 rounds.')
  await act(press('End turn'), () =>
    expect(page.getByRole('button', { name: 'Play Guard × 2 for me' }))
      .toBeVisible()
      .then(() => page.keyboard.press('g')),
  )
  await happened("Dee's turn")

  await act(() => counter('Ada').click(), type('Amount', '7'), press('Heal'))
  await happened('Ada regained')
  await act(press('End turn'), press('Roll for the crews'))
  await happened('The crews fought.')
  await act(press('End turn'), press('Play it for me'))
  await happened("Round 2: Ada's turn")
  expect(actions).toBeLessThan(30)
})

test('counters are dragged, moved by keys, picked with a box, and their moves undone', async ({ app }) => {
  const gm = await startCampaign(app, 'Counters')
  const counter = await openBoarding(app, gm)
  const { page } = app
  const start = await counter('Ada').boundingBox()
  await counter('Ada').dragTo(counter('Bandit 8'))
  await expect(latest(page)).toContainText("Ada moved to Wolf's main deck.")
  await app.menu('undo')
  await expect.poll(() => counter('Ada').boundingBox()).toEqual(start)

  await counter('Ada').press('ArrowLeft')
  await expect(latest(page)).toContainText(/Ada moved \d+\sft/)
  await page.keyboard.press('PageDown')
  await expect(latest(page)).toContainText("Ada moved to Gull's")

  const wolf = await page.getByRole('group', { name: 'Wolf: Main deck' }).boundingBox()
  // The box starts on the water.
  await page.mouse.move(wolf.x - 4, wolf.y + 2)
  await page.mouse.down()
  await page.mouse.move(wolf.x + wolf.width - 2, wolf.y + wolf.height - 2, { steps: 3 })
  await page.mouse.up()
  await expect(page.getByRole('group', { name: 'Chosen creatures' }).getByRole('button')).toHaveCount(9)
})
