import { buffer } from 'node:stream/consumers'
import { setImmediate } from 'node:timers/promises'
import { refuse } from '@shared/campaign/refusal'
import { settled, type Settled } from '@shared/print/compose'
import type { Form, Job, Piece } from '@shared/print/job'
import { LAYOUTS } from '@shared/print/layouts'
import { isDuplex } from '@shared/print/options'
import type { Printed, Progress } from '@shared/print/printed'
import type { PrintRequest } from '@shared/print/request'
import { figure } from '@shared/text/words'
import type { Page, Setter } from './form'
import { FORMS } from './forms'
import { COLOUR, INK_SAVING } from './inks'
import { Document } from './pdf/document'
import { Painter, type Pictures } from './pdf/painter'

/** Copies included. */
const MOST_PIECES = 20_000

/** A long print pauses this often, to report and to hear whether it should stop. */
const STRETCH_MS = 40

export interface Watch {
  signal?: AbortSignal | undefined
  onProgress?(progress: Progress): void
}

/** The pieces that share pages, copy after copy. A deck of cards runs on from one copy to the next, to waste no paper. */
function runsOf(pieces: readonly Piece[], { copies, layout }: Settled): Piece[][] {
  const runs: Piece[][] = []
  for (const piece of pieces) {
    if (runs.at(-1)?.[0]!.form === piece.form) runs.at(-1)!.push(piece)
    else runs.push([piece])
  }
  const all = Array.from({ length: copies }, () => runs).flat()
  return runs.length === 1 && LAYOUTS[layout].cards ? [all.flat()] : all
}

function* pagesOf(pieces: readonly Piece[], request: Settled): Generator<Page> {
  for (const run of runsOf(pieces, request)) {
    let loneFront: Page | null = null
    for (const page of (FORMS[run[0]!.form] as Setter<Form>)(run, request)) {
      loneFront = loneFront ? null : page
      yield page
    }
    // On a two-sided print each run starts a fresh leaf, or the cards after it would part from their backs.
    if (isDuplex(request.backs) && !request.alone && loneFront) yield { size: loneFront.size, marks: [], begun: [] }
  }
}

/** Makes the PDF. Each page is compressed as soon as it is full, so a long print holds little but the file itself. */
export async function print(
  job: Job,
  request: PrintRequest,
  pictures: Pictures,
  { signal, onProgress }: Watch = {},
): Promise<Printed> {
  const pieces = [...job.pieces]
  const total = pieces.length * request.copies
  if (total > MOST_PIECES)
    refuse(
      `That is ${figure(total)} things to print, and one PDF holds at most ${figure(MOST_PIECES)}. Ask for fewer copies.`,
    )
  const document = new Document(job.title)
  const painter = new Painter(document, request.inkSaving ? INK_SAVING : COLOUR, pictures)
  const pages: Printed['pages'] = []
  let [done, cards, pauseAt] = [0, 0, 0]

  for (const page of pagesOf(pieces, settled(request))) {
    if (performance.now() >= pauseAt) {
      if (pages.length > 0) onProgress?.({ done, total, pages: pages.length })
      await setImmediate(null, { signal })
      pauseAt = performance.now() + STRETCH_MS
    }
    painter.addPage(page.size, page.marks)
    for (const { title, chapter } of page.begun) {
      if (done++ < pieces.length && chapter) document.bookmark(chapter, title)
    }
    pages.push({ caption: page.begun[0]?.title ?? pages.at(-1)!.caption, shape: page.size.width / page.size.height })
    cards += page.cards ?? 0
  }
  painter.finish()
  const isMixed = pieces.some(({ form }) => form !== pieces[0]!.form)
  return { pdf: await buffer(document), title: job.title, pages, cards, isMixed, missing: painter.missing }
}
