import { once } from 'node:events'
import { refuse, type Result } from '@shared/basics/refusal'
import type { Draft, Drafter } from './draft'
import startWorker from './draft.worker?nodeWorker'

/** A worker for each rewrite, so that its copy of the campaign is freed at once. */
export const draftOffThread: Drafter = async (path, revision) => {
  const [result] = (await once(startWorker({ workerData: { path, revision } }), 'message')) as [Result<Draft>]
  return result.ok ? result.value : refuse(result.message)
}
