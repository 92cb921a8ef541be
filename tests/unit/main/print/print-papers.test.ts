import { describe, expect, test } from 'vitest'
import { LAYOUT_NAMES } from '@shared/papers/print/layouts'
import { PAPERS } from '@shared/papers/print/options'
import { FRAMES } from '../../support/pdf'
import { bytesOf, printed, times } from '../../support/printing'
import { inPort } from '../../support/table'

function company() {
  return inPort('Warship', { owners: { Ada: 3, Bo: 1 }, chest: '5,000 gp' })
    .run('fleet.add', { name: 'Red', side: 'enemy' })
    .run('ship.add', { name: 'Shark', design: 'Galley', fleet: 'Red' })
    .run('ship.add', { name: 'Eel', design: 'Sloop', fleet: 'Red' })
    .run('game-night.mark', { title: 'The Teeth' })
    .damage('Hull', 40)
    .damage('Sails', 7)
    .gull('repair', { method: 'dockyard' })
    .gull('payout', { amount: '400 gp' })
    .run('time.set', { date: '11 Hammer 1492' })
    .gull('shares.transfer', { from: 'Ada', to: 'Cy', shares: 1, price: '2,500 gp' })
}

test.each(PAPERS)('every layout prints on %s', async (paper) => {
  const game = company()
  for (const layout of [
    'card',
    'poker',
    'sheet',
    'stat-block',
    'officers',
    'roster',
    'prep-pack',
    'deed',
    'bill',
    'statement',
    'ledger',
  ]) {
    expect(LAYOUT_NAMES).toContain(layout)
    const { pages, text } = await printed(game, { layout, paper })
    expect(Math.min(pages[0].width, pages[0].height)).toBe(paper === 'a4' ? 595.28 : 612)
    expect(text).not.toMatch(/null|undefined|NaN|\[object/)
  }
})

test('a roster has a line for each ship under her fleet', async () => {
  const { text } = await printed(company(), { layout: 'roster' })
  expect(text).toMatch(
    /Red SHIP.*Shark Galley At sea 15 500\/500 4 mph 80 \(needs 80\) Ballista ×4, Mangonel ×2, Ram Sound Eel/,
  )
})

test('a bill has each part, and adds up', async () => {
  const game = company()
  const { text } = await printed(game, {
    layout: 'bill',
    of: String(game.campaign.log.find((line) => line.papers?.bill).id),
  })
  expect(text).toMatch(/Hull Dockyard, Saltwick 8 labour hours 40 400 gp Sails .* 7 70 gp In all 47 470 gp/)
  await expect(bytesOf(game, { layout: 'bill', of: '1' })).rejects.toThrow('There is no bill called "1"')
  await expect(bytesOf(inPort('Sloop'), { layout: 'bill' })).rejects.toThrow('no bill to print yet')
})

test("a statement has the owner's money, shares and entries", async () => {
  const { text } = await printed(company(), { layout: 'statement', of: 'ada' })
  for (const words of ['TAKEN OUT 2,800 gp', 'Gull 2 of 4', 'Payout 300 gp', '2,500 gp 2,800 gp'])
    expect(text).toContain(words)
})

test('a deed names her owners and her chain of title, however long', async () => {
  const game = company()
  const { text } = await printed(game, { layout: 'deed', ships: ['Gull'] })
  expect(text).toMatch(/held in 4 shares, of Ada 2 shares Bo 1 share Cy 1 share.*Ada sold 1 share to Cy, for 2,500 gp/)
  game.gull('shares.set', { owners: Object.fromEntries(Array.from({ length: 90 }, (_, n) => [`Owner ${n}`, 1000])) })
  expect((await printed(game, { layout: 'deed', ships: ['Gull'] })).text).toMatch(/Owner 89 1,000 shares.*Witness/)
})

describe('a ledger', () => {
  test('runs over pages with its head on each, and ends on her balance', async () => {
    const game = company()
    for (let n = 1; n <= 120; n++) game.run('ledger.add', { to: 'Gull', amount: '1 cp', memo: `Toll ${n}` })
    const { text, pages } = await printed(game, { layout: 'ledger', of: 'Gull' })
    expect([times(text, 'Toll'), times(text, 'CATEGORY')]).toEqual([120, pages.length])
    expect(text).toMatch(/Toll 120 \w+ 1 cp 4,131 gp 2 sp Page/)
  })

  test('can be narrowed by date, category and words', async () => {
    const count = async (filter) =>
      (await printed(company(), { layout: 'ledger', ...filter })).text.match(/(\d+) entr/)[1]
    expect(
      await Promise.all(
        [{}, { since: '5 Hammer' }, { until: '5 Hammer' }, { category: 'Payout' }, { search: 'bo' }].map(count),
      ),
    ).toEqual(['5', '1', '4', '2', '1'])
    await expect(count({ category: 'payot' })).rejects.toThrow('Did you mean payout')
  })
})

describe('a prep pack', () => {
  test("has what has changed, the party's sheets and the chosen enemies, with bookmarks", async () => {
    const { text, bookmarks } = await printed(company(), { layout: 'prep-pack', ships: ['Eel'] })
    expect(bookmarks).toEqual([
      ['Since the last game', 1],
      ['The party’s ships', 2],
      ['Gull', 2],
      ['Other ships', 3],
      ['Eel', 3],
    ])
    expect(text).toMatch(/The Teeth · 10 days.*Gull Chest 5,000 gp 4,130 gp/)
    expect(text).not.toContain('Shark')
  })

  test('printed on both sides starts its cards on a fresh leaf', async () => {
    const { bookmarks, pages } = await printed(company(), { layout: 'prep-pack', backs: 'long-edge' }, FRAMES.page)
    expect([bookmarks.find(([title]) => title === 'Shark')[1], pages.length]).toEqual([5, 6])
  })
})
