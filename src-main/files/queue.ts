export type Queue = <T>(work: () => T | Promise<T>) => Promise<T>

/** Runs tasks one at a time, in the order given. One that fails does not stop the rest. */
export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = last.then(work)
    last = result.catch(() => undefined)
    return result
  }
}
