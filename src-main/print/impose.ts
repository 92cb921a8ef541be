import type { Settled } from '@shared/papers/print/compose'
import { isDuplex } from '@shared/papers/print/options'
import type { Contents, Form, PieceOf } from '@shared/papers/print/print-job'
import type { CardDesign, Page, Setter } from './form'
import { guidesOf } from './guides'
import { at, field, type Mark, type BoxSize } from './marks'
import { BLEED, MM, sheetOf, type Cut, type PaperSheet } from './sheets'

interface Card {
  front: Mark[]
  back: Mark[]
  begun: Page['begun']
}

/** Room around a card on a page of its own, for the stroke of its outline. */
const SURROUND = 2

/**
 * Marks laid out as a book's next page would be, put on the other side of a leaf. A printer that flips it
 * head over heels instead needs them upside down.
 */
export function onReverse(marks: Mark[], { width, height }: BoxSize, { backs }: Settled): Mark[] {
  const tumbles = (backs === 'long-edge') === width > height
  return tumbles ? [{ kind: 'group', x: width, y: height, marks, isTurned: true }] : marks
}

function* leaves(cards: Card[], sheet: PaperSheet, design: CardDesign<never>, request: Settled): Generator<Page> {
  const { page, card, lefts, tops } = sheet
  const isFolded = request.backs === 'fold'
  // A back lies to the left of its front when folded, and opposite it on the reverse.
  const places = tops
    .flatMap((y) =>
      lefts.map((x, column) => ({ x, y, backX: lefts[isFolded ? column - 1 : lefts.length - 1 - column]! })),
    )
    .filter((_, index) => !isFolded || index % 2 === 1)
  const placed = cards.map((one, index) => ({ ...one, ...places[index]! }))
  // All the grounds go down first and run past the cuts, so that a back that has drifted shows no white edge.
  const backs = (overrun: number): Mark[] => [
    ...(design.stock === 'poker' ? placed.map(({ backX, y }) => at(backX, y, [field(card, overrun, 'ground')])) : []),
    ...placed.map(({ back, backX, y }) => at(backX, y, back)),
  ]
  const used = { ...sheet, tops: tops.filter((top) => top <= placed.at(-1)!.y) }
  yield {
    size: page,
    marks: [
      ...(isFolded ? backs(card.bleed) : []),
      ...placed.map(({ front, x, y }) => at(x, y, front)),
      guidesOf(used, isFolded || (design.stock === 'half' && card.isOutlined)),
    ],
    begun: cards.flatMap(({ begun }) => begun),
    cards: cards.length,
  }
  if (!isDuplex(request.backs)) return
  const shifted = at(request.offsetX * MM, request.offsetY * MM, backs(BLEED))
  yield { size: page, marks: onReverse([shifted], page, request), begun: [] }
}

function ownPage({ front, begun }: Card, { width, height, bleed }: Cut): Page {
  const edge = bleed || SURROUND
  return {
    size: { width: width + 2 * edge, height: height + 2 * edge },
    marks: [at(edge, edge, front)],
    bleed,
    begun,
    cards: 1,
  }
}

/** Puts a design's cards on pages, with their backs and the guides to cut by. */
export function imposed<Kind extends Form>(design: CardDesign<Contents[Kind]>): Setter<Kind> {
  return (request) => {
    const sheet = sheetOf(design.stock, request)
    const room = (sheet.lefts.length * sheet.tops.length) / (request.backs === 'fold' ? 2 : 1)
    const waiting: Card[] = []
    function* add(piece: PieceOf<Kind>): Generator<Page> {
      const back = request.backs === 'none' || request.alone ? [] : design.back(piece.content, sheet.card)
      for (const [index, front] of design.fronts(piece.content, sheet.card).entries()) {
        const card = { front, back, begun: index === 0 ? [piece] : [] }
        if (request.alone) yield ownPage(card, sheet.card)
        else if (waiting.push(card) === room) yield* leaves(waiting.splice(0), sheet, design, request)
      }
    }
    return { add, end: () => (waiting.length > 0 ? leaves(waiting, sheet, design, request) : []) }
  }
}
