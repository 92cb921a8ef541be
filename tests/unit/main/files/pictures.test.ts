import { randomBytes } from 'node:crypto'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { backUpNow, restoreFrom } from '@main/files/backups'
import { draftFromJournal } from '@main/files/draft'
import { load } from '@main/files/load'
import { holdPicture, readPicture } from '@main/files/pictures'
import { afterKill, opened } from '../../support/kept'
import { cli } from '../../support/run-cli'
import { windowForm } from '@main/files/format'

const JPEG = Buffer.concat([Buffer.from('ffd8ff', 'hex'), randomBytes(100_000)])

async function withPicture(draft = undefined) {
  const game = await opened(draft)
  const picture = { sha256: holdPicture(game.session.file.campaign, JPEG), width: 4, height: 3 }
  const show = (picture) => game.send({ type: 'ship.picture', ship: 'Gull', picture })
  const survives = async () => readPicture((await load(afterKill(game.path))).campaign, picture.sha256).equals(JPEG)
  await show(picture)
  return { ...game, picture, show, survives }
}

test('a picture is journalled once, with the change that uses it, and never sent to the window', async () => {
  const { path, session, earn, show, picture, survives } = await withPicture()
  expect(await survives()).toBe(true)
  const size = statSync(`${path}.journal`).size
  await earn(1)
  await show(picture)
  expect(statSync(`${path}.journal`).size - size).toBeLessThan(2000)
  await session.tend()
  await session.file.reload()
  const { balances: _derived, ...saved } = session.file.campaign
  expect(JSON.parse(windowForm(session.file.campaign).toString())).toEqual({ ...saved, pictures: {} })
})

test('one that nothing uses leaves the file, and undo or a restore brings it back', async () => {
  const { path, session, show, survives } = await withPicture()
  const point = await backUpNow(session.file, 'named', 'Painted')
  await show(null)
  await session.tend()
  expect(statSync(path).size).toBeLessThan(JPEG.length)
  await session.step('undo')
  expect(await survives()).toBe(true)
  await session.step('redo')
  await session.tend()
  await session.file.reload()
  await session.apply((file) => restoreFrom(file, point, 'Gull'))
  expect(await survives()).toBe(true)
})

test('an undo in the middle of the rewrite that drops it does not lose it', async () => {
  const { session, show, survives } = await withPicture(async (path, revision) => {
    if (session.history.undo.startsWith('Removed')) await session.step('undo')
    return draftFromJournal(path, revision)
  })
  await session.tend()
  await show(null)
  await session.tend()
  expect(await survives()).toBe(true)
})

test('one that was never added is refused, and check finds one that is spoilt', async () => {
  const { path, session, show, picture } = await withPicture()
  await expect(show({ ...picture, sha256: '0'.repeat(64) })).rejects.toThrow('not in this campaign')
  await session.close()
  writeFileSync(path, readFileSync(path, 'utf8').replace(JPEG.toString('base64').slice(400, 440), ''))
  expect(cli(['show', path]).status).toBe(0)
  expect(cli(['check', path]).stderr).toContain(`"pictures.${picture.sha256}" is damaged`)
})
