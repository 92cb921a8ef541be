import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { updateCampaign } from '@main/cli/campaigns'
import { CampaignFile } from '@main/files/campaign-file'
import { draftFromJournal } from '@main/files/draft'
import { campaignText } from '@main/files/format'
import { CampaignSession } from '@main/files/campaign-session'
import { load } from '@main/files/load'
import { Refusal } from '@shared/basics/refusal'
import { runScript } from '@shared/campaign/script'
import { meddleWithDisk, mendDisk, powerCuts, systemError } from '../../support/faulty-disk'
import { afterKill, opened } from '../../support/kept'
import { scratchFolder } from '../../support/scratch'
import { Game } from '../../support/table'

afterEach(mendDisk)
vi.mock('@main/cli/output')

const START = { 'sea.harbor': campaignText(new Game().campaign) }

function folders() {
  const root = scratchFolder()
  let made = 0
  return (files) => {
    const folder = join(root, String(made++))
    mkdirSync(folder)
    process.env.HARBORMASTER_BACKUPS = `${folder}-backups`
    for (const [name, content] of Object.entries<string>(files)) writeFileSync(join(folder, name), content)
    return folder
  }
}

/** What the GM has been told is done, and what else the disk may hold: a change that was in flight, or that failed. */
class Witness {
  path
  shown = []
  doubtful = []

  async change(ports, make) {
    const after = [...this.shown, ...ports]
    this.doubtful.push(after)
    if (await told(make())) [this.shown, this.doubtful] = [after, []]
  }

  get allowed() {
    return [this.shown, ...this.doubtful]
  }
}

/** A fault must reach the GM in plain words. */
const told = (work) => work.catch((error) => void expect(error).toBeInstanceOf(Refusal))

const adding = (name) => ({ type: 'port.add', name })

/** Opening, edits, a rewrite with an edit in the middle of it, backups and closing; then a script of two commands. */
async function evening(folder, witness) {
  const path = join(folder, 'sea.harbor')
  const file = await told(CampaignFile.open(path, 'window'))
  if (file) {
    const add = (name) => witness.change([name], () => session.send(adding(name), { rolls: false, choices: false }))
    const draft = async (path, revision) => {
      if (revision === 1) await add('During')
      return draftFromJournal(path, revision)
    }
    const session = new CampaignSession(file, {
      draft,
      reopened() {},
      trouble: (message) => expect(message).not.toContain('unexpected'),
    })
    await add('Before')
    await session.tend()
    await add('After')
    await session.close()
    // The window carries on in a copy if it cannot be sure of the file.
    witness.path = session.file.path
  }
  await witness.change(['Script', 'Script too'], () =>
    updateCampaign((witness.path ??= path), (campaign) => {
      witness.doubtful = witness.allowed.map((ports) => [...ports, 'Script', 'Script too']).concat(witness.allowed)
      runScript(campaign, ['Script', 'Script too'].map(adding))
      return true
    }),
  )
}

async function portsAt(path) {
  const { campaign, journalFault } = await load(path)
  expect(journalFault).toBeNull()
  return Object.values(campaign.state.ports).map((port) => port.name)
}

const WRITES = ['appendFile', 'writeFile']
const ALTERS = [...WRITES, 'truncate', 'rename', 'rm', 'mkdir', 'sync', 'datasync']
const half = (bytes) => bytes.subarray(0, bytes.length >> 1)
const failing = (code) => Promise.reject(systemError(code))

const FAULTS = {
  fails: { strike: () => failing('EIO') },
  'fails, and so does every one after it': { strike: () => failing('EIO'), lasts: true },
  'is done, but reports failure': { only: ALTERS, strike: ({ run }) => run().then(() => failing('EIO')) },
  'writes half, and fills the disk': {
    only: WRITES,
    strike: ({ run, args }) => run(half(args[0])).then(() => failing('ENOSPC')),
  },
  'writes half, and says nothing': { only: WRITES, strike: ({ run, args }) => run(half(args[0])) },
  'reads half, and says nothing': {
    only: ['readFile'],
    strike: ({ run }) => run().then((read) => half(Buffer.from(read))),
  },
  'is dropped, and says nothing': { only: ALTERS, strike: async () => {} },
}

test.for(Object.keys(FAULTS))(
  'whichever file operation %s, nothing shown is lost',
  async (kind, { annotate }) => {
    const { only, strike, lasts } = FAULTS[kind]
    const folderWith = folders()
    let target = 0
    for (let seen = 1; ++target <= seen;) {
      const [folder, witness] = [folderWith(START), new Witness()]
      let struck
      seen = 0
      meddleWithDisk((operation) => {
        if (only && !only.includes(operation.name)) return operation.run()
        if (++seen === target) struck = `${operation.name} of ${operation.path}`
        return seen === target || (lasts && seen > target) ? strike(operation) : operation.run()
      })
      await evening(folder, witness)
      mendDisk()
      expect(witness.allowed, `at ${target}, ${struck}`).toContainEqual(await portsAt(witness.path))
      if (!struck) expect(witness.shown).toEqual(['Before', 'During', 'After', 'Script', 'Script too'])
      else seen = Math.max(seen, target + 1)
    }
    await annotate(`${target - 2} operations`)
  },
  180_000,
)

test('a kill or a power cut at any moment leaves what was shown, or one whole change more', async ({ annotate }) => {
  const folderWith = folders()
  const [folder, witness] = [folderWith(START), new Witness()]
  const power = powerCuts(folder, START)
  const left = new Map()
  function noteWhatIsLeft() {
    const killed = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]))
    for (const files of [killed, ...power.outcomes()]) {
      const wreck = { files, allowed: witness.allowed }
      left.set(JSON.stringify(wreck), wreck)
    }
  }
  meddleWithDisk(async (operation) => {
    const result = await operation.run()
    power.follow(operation)
    noteWhatIsLeft()
    return result
  })
  await evening(folder, witness)
  noteWhatIsLeft()
  meddleWithDisk(({ run }) => run())
  for (const { files, allowed } of left.values()) {
    const file = await CampaignFile.open(join(folderWith(files), 'sea.harbor'), 'window')
    await file.close()
    expect(file.notices).toEqual([])
    expect(allowed).toContainEqual(await portsAt(file.path))
  }
  expect(left.size).toBeGreaterThan(50)
  await annotate(`${left.size} different folders`)
})

test('a journal cut at any byte gives the whole changes before the cut', async ({ annotate }) => {
  const { path, session, earn } = await opened()
  const stages = [{ length: 0, text: campaignText(session.file.campaign) }]
  for (const change of [() => earn(1), () => session.step('undo'), () => earn(2)]) {
    await change()
    stages.push({ length: readFileSync(`${path}.journal`).length, text: campaignText(session.file.campaign) })
  }
  const copy = afterKill(path)
  const whole = readFileSync(`${copy}.journal`)
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(`${copy}.journal`, whole.subarray(0, length))
    const { campaign, journalFault } = await load(copy)
    expect([campaignText(campaign), journalFault]).toEqual([
      stages.findLast((stage) => stage.length <= length).text,
      null,
    ])
  }
  await annotate(`${whole.length + 1} lengths`)
})
