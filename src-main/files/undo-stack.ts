import type { History } from '@shared/campaign/bridge/campaign'
import type { Change } from '@shared/records/change'

export interface Reversible {
  change: Change
  undo: Change
}

const MOST_STEPS = 1000

export class UndoStack {
  readonly done: Reversible[] = []
  readonly undone: Reversible[] = []

  add({ change, undo }: Reversible): void {
    if (this.done.push({ change, undo }) > MOST_STEPS) this.done.shift()
    this.undone.length = 0
  }

  get history(): History {
    const label = (steps: Reversible[]): string | null => steps.at(-1)?.change.log.at(-1)?.summary ?? null
    return { undo: label(this.done), redo: label(this.undone) }
  }
}
