import type { Worker } from 'node:worker_threads'
import { messageOf, refuse, type Result } from '@shared/basics/refusal'
import { compose } from '@shared/papers/print/compose'
import type { Printed, PrintProgress } from '@shared/papers/print/printed'
import type { PrintRequest } from '@shared/papers/print/request'
import type { Campaign } from '@shared/records/campaign'
import { batchesOf, type Batch } from './batches'
import type { Watch, PrintTask } from './print'
import startWorker from './print.worker?nodeWorker'

/** The first order of a print has its `work`. One with no batch cancels it. */
export type PrintOrder = { id: number; work?: PrintTask; batch?: Batch }

type Outcome = Result<Printed | null>

/** The worker asks for the next batch as it begins each, so the two threads work together and neither hoards. */
export type Reply = { id: number; wantsMore?: true; progress?: PrintProgress; outcome?: Outcome }

/** Given less room to grow, V8 sweeps up sooner. A ledger of 100,000 lines needs under half of this. */
const HEAP = { maxOldGenerationSizeMb: 500, maxYoungGenerationSizeMb: 16 }

/** A worker keeps the heap that so many pages have grown, so it is replaced, which takes a fraction of their time. */
const GREAT_PRINT_PAGES = 500

/** Prints in a worker, which stays alive with its fonts open, so that the main process never waits on a PDF. */
export class Printer {
  #worker: Worker | null = null
  #lastId = 0
  readonly #waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>()

  start(): Worker {
    if (this.#worker) return this.#worker
    const worker = startWorker({ resourceLimits: HEAP })
    worker.on('message', (reply: Reply) => this.#waiting.get(reply.id)?.(reply))
    worker.on('error', (error: Error) => {
      // The next print starts a new worker.
      this.#worker = null
      for (const hear of this.#waiting.values())
        hear({ outcome: { ok: false, message: `Printing failed: ${error.message}` } })
    })
    worker.unref()
    return (this.#worker = worker)
  }

  /** Null if it was stopped by the signal. */
  async print(campaign: Campaign, request: PrintRequest, { signal, onProgress }: Watch): Promise<Printed | null> {
    const { title, pieces } = compose(campaign, request)
    const batches = batchesOf(campaign, pieces)
    const id = ++this.#lastId
    const worker = this.start()
    const post = (order: Omit<PrintOrder, 'id'>): void => worker.postMessage({ id, ...order })
    const outcome = await new Promise<Outcome>((end) => {
      function cancel(outcome: Outcome): void {
        post({})
        end(outcome)
      }
      function postBatch(work?: PrintTask): void {
        try {
          post({ work, batch: batches.next().value })
        } catch (error) {
          cancel({ ok: false, message: messageOf(error) })
        }
      }
      this.#waiting.set(id, ({ wantsMore, progress, outcome }) => {
        if (wantsMore) postBatch()
        if (progress) onProgress?.(progress)
        if (outcome) end(outcome)
      })
      signal?.addEventListener('abort', () => cancel({ ok: true, value: null }))
      postBatch({ title, request, count: pieces.length })
    }).finally(() => this.#waiting.delete(id))
    if (!outcome.ok) refuse(outcome.message)
    if ((outcome.value?.pages.length ?? 0) >= GREAT_PRINT_PAGES && this.#waiting.size === 0) this.#replaceWorker()
    return outcome.value
  }

  #replaceWorker(): void {
    const spent = this.#worker
    this.#worker = null
    void spent?.terminate().then(() => this.start())
  }
}
