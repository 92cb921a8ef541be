import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { backupsOf, readBackup } from '@main/files/backups'
import { CampaignFile } from '@main/files/campaign-file'
import { disk } from '@main/files/disk'
import { draftFromJournal } from '@main/files/draft'
import { CampaignSession } from '@main/files/campaign-session'
import { load } from '@main/files/load'
import { safeName } from '@main/files/names'
import { writeOutput } from '@main/files/write-output'
import { systemError } from '../../support/faulty-disk'
import { afterKill, amounts, opened } from '../../support/kept'
import { scratchFolder } from '../../support/scratch'

afterEach(() => vi.restoreAllMocks())

const onPosix = test.skipIf(process.platform === 'win32')

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replaceAll(from, to))

describe('the journal', () => {
  test('a change is on disk when it is answered, and a campaign at rest is one file', async () => {
    const { folder, path, session, earn } = await opened()
    await Promise.all([earn(1), earn(2), earn(3)])
    expect(await amounts(afterKill(path))).toEqual([1, 2, 3])
    await session.close()
    expect(readdirSync(folder)).toEqual(['sea.harbor'])
    expect(JSON.parse(readFileSync(path, 'utf8')).ledger).toHaveLength(3)
  })

  test('undo and redo are saved like any change, and a new change ends redo', async () => {
    const { path, session, earn } = await opened()
    await earn(1)
    await earn(2)
    expect((await session.step('undo')).history.redo).toContain('2 cp')
    expect(await amounts(path)).toEqual([1])
    await session.step('redo')
    expect(await amounts(path)).toEqual([1, 2])
    await session.step('undo')
    await earn(3)
    expect(await session.step('redo')).toBeNull()
    expect((await load(path)).campaign).toEqual(session.file.campaign)
  })

  test('changes made after a torn record are not hidden by it', async () => {
    const { path, earn, around } = await opened()
    await earn(1)
    await earn(2)
    const copy = afterKill(path)
    writeFileSync(`${copy}.journal`, readFileSync(`${copy}.journal`).subarray(0, -20))
    const session = new CampaignSession(await CampaignFile.open(copy, 'window'), around)
    await session.send({ type: 'ledger.add', to: 'Gull', amount: '3 cp' }, { rolls: false, choices: false })
    expect(await amounts(copy)).toEqual([1, 3])
    await session.close()
  })

  test.each([
    ['follows another version', '', 'Saltwick', /holds 3 changes made to another version/, []],
    ['is spoilt in the middle', '.journal', '"amount":2', /damaged after 1 change/, [1]],
  ])('one that %s is kept, and the GM is told', async (_case, ending, text, notice, left) => {
    const { path, earn } = await opened()
    for (const copper of [1, 2, 3]) await earn(copper)
    const copy = afterKill(path)
    edit(copy + ending, text, `${text}0`)
    const journal = readFileSync(`${copy}.journal`)
    const file = await CampaignFile.open(copy, 'window')
    await file.close()
    expect(file.notices[0]).toMatch(notice)
    expect(readFileSync(`${copy} (set aside).journal`)).toEqual(journal)
    expect(await amounts(copy)).toEqual(left)
  })

  test('it still fits a file that Notepad has saved again', async () => {
    const { path, earn } = await opened()
    await earn(1)
    const copy = afterKill(path)
    writeFileSync(copy, `\ufeff${readFileSync(copy, 'utf8').replaceAll('\n', '\r\n')}`)
    expect(await amounts(copy)).toEqual([1])
  })

  test.each([[[]], [[1]]])("another computer's is set aside, not overwritten (after %j)", async (before) => {
    const { path, earn, around } = await opened()
    for (const copper of before) await earn(copper)
    const other = await opened()
    await other.earn(50)
    const theirs = readFileSync(`${other.path}.journal`)
    writeFileSync(`${path}.journal`, theirs)
    await earn(2)
    expect(await amounts(path)).toEqual([...before, 2])
    expect(readFileSync(`${path} (set aside).journal`)).toEqual(theirs)
    expect(around.trouble.mock.calls[0][0]).toContain('another computer')
  })

  test('one that is deleted while in use is written again', async () => {
    const { path, earn } = await opened()
    await earn(1)
    rmSync(`${path}.journal`)
    await earn(2)
    expect(await amounts(path)).toEqual([1, 2])
  })
})

describe('the rewrite', () => {
  test('is not put off for ever by edits a second apart', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const { path, session, earn } = await opened()
    const tend = vi.spyOn(session, 'tend')
    for (let second = 1; second <= 25; second++) {
      await earn(second)
      vi.advanceTimersByTime(1000)
      await tend.mock.results.at(-1)?.value
    }
    expect(tend).toHaveBeenCalledTimes(2)
    expect(JSON.parse(readFileSync(path, 'utf8')).ledger).toHaveLength(20)
  })

  test('the rename is tried again while another program holds the file', async () => {
    const { folder, session, earn } = await opened()
    await earn(1)
    vi.spyOn(disk, 'rename').mockRejectedValueOnce(systemError('EPERM')).mockRejectedValueOnce(systemError('EBUSY'))
    await session.close()
    expect(readdirSync(folder)).toEqual(['sea.harbor'])
  })

  onPosix('permissions survive it, and the journal is no more public than the file', async () => {
    const { path, session, earn } = await opened()
    chmodSync(path, 0o600)
    await earn(1)
    expect(statSync(`${path}.journal`).mode & 0o777).toBe(0o600)
    chmodSync(path, 0o664)
    await session.close()
    expect(statSync(path).mode & 0o777).toBe(0o664)
  })

  onPosix('a symbolic link is the same campaign, and stays a link', async () => {
    const { path, session } = await opened()
    const link = join(scratchFolder(), 'link.harbor')
    symlinkSync(path, link)
    await expect(CampaignFile.open(link, 'command')).rejects.toThrow('is open in a Harbormaster window')
    await session.close()
    const file = await CampaignFile.open(link, 'command')
    await file.save()
    await file.close()
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
  })
})

