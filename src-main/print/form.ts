import type { Settled } from '@shared/print/compose'
import type { Contents, Form, PieceOf, Stock } from '@shared/print/job'
import type { Mark, Size } from './marks'
import type { Cut } from './sheets'

export interface Page {
  size: Size
  marks: Mark[]
  /** The pieces that begin on it. */
  begun: Pick<PieceOf<Form>, 'title' | 'chapter'>[]
  /** How many cards' fronts it has. */
  cards?: number
}

/** Sets pieces of one form on pages, making each only as it is asked for. */
export type Setter<Kind extends Form> = (pieces: readonly PieceOf<Kind>[], request: Settled) => Iterable<Page>

/** A design of card. Its marks are measured from the card's own top left corner. */
export interface CardDesign<Content> {
  stock: Stock
  /** As many as it takes to hold everything. */
  fronts(content: Content, cut: Cut): Mark[][]
  back(content: Content, cut: Cut): Mark[]
}

/** For a form whose every piece starts a page. */
export function paged<Kind extends Form>(
  pagesOf: (content: Contents[Kind], request: Settled) => Iterable<Omit<Page, 'begun'>>,
): Setter<Kind> {
  return function* (pieces, request) {
    for (const piece of pieces) {
      const waiting = [piece]
      for (const page of pagesOf(piece.content, request)) yield { ...page, begun: waiting.splice(0) }
    }
  }
}
