import { parentPort } from 'node:worker_threads'
import { messageOf } from '@shared/campaign/refusal'
import type { Piece } from '@shared/print/job'
import type { Pictures } from './pdf/painter'
import { print, type Watch } from './print'
import type { Order, Outcome, Reply } from './printer'
import { warmUp } from './type/runs'

const orders = new Map<number, { pieces: Piece[]; pictures: Pictures; stop: AbortController }>()
const reply = (message: Reply): void => parentPort!.postMessage(message)

parentPort!.on('message', async (order: Order) => {
  const { id } = order
  if (order.kind === 'cancel') {
    orders.get(id)?.stop.abort()
    return void orders.delete(id)
  }
  if (!orders.has(id)) orders.set(id, { pieces: [], pictures: {}, stop: new AbortController() })
  const { pieces, pictures, stop } = orders.get(id)!
  if (order.kind === 'pieces') {
    Object.assign(pictures, order.pictures)
    return void pieces.push(...order.pieces)
  }

  const watch: Watch = { signal: stop.signal, onProgress: (progress) => reply({ id, progress }) }
  const outcome: Outcome = await print({ title: order.title, pieces }, order.request, pictures, watch).then(
    (value) => ({ ok: true, value }),
    (error: unknown) => ({ ok: false, message: messageOf(error) }),
  )
  orders.delete(id)
  reply({ id, outcome })
})

warmUp()
