import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawDeck } from '@shared/papers/decks/draw-deck'
import { DECK_IDS } from '@shared/records/decks'
import { FACINGS, SILHOUETTES } from '@shared/records/designs'
import { clearance } from '@shared/ships/decks/hull-line'
import { holds, isWeapon, squaresOf } from '@shared/ships/decks/model'
import { canStand, derivePlan, mainDeckOf, movableThings, planOf } from '@shared/ships/decks/plan'
import { imported } from '../../support/printing'
import { Game } from '../../support/table'

const planFor = (design) => planOf(new Game().run('ship.add', { name: 'Gull', design }).ship())

test.each([
  ['Rowboat', 2, 1, ['Deck'], 0],
  ['Keelboat', 12, 4, ['Main deck'], 1],
  ['Longship', 14, 4, ['Deck'], 1],
  ['Sailing Ship', 16, 4, ['Quarterdeck and forecastle', 'Main deck', 'Lower deck', 'Hold'], 3],
  ['Warship', 20, 4, ['Quarterdeck and forecastle', 'Main deck', 'Lower deck', 'Hold'], 3],
  ['Galley', 26, 4, ['Main deck', 'Oar deck'], 2],
])('a %s is %i by %i squares', (design, columns, rows, names, masts) => {
  const plan = planFor(design)
  expect(plan.decks.map(({ name }) => name)).toEqual(names)
  expect(mainDeckOf(plan)).toMatchObject({ columns, rows })
  expect(movableThings(plan).filter(({ look }) => look === 'mast')).toHaveLength(masts)
  expect(plan.leftOff).toEqual([])
})

test('a design with no measurements is 60 by 20 ft., and a wagon is a plain outline', () => {
  expect(mainDeckOf(planOf(imported({}).ship()))).toMatchObject({ columns: 12, rows: 4 })
  const { decks } = planOf(imported({ silhouette: 'land-vehicle' }).ship())
  expect(decks).toMatchObject([{ hull: { ends: 'plain' }, things: [] }])
})

test('the hold fills as she is loaded', () => {
  const game = new Game().run('ship.add', { name: 'Gull', design: 'Warship' })
  const stowed = () => {
    const { rooms, things } = planOf(game.ship()).decks.at(-1)
    return things.filter(
      (thing) =>
        thing.name === '' &&
        holds(
          rooms.find(({ use }) => use === 'hold'),
          thing,
        ),
    ).length
  }
  const counts = [stowed()]
  for (const quantity of [1, 200_000])
    counts.push(game.gull('store.buy', { item: 'Wheat', quantity, free: true }) && stowed())
  expect(counts[0]).toBe(0)
  expect(counts[1]).toBeGreaterThan(0)
  expect(counts[2]).toBeGreaterThan(counts[1] + 5)
})

const partId = fc.option(fc.constant('part'), { nil: undefined, freq: 2 })
const MOVED = [
  'w0',
  'w1',
  '@helm',
  '@mainmast',
  '@main-stairs',
  '@hold-stairs',
  '@quarterdeck-stairs-port',
  '@cargo-hatch',
]
const outlines = fc.record({
  kind: fc.constantFrom(...SILHOUETTES),
  columns: fc.oneof({ weight: 6, arbitrary: fc.integer({ min: 1, max: 26 }) }, fc.integer({ min: 1, max: 80 })),
  rows: fc.oneof({ weight: 9, arbitrary: fc.integer({ min: 1, max: 7 }) }, fc.integer({ min: 1, max: 40 })),
  isShrunk: fc.constant(false),
  parts: fc.record({ sails: partId, oars: partId, engine: partId, helm: partId }),
  weapons: fc
    .array(fc.constantFrom(...FACINGS), { maxLength: 30, size: 'max' })
    .map((facings) => facings.map((facing, at) => ({ id: `w${at}`, name: `Gun ${at}`, look: 'gun' as const, facing }))),
  load: fc.nat(20),
  changes: fc
    .uniqueArray(
      fc.record({ id: fc.constantFrom(...MOVED), deck: fc.constantFrom(...DECK_IDS), x: fc.nat(16), y: fc.nat(4) }),
      { selector: ({ id }) => id },
    )
    .map((moves) => ({ rooms: [], pictures: [], moves })),
})
const forAnyPlan = (check, numRuns = 300) =>
  fc.assert(
    fc.property(outlines, (outline) => void check(derivePlan(outline), outline)),
    { numRuns },
  )

/** Walks from one square of the main deck, through doors and by stairs. */
function reached(plan) {
  const main = mainDeckOf(plan)
  const start = main.rooms.flatMap(squaresOf).find((square) => canStand(main, square))
  const [seen, waiting] = [new Set(), [[main, start.x, start.y]]]
  for (const [deck, x, y] of waiting) {
    if (!canStand(deck, { x, y }) || seen.has(`${deck.id} ${x} ${y}`)) continue
    seen.add(`${deck.id} ${x} ${y}`)
    const room = deck.rooms.find((one) => holds(one, { x, y }))
    for (const [toX, toY] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const isDoor = toY === y && deck.doors.some((door) => door.y === y && door.x === Math.max(x, toX))
      if (isDoor || holds(room, { x: toX, y: toY })) waiting.push([deck, toX, toY])
    }
    const stairs = deck.things.find((thing) => thing.look === 'stairs' && holds(thing, { x, y }))
    for (const other of plan.decks) if (stairs?.decks.includes(other.id)) waiting.push([other, x, y])
  }
  return seen
}

