import { parentPort } from 'node:worker_threads'
import { messageOf } from '@shared/campaign/refusal'
import { print } from './print'
import type { Order, Reply } from './printer'
import { warmUp } from './type/runs'

const running = new Map<number, AbortController>()

parentPort!.on('message', async ({ id, job }: Order) => {
  if (!job) return running.get(id)?.abort()
  const stop = new AbortController()
  running.set(id, stop)
  const result: Reply['result'] = await print(job.state, job.request, stop.signal).then(
    (value) => ({ ok: true, value }),
    (error: unknown) => (stop.signal.aborted ? { ok: true, value: null } : { ok: false, message: messageOf(error) }),
  )
  running.delete(id)
  parentPort!.postMessage({ id, result } satisfies Reply)
})

warmUp()
