import type { Form } from '@shared/papers/print/print-job'
import { book } from './book/book'
import { card } from './card/card'
import { counterSheets } from './decks/counter-sheets'
import { deckSheets } from './decks/deck-sheets'
import { deed } from './deed/deed'
import type { Setter } from './form'
import { handout } from './handout/handout'
import { imposed } from './impose'
import { officer } from './poker/officer'
import { pokerShip } from './poker/ship'
import { sheet } from './sheet/sheet'
import { testPage } from './test-page'

/** How each form of piece is set on paper. */
export const FORMS: { [Kind in Form]: Setter<Kind> } = {
  card: imposed<'card'>(card),
  poker: imposed<'poker'>(pokerShip),
  officer: imposed<'officer'>(officer),
  sheet,
  'stat-block': book,
  deed,
  deck: deckSheets,
  counters: counterSheets,
  handout,
  'test-page': testPage,
}
