import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { quoteAdvance } from '@shared/campaign/days/quote'
import { decide } from '@shared/campaign/decide'
import { checkChange } from '@shared/campaign/integrity'
import { filterLog, lineText } from '@shared/papers/news/log-lines'
import { playersDigest, secretDigest } from '@shared/papers/players/history'
import { sinceGameNight } from '@shared/papers/news/since-game-night'
import { applyChange } from '@shared/records/change'
import { digestLines } from '@shared/time/digest'
import { finished } from '@shared/time/stepwise'
import { atSea, Game, inPort } from '../support/table'

const owned = () => inPort('Cog', { owners: { Ada: 1 }, chest: '1,000 gp' })
const IN_WINDOW = { rolls: true, choices: true }

const plans = fc.array(
  fc.record({
    inPort: fc.boolean(),
    quality: fc.integer({ min: -8, max: 5 }),
    chest: fc.nat(400),
    whenShort: fc.constantFrom('debt', 'promise'),
    method: fc.constantFrom(null, 'sea-labour', 'bosun', 'shipwright'),
    extras: fc.subarray(['managed', 'plague', 'loan', 'berthing', 'shared', 'build']),
  }),
  { minLength: 1, maxLength: 4 },
)

function fleet(seed, ships) {
  const game = new Game(seed)
    .run('port.add', { name: 'Saltwick' })
    .run('rule.set', { rule: 'managed.daysInMonth', value: 5 })
  ships.forEach(({ inPort, quality, chest, whenShort, method, extras }, place) => {
    const ship = `Ship ${place}`
    const has = (extra) => extras.includes(extra)
    const standing = { port: inPort ? 'Saltwick' : null, owners: { Ada: 1 }, stockOfficers: true, hp: { Hull: 150 } }
    game
      .run('ship.add', { name: ship, design: 'Cog', quality, chest, ...standing })
      .run('crew.pay', { ship, whenShort })
    if (method) game.run('repair', { ship, method, later: true })
    if (has('build') && inPort) game.run('mod.install', { ship, mod: 'reinforced-hull', later: true })
    if (has('managed')) game.run('ship.manage', { ship })
    if (has('plague')) game.run('effect.add', { ship, name: 'Plague', quality: -5, days: 6 })
    if (has('loan')) game.run('loan.add', { borrower: ship, lender: 'Ada', amount: 333, rate: 3, instalment: 50 })
    if (has('berthing')) game.run('recurring.add', { from: ship, amount: '7 sp', every: 4 })
    if (has('shared') && place > 0) game.run('chest.share', { ship, with: 'Ship 0' })
  })
  return game
}