describe('a file that changes on disk', () => {
  test('is read again when nothing is pending', async () => {
    const { path, session, around, earn } = await opened()
    await earn(1)
    await session.tend()
    edit(path, 'Gull', 'Petrel')
    await session.tend()
    expect(around.reopened).toHaveBeenCalledOnce()
    expect(Object.values(session.file.campaign.state.ships)[0].name).toBe('Petrel')
    expect(session.history.undo).toBeNull()
  })

  test.each([[[]], [[2]]])(
    'into an older version is kept beside the newer, which goes on (pending: %j)',
    async (pending) => {
      const { folder, path, session, around, earn } = await opened()
      const older = readFileSync(path)
      await earn(1)
      await session.tend()
      for (const copper of pending) await earn(copper)
      writeFileSync(path, older)
      await earn(3)
      expect(await amounts(afterKill(path))).toEqual([1, ...pending, 3])
      expect(around.reopened).not.toHaveBeenCalled()
      expect(around.trouble.mock.calls).toEqual([[expect.stringContaining('put an older version in place')]])
      await session.step('undo')
      await session.close()
      expect(await amounts(path)).toEqual([1, ...pending])
      expect(readdirSync(folder).sort()).toEqual(['sea (older version).harbor', 'sea.harbor'])
      expect(readFileSync(join(folder, 'sea (older version).harbor'))).toEqual(older)
    },
  )

  test('into an older version while it is closed is reported once, and a backup holds the newer', async () => {
    const { path, session, around, earn } = await opened()
    const older = readFileSync(path)
    await earn(1)
    await session.close()
    writeFileSync(path, older)
    for (let time = 0; time < 2; time++)
      await new CampaignSession(await CampaignFile.open(path, 'window'), around).close()
    expect(around.trouble.mock.calls).toEqual([[expect.stringContaining('sea.harbor is older than it was on')]])
    const newer = (await backupsOf(session.file.campaign)).find(({ kind }) => kind === 'replaced')
    expect((await readBackup(newer)).ledger).toHaveLength(1)
  })

  test.each([
    ['with changes pending', [1], 'Petrel'],
    ['into something damaged', [], '"'],
  ])('%s, both are kept', async (_case, pending, replacement) => {
    const { folder, path, session, earn } = await opened()
    for (const copper of pending) await earn(copper)
    edit(path, 'Gull', replacement)
    const theirs = readFileSync(path)
    await expect(earn(2)).rejects.toThrow('had just changed')
    await earn(3)
    await session.close()
    expect(readdirSync(folder).sort()).toEqual(['sea (my copy).harbor', 'sea.harbor'])
    expect(readFileSync(path)).toEqual(theirs)
    expect(await amounts(join(folder, 'sea (my copy).harbor'))).toEqual([...pending, 3])
  })

  test('in the middle of a rewrite is not overwritten', async () => {
    const { folder, path, session, earn } = await opened(async (path, revision) => {
      const draft = await draftFromJournal(path, revision)
      edit(path, 'Gull', 'Petrel')
      return draft
    })
    await earn(1)
    await session.close()
    expect(readFileSync(path, 'utf8')).toContain('Petrel')
    expect(await amounts(join(folder, 'sea (my copy).harbor'))).toEqual([1])
  })

  test('by being deleted is written again at the next edit', async () => {
    const { path, around, earn } = await opened()
    await earn(1)
    rmSync(path)
    await earn(2)
    expect(await amounts(path)).toEqual([1, 2])
    expect(around.trouble.mock.calls[0][0]).toContain('moved or deleted')
  })
})

describe('other files', () => {
  test('an output that fails leaves the old one, and nothing else', async () => {
    const folder = scratchFolder()
    await writeOutput(join(folder, 'card.pdf'), 'old')
    vi.spyOn(disk, 'rename').mockRejectedValue(systemError('EIO'))
    await expect(writeOutput(join(folder, 'card.pdf'), 'new')).rejects.toThrow('card.pdf could not be written')
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['old'])
  })

  test('an output never replaces a campaign', async () => {
    const { path } = await opened()
    await expect(writeOutput(path, '%PDF')).rejects.toThrow('is a campaign')
  })

  test('nor its journal, its lock or a backup', async () => {
    const { path, folder, earn } = await opened()
    await earn(7)
    const kept = [`${path}.journal`, `${path} (set aside).journal`, `${path}.gz`, join(folder, '.sea.harbor.lock')]
    for (const name of kept) await expect(writeOutput(name, '%PDF')).rejects.toThrow('Choose another name')
    expect(await amounts(path)).toEqual([7])
  })

  test('any name makes one plain file name', () => {
    expect(['../Salt: Marsh?', 'NUL', '...'].map(safeName)).toEqual(['Salt Marsh', 'NUL_', 'Untitled'])
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), (text) => {
        expect(safeName(text)).toMatch(/^[^./\\:\p{Cc}][^/\\:\p{Cc}]*$/u)
        expect(Buffer.byteLength(`${safeName(text)} 99 (my copy).harbor (set aside).journal`)).toBeLessThan(256)
      }),
    )
  })
})
