import { describe, expect, test } from 'vitest'
import { PAPERS } from '@shared/papers/print/options'
import { FRAMES, grid, inset, isWithin, MM } from '../../support/pdf'
import { armed, boats, printed } from '../../support/printing'

const POKER = [63 * MM, 88 * MM]
const anywhere = (page) => grid(1, 1, page.width, page.height)(page)
const names = (page) => page.texts.filter(({ text }) => /^Boat \d+$/.test(text))

/** Where a box on the back of a leaf lies when seen through from the front. */
function seenThrough(box, { width, height }, backs) {
  const hingesAtSide = (backs === 'long-edge') === height > width
  return hingesAtSide
    ? { ...box, left: width - box.right, right: width - box.left }
    : { ...box, top: height - box.bottom, bottom: height - box.top, isTurned: !box.isTurned }
}

const SHEETS = [
  ['poker', 'letter', 'outline', 9, grid(3, 3, ...POKER)],
  ['poker', 'a4', 'crop-marks', 9, grid(3, 3, ...POKER)],
  ['poker', 'letter', 'bleed', 6, grid(3, 2, ...POKER, 6 * MM)],
  ['poker', 'a4', 'bleed', 8, grid(4, 2, ...POKER, 6 * MM)],
  ['card', 'letter', 'outline', 2, grid(2, 1, 360, 576, 36)],
  ['card', 'a4', 'bleed', 2, grid(2, 1, 360.945, 535.28, 60)],
]

describe.each(['long-edge', 'short-edge'])('flipped on the %s', (backs) => {
  test.each(SHEETS)(
    '%s on %s with %s: at 1 card, a full page and one more',
    async (layout, paper, trim, full, cardsOn) => {
      for (const count of [1, full, full + 1]) {
        const { pages } = await printed(boats(count), { layout, paper, trim, backs }, cardsOn)
        expect(pages).toHaveLength(count > full ? 4 : 2)
        const fronts = pages.filter((_, index) => index % 2 === 0)
        expect(fronts.flatMap(names)).toHaveLength(count)
        for (const [leaf, front] of fronts.entries()) {
          const reverse = pages[2 * leaf + 1].texts.map((box) => seenThrough(box, front, backs))
          // Every back is upright behind its own front, and would still be with the printer 2 mm out.
          const safe = inset(cardsOn, 2 * MM)(front)
          for (const name of names(front)) {
            const behind = reverse.filter((box) =>
              isWithin(
                box,
                safe.find((frame) => isWithin(name, frame)),
              ),
            )
            expect(behind[0]).toMatchObject({ text: name.text, isTurned: false })
          }
          expect(reverse.filter((box) => !safe.some((frame) => isWithin(box, frame)))).toEqual([])
        }
      }
    },
  )

  test('an offset moves the backs right and down as they are read, and leaves the fronts', async () => {
    const [plain, moved] = await Promise.all(
      [{}, { offsetX: 2, offsetY: -1.5 }].map((offset) => printed(boats(1), { layout: 'poker', backs, ...offset })),
    )
    expect(moved.pages[0]).toEqual(plain.pages[0])
    const [[before], [after]] = [names(plain.pages[1]), names(moved.pages[1])]
    const way = before.isTurned ? -1 : 1
    expect((way * (after.left - before.left)) / MM).toBeCloseTo(2, 1)
    expect((way * (after.top - before.top)) / MM).toBeCloseTo(-1.5, 1)
  })

  test.each(['poker', 'card'])('the test page for %s lies as its cards do', async (layout) => {
    const [cards, leaf] = [
      await printed(boats(1), { layout, backs }),
      await printed(boats(1), { layout, backs, testPage: true }, FRAMES.page),
    ]
    const lie = ({ pages }) => pages.map(({ width, texts }) => [width, texts[0].isTurned])
    expect(lie(leaf)).toEqual(lie(cards))
    expect(leaf.text).toContain(backs.replace('-', ' '))
  })
})

test.each(PAPERS)('folded over on %s, each back lies beside its front', async (paper) => {
  const cardsOn = grid(4, 2, ...POKER)
  const { pages } = await printed(boats(5), { layout: 'poker', paper, backs: 'fold' }, cardsOn)
  const places = (page) =>
    cardsOn(page).flatMap((frame) =>
      names(page)
        .filter((box) => isWithin(box, frame))
        .map(({ text }) => text),
    )
  expect(pages.map(places)).toEqual(
    [
      [1, 1, 2, 2, 3, 3, 4, 4],
      [5, 5],
    ].map((page) => page.map((n) => `Boat ${n}`)),
  )
})

test('a continuation card has a back too', async () => {
  const { pages, cards } = await printed(armed(60).gull('ship.note', { notes: 'A long note. '.repeat(200) }), {
    layout: 'poker',
  })
  expect(cards).toBeGreaterThan(1)
  expect(pages[1].texts.map(({ text }) => text)).toEqual(Array(cards).fill('Gull'))
})

test('copies of cards fill the page, and copies of a page each have their own', async () => {
  const deck = await printed(boats(2), { layout: 'poker', backs: 'none', copies: 4 })
  expect(deck.pages.map((page) => names(page).length)).toEqual([8])
  const blocks = await printed(boats(2), { layout: 'stat-block', copies: 3 })
  expect(blocks.pages.map((page) => names(page).length)).toEqual([2, 2, 2])
})

test('a card alone has a page of its own size, with its bleed', async () => {
  const { pages } = await printed(boats(2), { layout: 'poker', alone: true, trim: 'bleed' }, anywhere)
  expect(pages.map(({ width, height }) => [Math.round(width / MM), Math.round(height / MM)])).toEqual([
    [69, 94],
    [69, 94],
  ])
})
