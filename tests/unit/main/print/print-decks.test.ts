import { inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { printCampaign } from '@main/print/print-campaign'
import { PrintRequest } from '@shared/papers/print/request'
import { movableThings, planOf } from '@shared/ships/decks/plan'
import { MM } from '../../support/pdf'
import { armed, bytesOf, printed, times } from '../../support/printing'
import { Game } from '../../support/table'

const ship = (design) => new Game().run('ship.add', { name: 'Gull', design })

test.each([
  ['inch', 'letter', 72],
  ['inch', 'a4', 72],
  ['25mm', 'a4', 25 * MM],
])('a square of one %s on %s paper measures %f pt', async (square, paper, points) => {
  const game = ship('Warship')
    .gull('deck.move', { thing: 'Ballista 1', deck: 'main', column: 6, row: 1 })
    .gull('deck.move', { thing: 'Ballista 2', deck: 'main', column: 10, row: 1 })
  const options = { layout: 'deck', square, paper }
  const { pages } = await printed(game, options)
  const [one, two] = movableThings(planOf(game.ship()))
    .filter(({ look }) => look === 'ballista')
    .map(({ name }) => pages.flatMap(({ texts }) => texts).find(({ text }) => text === name))
  expect(Math.abs(two.left + two.right - one.left - one.right) / 2 / 4).toBeCloseTo(points, 1)

  // The grid itself is drawn 100 units to a square, and then scaled.
  const streams = [...(await bytesOf(game, options)).toString('latin1').matchAll(/>>\nstream\n(.*?)\nendstream/gs)]
  const operators = streams
    .flatMap(([, packed]) =>
      packed.startsWith('x') ? inflateSync(Buffer.from(packed, 'latin1')).toString('latin1') : [],
    )
    .join('\n')
  expect(operators).toMatch(/800 2 m 800 398 l 900 2 m 900 398 l/)
  expect(Number(/q ([\d.]+) 0 0 \1 0 0 cm \/S/.exec(operators)[1]) * 100).toBeCloseTo(points, 2)
})

test("a warship's deck is two sheets, and her raised decks share one", async () => {
  const { pages, text } = await printed(ship('Warship'), { layout: 'deck' })
  for (const words of [
    'Main deck, part 2 of 2',
    'sheet 7 of 7',
    '3 inches',
    "Crew's quarters",
    'Mangonel 2',
    'part 2 on the right',
  ])
    expect(text).toContain(words)
  expect(pages[0].texts.map((one) => one.text)).toEqual(expect.arrayContaining(['Quarterdeck', 'Forecastle']))
})

test.each(['Rowboat', 'Galley', 'Galleon', 'Cog', 'Airship'])(
  'nothing on the plan of a %s overlaps',
  async (design) => {
    expect((await printed(ship(design), { layout: 'deck', paper: 'a4' })).text).toContain('sheet 1 of')
  },
)

test('each of many guns is named once', async () => {
  const { text } = await printed(armed(12), { layout: 'deck' })
  expect(times(text, 'Cannon ')).toBe(12)
})

test('everyone aboard gets a counter', async () => {
  const game = ship('Keelboat').run('person.add', { name: 'Ada Quill', ship: 'Gull' })
  const { text } = await printed(game, { layout: 'counters' })
  expect([times(text, 'Sailor'), times(text, 'Ada Quill'), times(text, 'Starboard')]).toEqual([
    game.ship().crew.hands,
    1,
    1,
  ])
})

test("a room's note is printed only when secrets are asked for", async () => {
  const game = ship('Sloop').gull('deck.room', { room: 'Galley', note: 'A mimic' })
  const hasNote = async (more) => (await printed(game, { layout: 'deck', ...more })).text.includes('mimic')
  expect([
    await hasNote({}),
    await hasNote({ players: true, secrets: true }),
    await hasNote({ secrets: true }),
  ]).toEqual([false, false, true])
})

test("an encounter's print has decks and counters, unless they are left out", async () => {
  const game = ship('Sloop').gull('encounter.add', { name: 'Ambush' })
  game.run('encounter.monster', { encounter: 'Ambush', name: 'Serpent', hp: 90, speed: 40, size: 'Huge' })
  const textOf = async (more) => (await printed(game, { layout: 'encounter', ...more })).text
  const [whole, brief] = [await textOf({}), await textOf({ noDecks: true })]
  expect(whole).toMatch(/Crew's quarters.*Serpent Enemy.*Sailor/)
  expect(brief).not.toMatch(/Crew's quarters|Counters/)
})

test('her sheet shows her decks, and a card with room shows the main one', async () => {
  expect((await printed(ship('Sloop'), { layout: 'sheet' })).text).toMatch(/MAIN DECK.*LOWER DECK/)
  // Only a deck is stored in so large a box.
  const hasDeck = async (game) => (await bytesOf(game)).includes('/BBox [-200 -200')
  const crowded = ship('Sloop').gull('ship.note', { notes: 'A long note. '.repeat(140) })
  expect([await hasDeck(ship('Sloop')), (await printed(crowded)).cards, await hasDeck(crowded)]).toEqual([
    true,
    1,
    false,
  ])
})

test.each(['merchant', 'pirate', 'navy'])('any rolled-up %s ship fits on one poker card', async (kind) => {
  const game = new Game()
  for (let fleet = 0; fleet < 4; fleet++) game.run('ships.roll', { kind, count: 20 })
  const { cards } = await printCampaign(game.campaign, PrintRequest.parse({ layout: 'poker' }))
  expect(cards).toBe(80)
})

test('the most heavily armed ships are packed on to one card, with every part named', async () => {
  const game = new Game()
  for (const design of ['Warship', 'Galley']) game.run('ships.roll', { kind: 'navy', design, count: 9 })
  const { cards, text } = await printed(game, { layout: 'poker', backs: 'none' })
  expect([cards, times(text, 'Mangonel 1, 2'), times(text, 'starboard')]).toEqual([18, 18, 18])
})
