import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { backupFolder, backupsHome, fileOf } from '@main/files/backup-store'
import { backupsOf, backUpNow, readBackup, restoreFrom } from '@main/files/backups'
import { load } from '@main/files/load'
import { duplicateCampaign, renameCampaign } from '@main/files/manage'
import { backupsFor, rescue } from '@main/files/rescue'
import { thinnedOut } from '@shared/campaign/backups/thinning'
import { afterKill, amounts, opened } from '../../support/kept'
import { cli } from '../../support/run-cli'
import { scratchFolder } from '../../support/scratch'

afterEach(() => vi.useRealTimers())

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

const held = (path) =>
  backupsFor(path).then((backups) =>
    Promise.all(backups.map(async (backup) => (await readBackup(backup)).ledger.map((entry) => entry.amount))),
  )

describe('automatic backups', () => {
  test('are taken of the file as it was opened, every ten minutes of work, and at closing', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const { path, folder, session, earn } = await opened()
    for (const copper of [1, 2]) await earn(copper).then(() => session.tend())
    expect(await held(path)).toEqual([[]])
    vi.advanceTimersByTime(10 * MINUTE)
    await session.tend()
    vi.advanceTimersByTime(10 * MINUTE)
    await session.tend()
    await earn(3)
    await session.close()
    expect(await held(path)).toEqual([[1, 2, 3], [1, 2], []])
    expect(readdirSync(folder)).toEqual(['sea.harbor'])
    expect(gunzipSync(readFileSync(fileOf((await backupsFor(path))[0])))).toEqual(readFileSync(path))
  })

  test('that fail are told of once, and the campaign is saved all the same', async () => {
    const { path, session, earn, around } = await opened()
    process.env.HARBORMASTER_BACKUPS = path
    await earn(1)
    await session.close()
    expect(await amounts(path)).toEqual([1])
    expect(around.trouble.mock.calls).toEqual([[expect.stringContaining('No backup could be taken')]])
  })

  test('thin out with age, and restore points stay', () => {
    let kept = [{ kind: 'named' as const, takenAt: 0 }] as Parameters<typeof thinnedOut>[0]
    const end = 400 * DAY
    // Four hours of play, every third day.
    for (let now = MINUTE; now <= end; now += now % (3 * DAY) < 240 * MINUTE ? 10 * MINUTE : 3 * DAY - 240 * MINUTE) {
      kept.unshift({ kind: 'automatic', takenAt: now })
      const dropped = thinnedOut(kept, now)
      kept = kept.filter((backup) => !dropped.includes(backup))
    }
    const ages = kept.map(({ takenAt }) => (end - takenAt) / DAY)
    expect(kept.length).toBeLessThan(45)
    expect(kept.at(-1).kind).toBe('named')
    expect(new Set(ages.filter((age) => age < 30).map(Math.floor)).size).toBe(10)
    expect(Math.max(...ages.slice(1).map((age, place) => age - ages[place]))).toBeLessThan(34)
  })

  test('whatever the clock has done, the newest ten and every restore point are kept', () => {
    const backup = fc.record({ kind: fc.constantFrom('automatic', 'named', 'migration'), takenAt: fc.nat(DAY) })
    fc.assert(
      fc.property(fc.array(backup, { size: 'medium' }), fc.nat(), (backups, now) => {
        backups.sort((a, b) => b.takenAt - a.takenAt)
        return thinnedOut(backups, now).every((one) => one.kind === 'automatic' && backups.indexOf(one) >= 10)
      }),
    )
  })

  test("of a copy do not crowd out the original's", async () => {
    const { path, session } = await opened()
    await session.close()
    const copy = { ...session.file, path: `${path}2` }
    for (let count = 0; count < 15; count++) await backUpNow(copy, 'automatic')
    const backups = await backupsFor(path)
    expect(backups.filter((backup) => backup.path === path)).toHaveLength(1)
    expect(backups.length).toBeLessThanOrEqual(12)
  })

  test('stay in their own folder whatever id a file gives', () => {
    expect(join(backupFolder('../../elsewhere'), '..')).toBe(backupsHome())
  })
})

describe('a restore', () => {
  test('is saved like any change, and can be reversed by undo or, after a restart, from its backup', async () => {
    const { path, session, earn } = await opened()
    await earn(1)
    const point = await backUpNow(session.file, 'named', 'Calm')
    await earn(2)
    const { history } = await session.apply((file) => restoreFrom(file, point))
    expect(history.undo).toBe('Restored the campaign from the restore point "Calm".')
    expect(await amounts(afterKill(path))).toEqual([1])
    await session.step('undo')
    expect(await amounts(afterKill(path))).toEqual([1, 2])
    await session.step('redo')
    await earn(3)
    const before = (await backupsOf(session.file.campaign)).find(({ kind }) => kind === 'restore')
    await session.apply((file) => restoreFrom(file, before))
    expect(await amounts(afterKill(path))).toEqual([1, 2])
    expect((await load(path)).campaign).toEqual(session.file.campaign)
  })

  test('from a damaged backup is refused, and changes nothing', async () => {
    const { path, session, earn } = await opened()
    const point = await backUpNow(session.file, 'named', 'Calm')
    await earn(1)
    writeFileSync(fileOf(point), readFileSync(fileOf(point)).subarray(0, -9))
    await expect(session.apply((file) => restoreFrom(file, point))).rejects.toThrow('is damaged. Choose another')
    expect(await amounts(path)).toEqual([1])
  })
})

