import { expect, test } from 'vitest'
import { namesMet } from '@shared/sea/voyages/known-names'
import { playersDigest } from '@shared/papers/players/history'
import { printed, squeezed } from '../support/printing'
import { harboured } from './passage'

const NAMES = ['Sirens', 'The vampire feeds', 'Ambush Point', 'Lair of the lich']

function sailed(...known) {
  const gull = harboured().run('event.define', { name: 'The vampire feeds', harm: 'sickness', dice: '2' })
  for (const name of known) gull.run('name.reveal', { name })
  const route = [
    { name: 'Ambush Point', miles: 100, heading: 'E', hazard: { name: 'Sirens' } },
    { name: 'Lair of the lich', miles: 100, heading: 'E' },
  ]
  return gull.gull('voyage.plan', { route }).day({ hazardTotal: 110, event: 'The vampire feeds' }).day()
}

async function namesRead(gull) {
  const log = (await printed(gull, { layout: 'ships-log' })).text
  const digests = gull.campaign.log.flatMap(({ papers }) =>
    papers?.digest ? [playersDigest(gull.state, papers.digest)] : [],
  )
  const among = (text) => NAMES.filter((name) => squeezed(text).includes(squeezed(name)))
  return { log: among(log), digest: among(JSON.stringify(digests)), card: among(JSON.stringify(gull.block().sections)) }
}

test("the GM's own names are in nothing that the players read, while what befell them is", async () => {
  const gull = sailed()
  expect(namesMet(gull.voyage)).toEqual(NAMES)
  expect(await namesRead(gull)).toEqual({ log: [], digest: [], card: [] })
  expect(squeezed((await printed(gull, { layout: 'ships-log' })).text)).toContain(
    squeezed('Dangerous waters. She is unharmed'),
  )
  expect(gull.run('time.advance', { days: 1 }).lastLine.details.join()).toContain('Hardship is over.')
})

test('a name that they learn afterwards is printed, until it is taken back', async () => {
  const gull = sailed().run('name.reveal', { name: 'ambush point' })
  expect((await namesRead(gull)).log).toEqual(['Ambush Point'])
  expect((await namesRead(gull.run('name.reveal', { name: 'Ambush Point', known: false }))).log).toEqual([])
})

test('names that they know beforehand are used everywhere', async () => {
  expect(await namesRead(sailed(...NAMES))).toEqual({
    log: NAMES,
    digest: ['Sirens', 'The vampire feeds', 'Lair of the lich'],
    card: ['The vampire feeds'],
  })
})
