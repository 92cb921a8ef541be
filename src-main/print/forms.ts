import type { Form } from '@shared/print/job'
import { card } from './card/card'
import type { Setter } from './form'
import { handout } from './handout/handout'
import { imposed } from './impose'
import { testPage } from './test-page'

/** How each form of piece is set on paper. */
export const FORMS: { [Kind in Form]: Setter<Kind> } = {
  card: imposed<'card'>(card),
  handout,
  'test-page': testPage,
}
