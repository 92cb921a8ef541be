import type { ElectronApplication } from '@playwright/test'

export type MainWork = (electron: typeof import('electron'), argument) => unknown

let calls = 0

/**
 * Runs a function in the main process, exactly once. The inspector interrupts whatever is running there, and a
 * garbage collection can then lose its answer. So the work waits for its own turn of the event loop, and its result is
 * kept there, to be asked for again.
 */
export async function inMain(app: ElectronApplication, work: MainWork, argument?: unknown) {
  const call = { key: `testCall${calls++}`, source: `(${work})`, argument }
  for (;;) {
    try {
      return await app.evaluate(
        (electron, { key, source, argument }) =>
          (globalThis[key] ??= new Promise(setImmediate).then(() => (0, eval)(source)(electron, argument))),
        call,
      )
    } catch (error) {
      if (!error.message.includes('garbage collected')) throw error
    }
  }
}
