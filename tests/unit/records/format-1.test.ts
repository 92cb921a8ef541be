import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { campaignText } from '@main/files/format'
import { load } from '@main/files/load'
import { parseCampaign } from '@main/files/parse'
import { decide } from '@shared/campaign/decide'
import { overview } from '@shared/campaign/overview'
import { perform } from '@shared/campaign/script'
import { storyRows } from '@shared/papers/news/story'
import { cli } from '../support/run-cli'
import { scratchFolder } from '../support/scratch'
import { fightsUnderWay } from '@shared/sea/doing/doing'

/**
 * Each was written by the release that used format 1, and is never remade. It holds a campaign's `file`, what
 * `show --json` gave for it, and the entries that reversing each correctable line booked.
 */
const FOLDER = process.env.OLD_FOLDER ?? 'tests/fixtures/format-1'
const NAMES = readdirSync(FOLDER).filter((name) => name.endsWith('.json.gz'))

async function opened(name) {
  const old = JSON.parse(gunzipSync(readFileSync(join(FOLDER, name))).toString())
  const path = join(scratchFolder(), 'old.harbor')
  writeFileSync(path, old.file)
  if (old.journal) writeFileSync(`${path}.journal`, old.journal)
  return { ...old, campaign: (await load(path)).campaign }
}

/** Every text that the GM typed, with the id of the thing that holds it. */
function notesIn(node, holder = '') {
  if (node === null || typeof node !== 'object') return []
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === 'string' && value && /^(notes?|secret|text|memo)$/.test(key)
      ? [`${node.id ?? holder} ${key}: ${value}`]
      : notesIn(value, node.id ?? holder),
  )
}

describe.each(NAMES)('%s', (name) => {
  test('shows all that it did, and keeps every note and every line', async () => {
    const { campaign, shown, file } = await opened(name)
    const { state, log } = JSON.parse(file)
    expect(JSON.parse(JSON.stringify(overview(campaign)))).toMatchObject(shown)
    const kept = new Set(notesIn(campaign.state))
    expect(notesIn(state).filter((note) => !kept.has(note))).toEqual([])
    const words = ({ day, summary, details }) => [day, summary, details]
    expect(campaign.log.slice(0, log.length).map(words)).toEqual(log.map(words))
    expect(overview(parseCampaign(campaignText(campaign), name).campaign)).toEqual(overview(campaign))
  })

  test('can still reverse each line that it could, with the same money', async () => {
    const { campaign, reversals } = await opened(name)
    // A ship in a fight cannot be taken out of the campaign.
    for (const { id } of fightsUnderWay(campaign.state)) perform(campaign, { type: 'encounter.end', encounter: id })
    const now = Object.keys(reversals).map((line) => {
      const decision = decide(campaign, { type: 'log.reverse', line: Number(line) })
      return [
        line,
        decision.kind === 'refusal'
          ? decision.message
          : decision.change.ledger.map(({ from, to, amount }) => [from, to, amount]),
      ]
    })
    expect(now.length).toBeGreaterThan(10)
    expect(Object.fromEntries(now)).toEqual(reversals)
  })
})

describe('an evening that ended in a crash', () => {
  const gull = ({ state }) => Object.values<{ name; fate }>(state.ships).find(({ name }) => name === 'Gull')

  test('has the changes in its journal, and its fight goes on: she sinks after the six rounds that were rolled', async () => {
    const { campaign } = await opened('evening.json.gz')
    expect(Object.values<{ text }>(campaign.state.notes).at(-1).text).toBe('Written just before the crash')
    const fates = []
    for (let turn = 0; turn < 12; turn++) {
      perform(campaign, { type: 'fight.next', encounter: 'Last stand' })
      if (turn % 2) fates.push(gull(campaign).fate)
    }
    expect(fates).toEqual([...Array(5).fill('sinking'), 'lost'])
  })

  test('has its fights and voyages folded in the Log, and each piece of news tied to its ship', async () => {
    const { state, log } = (await opened('evening.json.gz')).campaign
    expect(new Set(storyRows(state, log, new Set()).flatMap(({ episode }) => episode?.kind ?? []))).toEqual(
      new Set(['Fight', 'Voyage']),
    )
    const news = log.flatMap(({ papers }) => papers?.digest?.sums ?? []).filter(({ ship }) => ship)
    expect(news.length).toBeGreaterThan(5)
    expect(news.map(({ mentions }) => state.ships[mentions[0]].name)).toEqual(news.map(({ ship }) => ship))
  })

  test('shared its ships in a file that still imports', async () => {
    const { shared, shown } = await opened('evening.json.gz')
    const [path, input] = ['new.harbor', 'shared.json'].map((file) => join(scratchFolder(), file))
    writeFileSync(input, shared)
    cli(['new', path])
    cli(['import', path, input])
    const stats = ({ ships }) =>
      ships.map(({ name, components, modifications }) => [
        name,
        components.map((part) => ({ ...part, id: null })),
        modifications.map(({ name }) => name),
      ])
    expect(stats(JSON.parse(cli(['show', path, '--json']).stdout))).toEqual(stats(shown))
  })
})
