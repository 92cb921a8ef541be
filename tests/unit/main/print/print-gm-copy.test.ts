import { describe, expect, test } from 'vitest'
import { printed, SHIP_LAYOUTS } from '../../support/printing'
import { inPort } from '../../support/table'

const MARK = 'GM’S COPY'

const waters = () =>
  inPort('Cog', { owners: { Ada: 1 } })
    .gull('ship.note', { secret: 'Forged papers' })
    .run('fleet.add', { name: 'Shadows', side: 'enemy' })
    .run('ship.add', { name: 'Nightjar', design: 'Warship', fleet: 'Shadows', port: 'Saltwick', owners: { Vex: 1 } })

const wordsOf = ({ texts }) => texts.map(({ text }) => text).join(' ')

test.each(SHIP_LAYOUTS)("the party's %s has no secret note unless it is asked for", async (layout) => {
  const request = { layout, ships: ['Gull'] }
  expect((await printed(waters(), request)).text).not.toMatch(/Forged|GM’S/)
  expect((await printed(waters(), { ...request, secrets: true })).text).toMatch(/^GM’S COPY.*Forged papers/)
})

test.each([...SHIP_LAYOUTS, 'officers', 'deed', 'roster'])(
  "the GM's %s of a secret ship is marked at the top, though she has no secret note",
  async (layout) => {
    const { pages } = await printed(waters(), { layout, ships: ['Nightjar'] })
    const tops = (texts) => texts.map(({ top }) => top)
    const marks = pages[0].texts.filter(({ text }) => text === MARK)
    expect(Math.min(...tops(marks)) - Math.min(...tops(pages[0].texts))).toBeLessThan(6)
  },
)

test("the party's sheet has the amount that she owes a secret ship, and not the name", async () => {
  const game = waters().run('promise.add', { from: 'Gull', to: 'Nightjar', amount: 70 })
  const request = { layout: 'sheet', ships: ['Gull'] }
  expect((await printed(game, request)).text).toContain('OWES 70 gp to someone unknown')
  expect((await printed(game, { ...request, secrets: true })).text).toContain('OWES 70 gp to Nightjar')
})

test("a known ship's paper is marked only if it names a secret", async () => {
  const game = waters().run('ship.reveal', { ship: 'Nightjar' })
  const text = async (layout) => (await printed(game, { layout, ships: ['Nightjar'] })).text
  expect(await text('card')).not.toContain(MARK)
  expect(await text('sheet')).toMatch(/^GM’S COPY.*Vex/)
})

test("a GM's pack has the secret notes on the GM's own page", async () => {
  const { pages } = await printed(waters(), { layout: 'prep-pack', ships: [] }, () => [
    { left: 0, top: 0, right: 999, bottom: 999 },
  ])
  expect(wordsOf(pages[0])).toMatch(/GM’S COPY.*Forged papers/)
  expect(wordsOf(pages[1])).toContain('Gull')
  expect(wordsOf(pages[1])).not.toMatch(/Forged|GM’S/)
})

test("with no subject named, a players' copy is of the first that they may have", async () => {
  const game = waters()
  for (const ship of ['Gull', 'Nightjar'])
    game.run('ship.damage', { ship, component: 'Hull', amount: 30 }).run('repair', { ship, method: 'dockyard' })
  expect((await printed(game, { layout: 'bill' })).text).toMatch(/^GM’S COPY.*Nightjar No\. \d/)
  expect((await printed(game, { layout: 'bill', players: true })).text).toContain('Gull For work done')
})

describe('the paper says what is so', () => {
  test.each(SHIP_LAYOUTS)("a %s has the description of the GM's own modification", async (layout) => {
    const game = waters()
      .run('mod.define', { name: 'False Bottom', text: 'Hides two tons.' })
      .gull('mod.install', { mod: 'False Bottom' })
    expect((await printed(game, { layout, ships: ['Gull'], players: true })).text).toContain('Hides two tons.')
  })

  test("an encounter has the enemy's characters, and the players' copy has none of their stats", async () => {
    const game = waters()
      .run('encounter.add', { name: 'Ambush' })
      .run('encounter.ship', { ship: 'Gull' })
      .run('encounter.ship', { ship: 'Nightjar', side: 'enemy', distance: 100 })
      .run('encounter.character', { name: 'Grim', side: 'enemy', aboard: 'Nightjar', ac: 17, hp: 58 })
    const text = async (players) =>
      (await printed(game, { layout: 'encounter', players }, () => [{ left: 0, top: 0, right: 999, bottom: 999 }])).text
    expect(await text(false)).toContain('Grim Enemy Aboard Nightjar 17 58')
    expect(await text(true)).not.toContain('Grim')
  })

  test("a ledger's heading reaches its last entry when the date has been set back", async () => {
    const game = waters()
      .run('time.set', { date: '9 Hammer 1492' })
      .run('ledger.add', { to: 'Gull', amount: 5 })
      .run('time.set', { date: '2 Hammer 1492' })
    expect((await printed(game, { layout: 'ledger' })).text).toContain('1 entry to 9 Hammer 1492')
  })
})
