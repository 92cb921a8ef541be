import type { Settled } from '@shared/papers/print/compose'
import type { Contents, Form, PieceOf, Stock } from '@shared/papers/print/print-job'
import type { Mark, BoxSize } from './marks'
import type { Cut } from './sheets'

export interface Page {
  size: BoxSize
  marks: Mark[]
  /** How far the page runs past the cut on each side, for a print shop. */
  bleed?: number
  /** The pieces that begin on it. */
  begun: Pick<PieceOf<Form>, 'form' | 'title' | 'chapter'>[]
  /** How many cards' fronts it has. */
  cards?: number
}

/** Pieces of one form, which share their pages. Each page is made only as it is asked for. */
export interface PageRun<Kind extends Form> {
  /** The pages that it fills. */
  add(piece: PieceOf<Kind>): Iterable<Page>
  /** Any that is left part full. */
  end(): Iterable<Page>
}

export type Setter<Kind extends Form> = (request: Settled) => PageRun<Kind>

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
  return (request) => ({
    *add(piece) {
      const waiting = [piece]
      for (const page of pagesOf(piece.content, request)) yield { ...page, begun: waiting.splice(0) }
    },
    end: () => [],
  })
}
