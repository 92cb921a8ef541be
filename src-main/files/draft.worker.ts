import { parentPort, workerData } from 'node:worker_threads'
import { messageOf } from '@shared/basics/refusal'
import { draftFromJournal } from './draft'

draftFromJournal(workerData.path, workerData.revision).then(
  (value) => parentPort!.postMessage({ ok: true, value }),
  (error: unknown) => parentPort!.postMessage({ ok: false, message: messageOf(error) }),
)
