import type { Settled } from '@shared/papers/print/compose'
import { LAYOUTS } from '@shared/papers/print/layouts'
import { isDuplex } from '@shared/papers/print/options'
import type { Form, Piece } from '@shared/papers/print/print-job'
import type { Batch } from './batches'
import type { Page, PageRun, Setter } from './form'
import { FORMS } from './forms'
import type { Pictures } from './pdf/painter'

export type Batches = AsyncIterable<Batch> | Iterable<Batch>

/** On a two-sided print each run ends on the back of a leaf, or the cards after it would part from their backs. */
function runOf(form: Form, request: Settled): PageRun<Form> {
  const run = (FORMS[form] as Setter<Form>)(request)
  let loneFront: Page | null = null
  function* counted(pages: Iterable<Page>): Generator<Page> {
    for (const page of pages) {
      loneFront = loneFront ? null : page
      yield page
    }
  }
  return {
    add: (piece) => counted(run.add(piece)),
    *end() {
      yield* counted(run.end())
      if (isDuplex(request.backs) && !request.alone && loneFront) yield { size: loneFront.size, marks: [], begun: [] }
    },
  }
}

/**
 * Every page, copy after copy, with the pictures that it shows put in `pictures`. A deck of cards runs on from one copy
 * to the next, to waste no paper.
 */
export async function* pagesOf(batches: Batches, pictures: Pictures, request: Settled): AsyncGenerator<Page> {
  const toCopy: Piece[] = []
  let open: { form: Form; run: PageRun<Form> } | undefined
  function* close(): Generator<Page> {
    if (open) yield* open.run.end()
    open = undefined
  }
  function* set(piece: Piece): Generator<Page> {
    if (open?.form !== piece.form) yield* close()
    open ??= { form: piece.form, run: runOf(piece.form, request) }
    yield* open.run.add(piece)
  }

  for await (const batch of batches) {
    Object.assign(pictures, batch.pictures)
    for (const piece of batch.pieces) {
      if (request.copies > 1) toCopy.push(piece)
      yield* set(piece)
    }
  }
  for (let copy = 1; copy < request.copies; copy++) {
    if (!LAYOUTS[request.layout].cards) yield* close()
    for (const piece of toCopy) yield* set(piece)
  }
  yield* close()
}
