import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { gmAt } from './gm'

/** Cancels the dialog that a call opens, and gives the path that it offered. */
async function offered(app, call, argument = undefined) {
  await app.inMain(({ dialog }) => {
    dialog.showOpenDialog = dialog.showSaveDialog = (async (_window, { defaultPath }) => {
      globalThis['offered'] = defaultPath
      return { canceled: true, filePaths: [], filePath: '' }
    }) as never
  })
  expect(await app.call(call, argument)).toMatchObject({ ok: true })
  return app.inMain(() => globalThis['offered'])
}

async function trySample(app) {
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(gmAt(app.page).item('Kittiwake')).toBeVisible()
}

test('each file dialog opens where it was last used, even after a restart', async ({ app }) => {
  const [sheets, exports] = ['Sheets', 'Exports'].map((name) => join(app.folder, name))
  for (const folder of [sheets, exports]) mkdirSync(folder)
  writeFileSync(join(sheets, 'funds.csv'), 'Memo,Amount\nRope,-5')
  await trySample(app)
  expect(await offered(app, 'chooseImport')).toBe(app.documents)
  await app.answerOpen(join(sheets, 'funds.csv'))
  await app.call('chooseImport')
  await app.answerSave(join(exports, 'out.csv'))
  await app.call('saveLedger', {})
  expect(await offered(app, 'saveLedger', {})).toContain(exports)

  await app.quit()
  await app.launch()
  expect(await offered(app, 'chooseImport')).toBe(sheets)
  expect(await offered(app, 'choosePicture')).toBe(app.documents)
  rmSync(sheets, { recursive: true })
  expect(await offered(app, 'chooseImport')).toBe(app.documents)
})

test('where the system cannot name Documents, the home folder is used', async ({ app }) => {
  await app.inMain(({ app }, home) => {
    const getPath = app.getPath.bind(app)
    process.env.HOME = process.env.USERPROFILE = home as string
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path")
      return getPath(name)
    }
  }, app.folder)
  await trySample(app)
  expect(existsSync(join(app.folder, 'Harbormaster'))).toBe(true)
  expect(await offered(app, 'chooseCampaign')).toBe(join(app.folder, 'Harbormaster'))
  expect(await offered(app, 'saveLedger', {})).toContain(app.folder)
})
