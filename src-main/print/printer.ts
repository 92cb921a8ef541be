import { setImmediate } from 'node:timers/promises'
import type { Worker } from 'node:worker_threads'
import type { Campaign } from '@shared/campaign/campaign'
import { refuse, type Result } from '@shared/campaign/refusal'
import { compose } from '@shared/print/compose'
import type { Piece } from '@shared/print/job'
import type { Printed, Progress } from '@shared/print/printed'
import type { PrintRequest } from '@shared/print/request'
import { picturesFor } from '../files/pictures'
import type { Pictures } from './pdf/painter'
import type { Watch } from './print'
import startWorker from './print.worker?nodeWorker'

/** A job's pieces go ahead of it in batches. */
export type Order = { id: number } & (
  | { kind: 'pieces'; pieces: Piece[]; pictures: Pictures }
  | { kind: 'print'; title: string; request: PrintRequest }
  | { kind: 'cancel' }
)

export type Outcome = Result<Printed | null>
export type Reply = { id: number; progress?: Progress; outcome?: Outcome }

/** Given less room to grow, V8 sweeps up sooner. A ledger of 100,000 lines needs under half of this. */
const HEAP = { maxOldGenerationSizeMb: 500, maxYoungGenerationSizeMb: 16 }

/** So few are worked out and copied in less than a frame. */
const PIECES_IN_BATCH = 25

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
    const id = ++this.#lastId
    const worker = this.start()
    const post = (order: Order): void => worker.postMessage(order)
    const ended = new Promise<Outcome>((end) => {
      this.#waiting.set(id, ({ progress, outcome }) => (outcome ? end(outcome) : onProgress?.(progress!)))
      signal?.addEventListener('abort', () => end({ ok: true, value: null }))
    })
    try {
      const batch: Piece[] = []
      const postBatch = (): void =>
        post({ id, kind: 'pieces', pictures: picturesFor(campaign, batch), pieces: batch.splice(0) })
      for (const piece of pieces) {
        if (signal?.aborted) return null
        if (batch.push(piece) < PIECES_IN_BATCH) continue
        postBatch()
        await setImmediate()
      }
      postBatch()
      post({ id, kind: 'print', title, request })
      const outcome = await ended
      return outcome.ok ? outcome.value : refuse(outcome.message)
    } finally {
      this.#waiting.delete(id)
      post({ id, kind: 'cancel' })
    }
  }
}
