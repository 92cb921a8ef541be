import { describe, expect, test } from 'vitest'
import { scaleOf, track } from '@main/print/card/track'
import { widthsOf } from '@main/print/handout/widths'
import { printCampaign } from '@main/print/print-campaign'
import { advice, extentWords } from '@shared/papers/print/printed'
import { PrintRequest } from '@shared/papers/print/request'
import { armed, imported, printed, SHIP_LAYOUTS, times } from '../../support/printing'
import { atSea } from '../../support/table'

const HULL = { id: 'hull', kind: 'hull', name: 'Hull', ac: 15, hp: 100 }
const SHOT = 'Ranged Weapon Attack: +6 to hit, range 600/2,400 ft., one target. Hit: 16 (3d10) piercing damage.'
const attack = { toHit: 6, range: 600, longRange: 2400, damage: '3d10', damageType: 'piercing' }
const movement = { means: 'sails', speed: 90, intoWind: 15, withWind: 120, loss: { feet: 5, perDamage: 25 } }
const withPart = (part) => imported({ components: [HULL, { id: 'part', ac: 12, hp: 1000, ...part }] })
const gunned = (text) => withPart({ kind: 'weapon', name: 'Scorpion', attack, text })
const rigged = (text) => withPart({ kind: 'movement', name: 'Sails', movement, text })

describe("a part's own wording", () => {
  test.each([
    [SHOT, ''],
    [`Bolt. ${SHOT}`, ''],
    [`It is slow to load.\n${SHOT}`, 'It is slow to load.'],
  ])('loses the line of "%s" that repeats its attack', (text, left) => {
    expect(gunned(text).block().parts[1].prose).toBe(left)
  })

  test.each([
    `${SHOT} The target is pinned.`,
    SHOT.replace('+6', '+7'),
    SHOT.replace('one target', 'two targets'),
    SHOT.replace('piercing', 'fire'),
    `Bolt (Recharge 6). ${SHOT}`,
    "Can't hit targets within 600 ft. of it.",
    '只在夜间',
  ])('keeps "%s", which says more', (text) => {
    expect(gunned(text).block().parts[1].prose).toBe(text)
  })

  test('loses the lines that repeat its speeds', () => {
    const speeds = 'Sails, speed 90 ft.; 15 ft. while sailing into the wind; 120 ft. while sailing with the wind.'
    expect(rigged(`${speeds}\n-5 ft. speed per 25 damage taken.\n190 ft.`).block().parts[1].prose).toBe('190 ft.')
  })

  test('loses a bulleted speed, and the speeds of its rowers', () => {
    expect(rigged('• Speed (water) 90 ft.').block().parts[1].prose).toBe('')
    const rowers = [
      { rowers: 80, speed: 20 },
      { rowers: 40, speed: 10 },
    ]
    const text = 'Oars, speed 20 ft. with 80 or more rowers, 10 feet with 40 or more rowers.'
    const oars = { kind: 'movement', name: 'Oars', movement: { means: 'oars', speed: 20, rowers }, text }
    expect(withPart(oars).block().parts[1].prose).toBe('')
  })

  test('does not contradict a refit', async () => {
    const game = gunned(SHOT).gull('mod.install', { mod: 'Improved Munitions', weapon: 'Scorpion', free: true })
    const { text } = await printed(game)
    expect(text).toContain('4d10+2')
    expect(text).not.toContain('3d10')
  })
})

test.each([
  ['Keel. It is iron.', 'It is iron.'],
  ['Keel\nIt is iron.', 'It is iron.'],
  ['Keel and ribs are iron.', 'Keel and ribs are iron.'],
])('a trait says its name once: %j', (text, left) => {
  const { sections } = imported({ traits: [{ name: 'Keel', text }] }).block()
  expect(sections.find(({ key }) => key === 'trait').text).toBe(left)
})

test('a prep pack is counted in pages, and a deck in cards', async () => {
  const game = atSea('Keelboat')
  const extent = async (layout) => extentWords(await printCampaign(game.campaign, PrintRequest.parse({ layout })))
  expect(await extent('prep-pack')).toBe('2 pages, with 1 card')
  expect(await extent('card')).toBe('1 card on 1 page')
})

