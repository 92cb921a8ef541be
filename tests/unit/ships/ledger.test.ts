import { expect, test } from 'vitest'
import { formatMoney, gp } from '@shared/basics/money/money'
import { perform } from '@shared/campaign/script'
import { balanceByDay, byCategory } from '@shared/ships/ledger/flows'
import { filteredLedger, LedgerView } from '@shared/ships/ledger/view'
import { owned } from '../company/helpers'

const kept = () =>
  owned()
    .run('time.set', { date: '20 Hammer' })
    .run('ledger.add', { to: 'Gull', amount: '100 gp', category: 'trade', memo: 'Wool to Ember' })
    .gull('payout', { amount: '40 gp' })
    .run('ledger.add', { from: 'Gull', amount: '12gp 5sp', category: 'fees', memo: 'Ember dues', date: '3 Hammer' })
const read = (game, filter) =>
  filteredLedger(game.campaign, filter).lines.map(({ amount, balance }) => [amount / 100, balance / 100])

test('1 ep 1 sp 1 cp is booked as 61 cp, and 430 cp reads 4 gp 3 sp', () => {
  const gull = owned().run('ledger.add', { to: 'Gull', amount: '1 ep 1 sp 1 cp' })
  expect(gull.chest()).toBe(61)
  expect(formatMoney(gull.run('ledger.add', { to: 'Gull', amount: '3.69' }).chest())).toBe('4 gp 3 sp')
})

test('a back-dated entry takes its place, and the balances after it follow', () => {
  expect(read(kept(), {})).toEqual([
    [-12.5, -12.5],
    [100, 87.5],
    [-30, 57.5],
    [-10, 47.5],
  ])
})

test('a filter hides entries, but never changes a balance', () => {
  const game = kept()
  const [ada] = game.ship().holdings
  expect(read(game, { category: 'trade' })).toEqual([[100, 87.5]])
  expect(read(game, { text: 'DUES ember' })).toEqual([[-12.5, -12.5]])
  expect(read(game, { text: 'bo' })).toEqual([[-10, 47.5]])
  expect(read(game, { until: 2 })).toEqual([[-12.5, -12.5]])
  expect(read(game, { ownerId: ada.ownerId })).toEqual([[30, 30]])
  expect(read(game, { ownerId: ada.ownerId, shipId: game.ship().id, since: 19 })).toEqual([[-30, 57.5]])
})

test('the charts leave out a mistake and its reversal', () => {
  const game = kept()
  const view = new LedgerView(game.campaign, {})
  const { sums, totals } = view
  game.run('ledger.add', { from: 'Gull', amount: '900 gp', category: 'fees' }).run('log.reverse', { line: -1 })
  game.run('ledger.add', { to: 'Gull', amount: 5, date: '22 Hammer', category: 'undone' })
  view.catchUp(game.campaign)
  game.campaign.ledger.pop()
  expect(view.catchUp(game.campaign).sums).toBe(sums)
  expect(byCategory(sums, 'in')).toEqual([{ category: 'trade', amount: gp(100) }])
  expect(totals).toEqual({ in: gp(100), out: gp(52.5) })
  expect(byCategory(sums, 'out')).toEqual([
    { category: 'payout', amount: gp(40) },
    { category: 'fees', amount: gp(12.5) },
  ])
  expect(balanceByDay(sums, { since: 10, today: 25 })).toEqual([
    { day: 9, balance: gp(-12.5) },
    { day: 19, balance: gp(47.5) },
    { day: 25, balance: gp(47.5) },
  ])
})

test('counting the chest books the difference, and nothing if there is none', () => {
  const game = kept().gull('chest.count', { counted: '4 pp 5 gp' })
  expect([game.chest(), game.lastLine.summary]).toEqual([
    gp(45),
    "Counted 45 gp in Gull's chest, 2 gp 5 sp less than in the ledger.",
  ])
  expect(game.gull('chest.count', { counted: '45 gp' }).campaign.ledger).toHaveLength(5)
})

test('booking in a long ledger looks at only a few of its entries', () => {
  const entries = Array.from({ length: 20_000 }, (_, date) => ({ to: 'Gull', amount: '1 gp', date }))
  const { campaign } = owned().run('ledger.import', { entries })
  const looked = new Set()
  const watched = { get: (entry, key) => (looked.add(entry), entry[key]) }
  campaign.ledger = campaign.ledger.map((entry) => new Proxy(entry, watched))
  const view = new LedgerView(campaign, {})
  const newest = () => view.catchUp(campaign).lineOf(view.entries.at(-1)).balance
  newest()
  looked.clear()
  perform(campaign, { type: 'ledger.add', from: 'Gull', amount: '5 gp', date: 7 })
  expect(newest()).toBe(gp(19_995))
  expect(looked.size).toBeLessThan(60)
})

test('a search follows new entries, a new name, and an entry put in the place of one undone', () => {
  const game = kept()
  const found = (text) => filteredLedger(game.campaign, { text }).lines.map(({ entry }) => entry.id)
  expect([found('ember'), found('FEES gull'), found('  ')]).toEqual([[4, 1], [4], [4, 1, 2, 3]])
  game.run('owner.rename', { owner: 'Bo', name: 'Ember Bank' })
  game.run('ledger.add', { to: 'Gull', amount: 1, memo: 'Embers' })
  expect(found('ember')).toEqual([4, 1, 3, 5])
  game.campaign.ledger[4] = { ...game.campaign.ledger[4], memo: 'Ashes' }
  expect([found('ember'), found('ashes')]).toEqual([[4, 1, 3], [5]])
})
