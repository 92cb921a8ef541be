import { expect, test } from 'vitest'
import { drawDamage, deckDamageOf } from '@shared/papers/decks/damage'
import { deckFileName, universalVtt } from '@shared/papers/decks/vtt'
import { playersView } from '@shared/papers/players/view'
import { canStand, mainDeckOf, movableThings, planOf } from '@shared/ships/decks/plan'
import { Game } from '../../support/table'

const warship = () => new Game().run('ship.add', { name: 'Gull', design: 'Warship' })
const thing = (game, name) => movableThings(planOf(game.ship())).find((one) => one.name === name)
const rooms = (ship) => planOf(ship).decks.flatMap((deck) => deck.rooms)
const move = (name, column, row, deck = 'main') => ({ ship: 'Gull', thing: name, deck, column, row })

test('only the changes are stored, and nothing once they are taken back', () => {
  const game = warship().gull('deck.room', { room: 'Sick bay', name: 'Chapel' })
  expect(game.ship().decks).toEqual({
    rooms: [{ id: 'lower-sick-bay', name: 'Chapel', note: '' }],
    moves: [],
    pictures: [],
  })
  expect(game.gull('deck.room', { room: 'Chapel', name: null }).ship()).not.toHaveProperty('decks')
})

test("the players get a room's name but not its note", () => {
  const game = warship()
    .gull('deck.room', { room: 'Sick bay', name: 'Chapel' })
    .gull('deck.room', { room: 'Chapel', note: 'A mimic' })
  const view = playersView(game.campaign, {})
  expect(rooms(game.ship()).find(({ name }) => name === 'Chapel').note).toBe('A mimic')
  expect(rooms(view.state.ships[game.ship().id]).map(({ name }) => name)).toContain('Chapel')
  expect(JSON.stringify(view)).not.toContain('mimic')
})

test('a weapon is moved to another deck, and the others stay', () => {
  const game = warship()
  const other = thing(game, 'Ballista 2')
  game.run('deck.move', move('Ballista 1', 10, 1))
  expect(thing(game, 'Ballista 1')).toMatchObject({ decks: ['main'], x: 9, y: 0, points: 'port' })
  expect(thing(game, 'Ballista 2')).toEqual(other)
  expect(canStand(mainDeckOf(planOf(game.ship())), { x: 9, y: 0 })).toBe(false)
  expect(thing(game.gull('deck.reset'), 'Ballista 1').decks).toEqual(['upper'])
})

test('a move onto something, off the ship or to the wrong side is refused', () => {
  const game = warship().gull('weapon.buy', { weapon: '18-Pounder', facing: 'port', free: true })
  const mast = thing(game, 'Mainmast')
  expect(game.refusal('deck.move', move('Ballista 1', mast.x + 1, mast.y + 1))).toContain('does not fit there')
  expect(game.refusal('deck.move', move('Ballista 1', 20, 1))).toContain('does not fit there')
  expect(game.refusal('deck.move', move('18-Pounder', 10, 4))).toContain('faces port')
  expect(game.refusal('deck.move', move('Hold stairs', 10, 1))).toContain('another deck')
})

test('a picture replaces one deck, with a grid of its own', () => {
  const game = warship()
  const picture = { sha256: 'a'.repeat(64), width: 300, height: 100 }
  game.campaign.pictures[picture.sha256] = 'AAAA'
  const deck = mainDeckOf(planOf(game.gull('deck.picture', { deck: 'main', picture, columns: 30, rows: 10 }).ship()))
  expect(deck).toMatchObject({ picture, columns: 30, rows: 10, things: [] })
  expect(canStand(deck, { x: 29, y: 9 })).toBe(true)
  expect(universalVtt(deck, '')).toMatchObject({
    line_of_sight: [],
    portals: [],
    resolution: { map_size: { x: 30, y: 10 } },
  })
})

test('damage is drawn only on a damaged ship', () => {
  const game = warship()
  const drawn = () => drawDamage(mainDeckOf(planOf(game.ship())), deckDamageOf(game.ship()))
  expect(drawn()).toEqual([])
  game.damage('Hull', 200)
  expect(drawn()).toMatchObject([{ fill: 'dark' }])
})

test('a Universal VTT file has a closed door in each gap of its walls', () => {
  const deck = planOf(warship().ship()).decks[2]
  const file = universalVtt(deck, 'AAAA') as { line_of_sight; portals; lights }
  expect(deckFileName('Gull', deck)).toBe('Gull - Lower deck [20x4]')
  expect(file).toMatchObject({
    format: 0.3,
    image: 'AAAA',
    resolution: { map_size: { x: 20, y: 4 }, pixels_per_grid: 140 },
  })
  expect(file.portals).toHaveLength(5)
  expect(file.lights).toHaveLength(deck.rooms.length)
  for (const { bounds, closed } of file.portals) {
    expect(closed).toBe(true)
    for (const end of bounds) expect(file.line_of_sight.flat()).toContainEqual(end)
  }
})