test('a design numbered for a clash of names is not named under its namesake', () => {
  const kindOf = (design, name) =>
    imported({ name: design }).run('ship.rename', { ship: design, name }).block(name).kindLine
  expect(kindOf('Dhow 3', 'Dhow 2')).toBe('Vehicle')
  expect(kindOf('Dhow 2', 'Dhow')).toBe('Vehicle')
  expect(kindOf('Dhow 2', 'Tern')).toBe('Dhow 2 · Vehicle')
})

test('crowded drops in speed have pointers that stand apart, each with its figure', async () => {
  const game = rigged('')
  const sails = game.block().parts[1]
  const { marks } = track(sails, 1000, scaleOf(sails, 1000), 140)
  const pointers = marks.filter(({ kind }) => kind === 'path').map((mark) => mark['x'])
  expect(pointers.length).toBeGreaterThan(2)
  expect(pointers.slice(1).filter((x, index) => x - pointers[index] < 9)).toEqual([])
  expect(pointers.length + marks.filter(({ kind }) => kind === 'lines').length).toBe(18)
  expect((await printed(game)).text).toMatch(/85 (\d+ )+0 ft\./)
})

test.each(['card', 'sheet'])('each %s that parts run on to heads their columns', async (layout) => {
  const { text, cards, pages } = await printed(armed(80), { layout })
  expect(times(text, 'DAMAGE TAKEN')).toBe(cards || pages.length)
})

test.each(SHIP_LAYOUTS)("a %s with a secret is marked as the GM's copy", async (layout) => {
  const game = atSea('Keelboat').gull('ship.note', { secret: 'The cook is a spy.' })
  expect((await printed(game, { layout, secrets: true })).text).toContain('GM’S COPY')
  expect((await printed(game, { layout, players: true })).text).not.toContain('GM’S COPY')
})

test.each(SHIP_LAYOUTS)('a %s of a ship not yet revealed has lines to fill in, and no dashes', async (layout) => {
  const { text } = await printed(armed(3).gull('ship.reveal', { revealed: false }), {
    layout,
    players: true,
    ships: ['Gull'],
  })
  expect(text).toMatch(/Hull.*Helm.*Movement.*Weapons/s)
  expect(text).not.toMatch(/—|Cannon/)
})

test('a stat block gives no unit to a missing figure', async () => {
  expect((await printed(imported({}), { layout: 'stat-block' })).text).toMatch(/Pace —\s+Crew —\s+Hold —\s+Quality/)
})

test('words that run on to another poker card say whose they are', async () => {
  const long = 'It groans in a swell. '.repeat(70)
  const { text, cards } = await printed(gunned(long).gull('ship.note', { notes: long }), { layout: 'poker' })
  expect(text).toContain('Scorpion, continued')
  expect(text).toContain('Notes, continued')
  expect(times(text, ', continued')).toBe(cards - 1)
})

test('a prep pack is to be cut only if it has cards', async () => {
  const game = atSea('Cog', { owners: { Ada: 1 } })
  const told = async (backs) =>
    advice(await printCampaign(game.campaign, PrintRequest.parse({ layout: 'prep-pack' })), backs)
  expect([await told('none'), await told('fold')]).toEqual(Array(2).fill('Print at 100% (actual size).'))
  game.run('fleet.add', { name: 'Reds', side: 'enemy' }).run('ship.add', { name: 'Wolf', design: 'Cog', fleet: 'Reds' })
  expect(await told('none')).toBe('Print at 100% (actual size), and cut.')
})

test('a printed ledger marks a reversal, and parts a long name at its hyphens', async () => {
  const name = 'Saint Bartholomew-under-the-Cliffs-and-beyond-the-Outer-Roads'
  const game = atSea('Cog', { owners: { [name]: 1, [`${name} II`]: 1 } })
    .run('ledger.add', { from: name, to: `${name} II`, amount: 5, memo: 'Dues, at length. '.repeat(12) })
    .run('log.reverse', { line: -1 })
  const { text } = await printed(game, { layout: 'ledger' })
  expect(times(text, 'Reversal: Dues')).toBe(1)
  for (const part of ['Bartholomew', 'under', 'Cliffs', 'beyond', 'Outer', 'Roads']) expect(times(text, part)).toBe(4)
})

test('one long name does not take the room of a column of prose', () => {
  const [date, names, prose] = widthsOf(
    [
      { most: 50, mean: 50 },
      { most: 400, mean: 40 },
      { most: 400, mean: 360 },
    ],
    450,
  )
  expect([date, names, prose].map(Math.round)).toEqual([50, 100, 300])
})