describe('a lost file', () => {
  test.each([
    ['given a stray brace', (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('"day"', '}'))],
    ['filled with zeros', (path) => writeFileSync(path, Buffer.alloc(500))],
    ['deleted', (path) => rmSync(path)],
  ])('%s is rescued, with the changes in its journal', async (_case, spoil) => {
    const { path, session, earn } = await opened()
    await session.tend()
    await earn(1)
    spoil(path)
    const [latest] = await backupsFor(path)
    expect((await rescue(path, latest)).ledger).toHaveLength(1)
  })
})

test('a duplicate is a campaign of its own, and a rename moves the file and keeps the backups', async () => {
  const { path, folder, session, earn } = await opened()
  await earn(1)
  const copy = await duplicateCampaign(path)
  expect([copy.path, await amounts(copy.path), await backupsFor(copy.path)]).toEqual([
    join(folder, 'Test (copy).harbor'),
    [1],
    [],
  ])
  await session.close()
  copyFileSync(copy.path, join(folder, 'Salt Marsh.harbor'))
  const renamed = await renameCampaign(path, 'Salt/Marsh')
  expect(readdirSync(folder).sort()).toEqual(['Salt Marsh 2.harbor', 'Salt Marsh.harbor', 'Test (copy).harbor'])
  expect((await load(renamed.path)).campaign.state.name).toBe('Salt/Marsh')
  expect(await held(renamed.path)).toEqual([[1], []])
})

test.each([
  ['is still there', () => {}],
  ['has been deleted', (_path, copy) => rmSync(copy)],
  [
    'has been deleted, and the file is all zeros',
    (path, copy) => (rmSync(copy), writeFileSync(path, Buffer.alloc(500))),
  ],
  ['has been deleted, and the file moved', (path, copy) => (rmSync(copy), renameSync(path, `${path}2`), `${path}2`)],
])('a damaged file is restored from its own latest backup, when a copy %s', (_case, later) => {
  const folder = scratchFolder()
  const [first, copy, saved, named] = ['sea', 'other party', 'saved', 'named'].map((name) =>
    join(folder, `${name}.harbor`),
  )
  const ships = (file) => JSON.parse(cli(['show', file, '--json']).stdout).ships.map((ship) => ship.name)
  cli(['new', first])
  cli(['backup', first, 'Start'])
  copyFileSync(first, copy)
  for (const [file, name] of [
    [first, 'Gull'],
    [copy, 'Tern'],
  ]) {
    cli(['run', file, '-'], JSON.stringify([{ type: 'ship.add', name, design: 'Keelboat' }]))
    cli(['backup', file, 'Calm'])
  }
  writeFileSync(first, readFileSync(first).subarray(0, 300))
  const path = later(first, copy) ?? first
  expect(cli(['backups', path]).stdout).toContain('Calm · of other party.harbor')
  cli(['restore', path, 'latest', '-o', saved])
  cli(['restore', path, 'calm', '-o', named])
  expect([ships(saved), ships(named)]).toEqual([['Gull'], ['Gull']])
})

test('a restore that would change nothing says so, and a restore is taken back by the name that the list shows', () => {
  const path = join(scratchFolder(), 'sea.harbor')
  const ships = () => JSON.parse(cli(['show', path, '--json']).stdout).ships.length
  cli(['new', path])
  cli(['backup', path, 'Calm'])
  cli(['run', path, '-'], JSON.stringify([{ type: 'ship.add', name: 'Gull', design: 'Keelboat' }]))
  expect(cli(['restore', path, 'latest'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already the same as'),
  })
  cli(['restore', path, 'Calm'])
  expect(ships()).toBe(0)
  cli(['restore', path, 'Before a restore'])
  expect(ships()).toBe(1)
})

test('the command line takes backups, compares, restores, and offers them for a damaged file', () => {
  const folder = scratchFolder()
  const [first, path, saved] = ['first', 'sea', 'saved'].map((name) => join(folder, `${name}.harbor`))
  const run = (file, ...commands) => cli(['run', file, '-'], JSON.stringify(commands))
  const hull = (file) => JSON.parse(cli(['show', file, '--json']).stdout).ships[0].components[0].hp
  cli(['new', first])
  run(first, { type: 'ship.add', name: 'Gull', design: 'Keelboat' })
  expect(cli(['backup', first, 'Calm']).stdout).toContain('Made the restore point "Calm"')
  renameSync(first, path)
  run(path, { type: 'ship.damage', ship: 'Gull', component: 'Hull', amount: 30 })
  expect(cli(['restore', path, 'calm', '--compare']).stdout).toContain('Hull HP: 100/100 then, 70/100 now')

  const sound = readFileSync(path, 'utf8')
  writeFileSync(path, sound.replace('"day"', '}'))
  expect(cli(['check', path]).stderr).toMatch(/is damaged: .* line \d+.* It has 5 backups: "harbormaster restore/)
  expect(cli(['backups', path]).stdout).toContain('Calm')
  cli(['restore', path, 'latest', '-o', saved])
  expect(readFileSync(saved, 'utf8')).toBe(sound)

  expect(cli(['restore', saved, 'Calm', '--ship', 'gull']).stdout).toContain('Restored Gull from')
  expect(hull(saved)).toBe(100)
  expect(cli(['restore', saved, 'Storm'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no backup called'),
  })
})

test('a file that is moved keeps its backups as its own', async () => {
  const { path, folder, session } = await opened()
  await session.close()
  const moved = join(folder, 'moved.harbor')
  renameSync(path, moved)
  await backUpNow({ ...session.file, path: moved }, 'named', 'Moved')
  expect((await backupsFor(moved)).map(({ otherFile }) => otherFile)).toEqual([undefined, undefined])
})
