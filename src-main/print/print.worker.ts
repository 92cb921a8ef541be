import { EventEmitter, on } from 'node:events'
import { parentPort } from 'node:worker_threads'
import { messageOf } from '@shared/basics/refusal'
import type { Batch } from './batches'
import { print, type Watch, type PrintTask } from './print'
import type { PrintOrder, Reply } from './printer'
import { warmUp } from './type/runs'

/** Tells each print of its batches, and of its being cancelled. */
const post = new EventEmitter()

async function run(id: number, work: PrintTask): Promise<void> {
  const reply = (news: Omit<Reply, 'id'>, moved: ArrayBuffer[] = []): void =>
    parentPort!.postMessage({ id, ...news }, moved)
  const stop = new AbortController()
  const sent = on(post, `batch ${id}`, { signal: stop.signal }) as AsyncIterableIterator<[Batch]>
  post.once(`cancel ${id}`, () => stop.abort())

  async function* batches(): AsyncGenerator<Batch> {
    let left = work.count
    for await (const [batch] of sent) {
      left -= batch.pieces.length
      if (left > 0) reply({ wantsMore: true })
      yield batch
      if (left === 0) return
    }
  }

  try {
    const watch: Watch = { signal: stop.signal, onProgress: (progress) => reply({ progress }) }
    const value = await print(work, batches(), watch)
    reply({ outcome: { ok: true, value } }, [value.pdf.buffer as ArrayBuffer])
  } catch (error) {
    reply({ outcome: { ok: false, message: messageOf(error) } })
  } finally {
    post.removeAllListeners(`cancel ${id}`)
    await sent.return!()
  }
}

parentPort!.on('message', ({ id, work, batch }: PrintOrder) => {
  if (work) void run(id, work)
  post.emit(`${batch ? 'batch' : 'cancel'} ${id}`, batch)
})

warmUp()
