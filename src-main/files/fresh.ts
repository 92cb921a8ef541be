import { randomInt, randomUUID } from 'node:crypto'

/** What makes a new campaign unlike any other. The rules themselves may not be random. */
export function freshStart(): { id: string; seed: number } {
  return { id: randomUUID(), seed: randomInt(2 ** 31) }
}