describe('advancing', () => {
  test('30 days at once give the same balances, dice and ships as 30 single days, and undo in one step', () => {
    fc.assert(
      fc.property(fc.nat(), plans, (seed, ships) => {
        const [whole, daily] = [fleet(seed, ships), fleet(seed, ships)]
        const before = whole.state
        const { change, undo, state } = decide(whole.campaign, { type: 'time.advance', days: 30 })
        checkChange(state, change)
        applyChange(whole.campaign, change)
        for (let day = 0; day < 30; day++) daily.run('time.advance', { days: 1 })
        expect(whole.state).toEqual(daily.state)
        expect(whole.campaign.balances).toEqual(daily.campaign.balances)
        const kinds = change.ledger.map(({ from, to, shipId, category }) => [from, to, shipId, category].join())
        expect(new Set(kinds).size).toBe(kinds.length)
        applyChange(whole.campaign, undo)
        expect(whole.state).toEqual(before)
      }),
      { numRuns: 40 },
    )
  })

  test('quiet days are summed up, and a ship that nothing happened to is untouched', () => {
    const game = owned()
      .run('ship.add', { name: 'Idle', design: 'Cog', port: 'Saltwick' })
      .gull('crew.set', { quality: 2 })
    const idle = game.ship('Idle')
    expect(game.run('time.advance', { days: 21 }).lastLine).toMatchObject({
      summary: '21 days passed, to 22 Hammer 1492.',
      details: [
        "Gull: Wages and food for 21 days came to 378 gp. Shore leave raised the crew's quality by 2. Her chest has 622 gp.",
      ],
    })
    expect(game.campaign.ledger.at(-1)).toMatchObject({ day: 21, memo: '12 sailors, 21 days to 22 Hammer 1492' })
    expect(game.ship('Idle')).toBe(idle)
  })

  test("the digest names unfinished work, and keeps an enemy's affairs from the players", () => {
    const game = inPort('Cog', { hp: { Hull: 100 } }).gull('repair', { method: 'dockyard', later: true })
    game
      .run('fleet.add', { name: 'Foes', side: 'enemy' })
      .run('ship.add', { name: 'Wolf', design: 'Cog', fleet: 'Foes', quality: -9 })
    const { digest } = game.run('time.advance', { days: 1, rolls: { mutiny: [1] } }).lastLine.papers
    const lines = (partOf) => digestLines(game.state.calendar, partOf(game.state, digest))
    expect(lines(playersDigest)).toEqual([
      'Gull: Dockyard repairs are not yet done: 120 HP so far, for 1,200 gp. Her chest is 1,200 gp in debt.',
    ])
    expect(lines(secretDigest)).toEqual(['2 Hammer 1492, Wolf: The crew has mutinied.'])
  })

  test('to a date, or to the next thing due', () => {
    const gull = owned()
    expect(gull.refusal('time.advance', { until: 'next' })).toContain('Nothing is due')
    expect(gull.run('time.advance', { to: 'Midwinter' }).state.day).toBe(30)
    gull.damage('Hull', 200).gull('repair', { method: 'dockyard', later: true }).gull('ship.manage')
    const next = () => gull.run('time.advance', { until: 'next', rolls: { profit: [2, 2, 2, 2, 2] } }).state.day
    expect([next(), next(), next()]).toEqual([32, 37, 65])
  })

  test.each([
    [{}, 'Say how far'],
    [{ days: 1, until: 'next' }, 'in one way'],
    [{ days: 3651 }, 'at most 3,650'],
    [{ to: 'today' }, 'not after today'],
    [{ to: '1 Hammer 1600' }, 'limit of 3,650 days'],
  ])('refuses %o', (fields, cause) => expect(owned().refusal('time.advance', fields)).toContain(cause))

  test('its quote is exact where no dice are thrown, and an average where they are', () => {
    const game = owned().run('recurring.add', { from: 'Gull', amount: '5 gp', every: 10 })
    game.run('ship.add', { name: 'Tern', design: 'Cog' }).run('ship.manage', { ship: 'Tern' })
    const [gull, tern] = finished(quoteAdvance(game.campaign, { days: 63 })).accounts
    expect(tern).toMatchObject({ upkeep: 0, other: gp(105), isRough: true })
    expect(gull).toMatchObject({ upkeep: gp(-18 * 63), other: gp(-30), isRough: false })
    expect(gull.why).toMatchObject({ other: 'Fees −30 gp', after: '1,000 gp today, −1,164 gp over these days' })
    expect(gull.why.upkeep).toMatch(/^Food −[\d,]+ gp, wages −[\d,]+ gp$/)
    expect(game.run('time.advance', { days: 63 }).chest()).toBe(gull.after)
  })

  test('its quote pauses every day, so that the window can draw', () => {
    expect([...quoteAdvance(owned().campaign, { days: 365 })].length).toBeGreaterThanOrEqual(365)
  })

  test('what a chest pays an owner is a cost, and the owner is no chest', () => {
    const game = owned().run('recurring.add', { from: 'Gull', to: 'Ada', amount: 10, every: 5 })
    expect(finished(quoteAdvance(game.campaign, { days: 10 }))).toMatchObject({
      accounts: [{ name: 'Gull' }],
      owners: [{ name: 'Ada', other: gp(20) }],
      total: { other: gp(-20) },
    })
  })
})

test('the digest sums loan and recurring payments, and dates only the news', () => {
  const game = owned()
    .gull('ship.lay-up')
    .run('loan.add', { borrower: 'Gull', lender: 'Bank', amount: 1000, rate: 2, instalment: 400 })
    .run('recurring.add', { from: 'Gull', amount: 5, every: 28, memo: 'Berthing' })
  const digest = (days) => game.run('time.advance', { days }).lastLine.papers.digest
  expect(digest(56)).toMatchObject({
    events: [],
    sums: [
      {
        text: "800 gp was paid on Gull's loan from Bank, and 232 gp 4 sp is still owed. Berthing: Gull pays 10 gp, in 2 payments. Her chest has 1,190 gp.",
      },
    ],
  })
  expect(digest(28).events).toMatchObject([{ day: 84, text: "Gull's loan from Bank is paid off." }])
})