test('every room, and every square that can be stood on, can be reached', () => {
  forAnyPlan((plan) => {
    const seen = reached(plan)
    expect(seen.size).toBe(plan.decks.flatMap(({ standing }) => standing.flat()).filter(Boolean).length)
    for (const { id, rooms } of plan.decks)
      for (const room of rooms) expect(squaresOf(room).some(({ x, y }) => seen.has(`${id} ${x} ${y}`))).toBe(true)
  })
})

test('stairs, hatches and masts are on the same squares of each deck that they pass', () => {
  forAnyPlan(({ decks }) => {
    for (const { id, x, y, look, decks: on } of movableThings({ decks } as never)) {
      const found = decks.filter(({ things }) => things.some((one) => one.id === id && one.x === x && one.y === y))
      expect(found.map((deck) => deck.id)).toEqual(on)
      if (look === 'stairs') expect(decks.indexOf(found[1]) - decks.indexOf(found[0])).toBe(1)
    }
  })
})

test('nothing overlaps, stands in a doorway or leaves the hull', () => {
  forAnyPlan(({ decks }) => {
    for (const { things, doors, hull } of decks) {
      const squares = things.flatMap(squaresOf)
      const keys = new Set(squares.map(({ x, y }) => `${x} ${y}`))
      expect(keys.size).toBe(squares.length)
      expect(doors.filter(({ x, y }) => keys.has(`${x} ${y}`) || keys.has(`${x - 1} ${y}`))).toEqual([])
      expect(squares.filter(({ x, y }) => clearance(hull, x + 0.5, y + 0.5) <= 0)).toEqual([])
    }
  })
})

test('the drawing stays inside the squares of the plan', () => {
  forAnyPlan(({ decks }) => {
    for (const deck of decks) {
      const { floor, grid, fixtures } = drawDeck(deck)
      const points = [...floor, ...grid, ...fixtures].flatMap(({ d }) => [...d.matchAll(/([^MLC ]+) ([^MLCZ ]+)/g)])
      const isInside = ([, x, y]) => x >= -5 && y >= -5 && x <= deck.columns * 100 + 5 && y <= deck.rows * 100 + 5
      expect(points.filter((point) => !isInside(point as never)).map(([text]) => text)).toEqual([])
    }
  }, 40)
})

test('each weapon is on the side that it faces, or is said to be left off', () => {
  forAnyPlan((plan, { weapons, columns, rows }) => {
    const mounted = movableThings(plan).filter(isWeapon)
    expect([...mounted.map(({ name }) => name), ...plan.leftOff].sort()).toEqual(weapons.map(({ name }) => name).sort())
    for (const { id, x, y, points } of mounted) {
      const { facing } = weapons.find((one) => one.id === id)
      if (facing === 'all-round') continue
      const lean = {
        bow: x + 0.5 - columns / 2,
        stern: columns / 2 - x - 0.5,
        port: rows / 2 - y - 0.5,
        starboard: y + 0.5 - rows / 2,
      }
      expect([points, lean[facing] >= 0]).toEqual([facing, true])
    }
  })
})

const withLook = ({ things }, wanted) => things.filter(({ look }) => look === wanted)

test('a longship has as many benches on each side, and a steering oar aft to starboard', () => {
  const deck = mainDeckOf(planFor('Longship'))
  const along = (row) => withLook(deck, 'bench').flatMap(({ x, y }) => (y === row ? [x] : []))
  expect(along(0)).toHaveLength(8)
  expect(along(3)).toEqual(along(0))
  expect(withLook(deck, 'steering-oar')).toMatchObject([{ name: 'Helm', x: 1, y: 2 }])
})

test.each(['Sailing Ship', 'Warship'])(
  "a %s's masts are evenly spaced, and her quarterdeck is not crowded",
  (design) => {
    const plan = planFor(design)
    const masts = withLook(mainDeckOf(plan), 'mast').map(({ x }) => x)
    const [mizzen, main, fore] = masts.sort((a, b) => a - b)
    expect(Math.abs(fore - main - (main - mizzen))).toBeLessThanOrEqual(1)
    const [upper] = plan.decks
    expect(withLook(upper, 'wheel')[0].x).toBe(upper.rooms[0].width - 2)
    for (const { x, y } of upper.things.filter(isWeapon)) {
      expect(masts).not.toContain(x)
      expect([1, 2]).toContain(y)
    }
  },
)

test('a longship whose design lists no helm still has a steering oar', () => {
  const game = new Game().run('rulebook.set', { book: 'srd-2024', on: true })
  const ship = game.run('ship.add', { name: 'Gull', design: 'Longship (2024)' }).ship()
  expect(withLook(mainDeckOf(planOf(ship)), 'steering-oar')).toHaveLength(1)
})
