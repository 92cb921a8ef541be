import { setImmediate } from 'node:timers/promises'
import { refuse } from '@shared/basics/refusal'
import { figure } from '@shared/basics/text/words'
import { settled } from '@shared/papers/print/compose'
import type { Form } from '@shared/papers/print/print-job'
import type { Printed, PrintProgress } from '@shared/papers/print/printed'
import type { PrintRequest } from '@shared/papers/print/request'
import { COLOUR, INK_SAVING } from './inks'
import { pagesOf, type Batches } from './pages'
import { Document } from './pdf/document'
import { Painter, type Pictures } from './pdf/painter'

/** Copies included. */
const MOST_PIECES = 20_000

/** A long print pauses this often, to report and to hear whether it should stop. */
const STRETCH_MS = 40

export interface PrintTask {
  title: string
  request: PrintRequest
  /** Of the pieces in one copy. */
  count: number
}

export interface Watch {
  signal?: AbortSignal | undefined
  onProgress?(progress: PrintProgress): void
}

/** Makes the PDF. Each page is compressed as soon as it is full, so a long print holds little but the file itself. */
export async function print(
  { title, request, count }: PrintTask,
  batches: Batches,
  { signal, onProgress }: Watch = {},
): Promise<Printed> {
  const total = count * request.copies
  if (total > MOST_PIECES)
    refuse(
      `That is ${figure(total)} things to print, and one PDF holds at most ${figure(MOST_PIECES)}. Ask for fewer copies.`,
    )
  const document = new Document(title)
  const pictures: Pictures = {}
  const painter = new Painter(document, request.inkSaving ? INK_SAVING : COLOUR, pictures)
  const pages: Printed['pages'] = []
  const forms = new Set<Form>()
  let [done, cards, pauseAt] = [0, 0, performance.now() + STRETCH_MS]

  for await (const page of pagesOf(batches, pictures, settled(request))) {
    if (performance.now() >= pauseAt) {
      if (pages.length > 0) onProgress?.({ done, total, pages: pages.length })
      await setImmediate()
      pauseAt = performance.now() + STRETCH_MS
    }
    signal?.throwIfAborted()
    painter.addPage(page.size, page.marks, page.bleed)
    for (const { form, title, chapter } of page.begun) {
      forms.add(form)
      if (done++ < count && chapter) document.bookmark(chapter, title)
    }
    pages.push({ caption: page.begun[0]?.title ?? pages.at(-1)!.caption, shape: page.size.width / page.size.height })
    cards += page.cards ?? 0
  }
  return { pdf: painter.finish(), title, pages, cards, isMixed: forms.size > 1, missing: painter.missing }
}