describe('in the window', () => {
  const advance = { type: 'time.advance', days: 10, rolls: { mutiny: [1] } }
  const asked = (more) => decide(atSea('Cog', { quality: -2 }).campaign, { ...advance, ...more }, IN_WINDOW)
  const crewAfter = ({ state }) => Object.values(state.ships)[0].crew

  test('it pauses for a mutiny, and can stop there, go on or end it', () => {
    expect(asked({}).question).toMatchObject({ kind: 'choice', text: '2 Hammer 1492, Gull: The crew has mutinied.' })
    expect(asked({ choices: { pause: ['stop'] } }).state.day).toBe(1)
    expect(crewAfter(asked({ choices: { pause: ['go-on'] } })).isMutinous).toBe(true)
    const settled = asked({ choices: { pause: ['settle'] }, rolls: { mutiny: [1], quality: [3] } })
    expect([settled.state.day, crewAfter(settled)]).toMatchObject([10, { isMutinous: false, quality: 1 }])
  })

  test('it pauses for a complication', () => {
    const { campaign } = owned().gull('ship.manage')
    const rolls = { profit: [1, 2, 3, 4, 5], complication: [4] }
    expect(decide(campaign, { ...advance, days: 40, rolls }, IN_WINDOW).question.text).toContain('captured')
  })

  test('it asks for dice only if the GM wants that', () => {
    expect(asked({ days: 1, rolls: {}, choices: { pause: ['go-on'] } }).kind).toBe('change')
    expect(asked({ rolls: {}, realDice: true }).question).toMatchObject({ kind: 'roll', name: 'mutiny' })
  })

  test('a script takes the default, and the log says so', () => {
    const { details } = atSea('Cog', { quality: -2 }).run('time.advance', advance).lastLine
    expect(details).toContain('2 Hammer 1492, Gull: The crew has mutinied. Continue (the default).')
  })
})

describe('the log', () => {
  const found = (game, filter) =>
    filterLog(game.campaign, { text: '', shipId: null, kind: 'all', ...filter }).map((line) =>
      lineText(game.state, line),
    )

  test('a note can be found, rewritten, deleted and brought back', () => {
    const game = owned().gull('note.add', { text: 'Quill wants brandy.' })
    const note = game.lastLine.papers.noteId
    expect(found(game, { text: 'BRANDY quill', shipId: game.ship().id })).toEqual(['Quill wants brandy.'])
    game.run('note.edit', { note, text: 'Quill wants rum.' })
    expect(found(game, { text: 'brandy' })).toEqual([])
    expect(found(game.run('note.delete', { note }), { kind: 'notes' })).toEqual([])
    expect(found(game.run('note.restore', { note }), { kind: 'notes' })).toEqual(['Quill wants rum.'])
    expect(game.refusal('note.edit', { note: 'constructor' })).toContain('no note')
  })

  test('says what has changed since the last game night', () => {
    const game = owned().run('ship.add', { name: 'Tern', design: 'Rowboat' })
    expect(sinceGameNight(game.campaign)).toBe(null)
    game.gull('effect.add', { name: 'Fever', quality: -1, days: 1 }).run('time.advance', { days: 1 })
    game.run('game-night.mark').damage('Hull', 40).gull('repair', { method: 'dockyard', later: true })
    game.run('time.advance', { days: 2 }).damage('Sails', 5).run('ship.delete', { ship: 'Tern' })
    expect(sinceGameNight(game.campaign)).toMatchObject({
      title: 'Game night 1',
      span: '2 days, from 2 Hammer 1492 to 4 Hammer 1492',
      ships: [
        {
          name: 'Gull',
          changes: [
            { label: 'Chest', from: '982 gp', to: '546 gp' },
            { label: 'Sails', from: '75/75 HP', to: '70/75 HP' },
          ],
        },
        { name: 'Tern', status: 'gone' },
      ],
      events: [{ date: '3 Hammer 1492', text: 'Dockyard repairs are done: 40 HP in 1 day, for 400 gp.' }],
    })
  })

  test('a mark can be removed later, and the night before takes its place', () => {
    const game = owned().run('game-night.mark').damage('Hull', 40).run('game-night.mark', { title: 'Too soon' })
    const line = game.lastLine.id
    game.damage('Hull', 20).run('game-night.remove', { line })
    expect(sinceGameNight(game.campaign)).toMatchObject({
      title: 'Game night 1',
      ships: [{ changes: [{ from: '300/300 HP', to: '240/300 HP' }] }],
    })
    expect(filterLog(game.campaign, { text: '', shipId: null, kind: 'game-nights' })).toHaveLength(1)
    expect(game.refusal('game-night.remove', { line })).toBe(`No game night is marked at line ${line} of the log.`)
    expect(game.run('game-night.mark').lastLine.summary).toBe('Game night 2')
    expect(sinceGameNight(game.run('game-night.remove').run('game-night.remove').campaign)).toBe(null)
  })
})
