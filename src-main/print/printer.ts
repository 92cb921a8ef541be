import type { Worker } from 'node:worker_threads'
import { refuse, type Result } from '@shared/campaign/refusal'
import type { State } from '@shared/campaign/state'
import type { Printed } from '@shared/print/printed'
import { shipsToPrint, type PrintRequest } from '@shared/print/request'
import startWorker from './print.worker?nodeWorker'

/** An order with no job cancels the earlier one with its id. */
export interface Order {
  id: number
  job?: { state: State; request: PrintRequest }
}

export interface Reply {
  id: number
  result: Result<Printed | null>
}

/** Prints in a worker, which stays alive with its fonts open, so that the main process never waits on a PDF. */
export class Printer {
  #worker: Worker | null = null
  #lastId = 0
  readonly #waiting = new Map<number, (result: Reply['result']) => void>()

  start(): Worker {
    if (this.#worker) return this.#worker
    const worker = startWorker({})
    worker.on('message', ({ id, result }: Reply) => this.#waiting.get(id)?.(result))
    worker.on('error', (error: Error) => {
      // The next print starts a new worker.
      this.#worker = null
      for (const answer of this.#waiting.values()) answer({ ok: false, message: `Printing failed: ${error.message}` })
    })
    worker.unref()
    return (this.#worker = worker)
  }

  /** Null if it was stopped by the signal. */
  async print(state: State, request: PrintRequest, signal?: AbortSignal): Promise<Printed | null> {
    // Only the ships that are wanted are copied to the worker.
    const ships = Object.fromEntries(shipsToPrint(state, request).map((ship) => [ship.id, ship]))
    const job = { state: { ...state, ships, designs: {} }, request }
    const id = ++this.#lastId
    const worker = this.start()
    signal?.addEventListener('abort', () => worker.postMessage({ id } satisfies Order))
    const result = await new Promise<Reply['result']>((answer) => {
      this.#waiting.set(id, answer)
      worker.postMessage({ id, job } satisfies Order)
    })
    this.#waiting.delete(id)
    return result.ok ? result.value : refuse(result.message)
  }
}
