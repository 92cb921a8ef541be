import { mustExist, type Faults } from '../../basics/invariants'
import type { State } from '../../records/state'

export function* dueFaults(state: State): Faults {
  for (const kind of ['promises', 'loans', 'recurring'] as const) {
    for (const due of Object.values<State[typeof kind][string]>(state[kind])) {
      const place = `state.${kind}.${due.id}`
      for (const id of [due.from, due.to])
        if (!Object.hasOwn(state.ships, id ?? '')) yield* mustExist(state.owners, id, 'ship or owner', place)
      if ('nextPort' in due) yield* mustExist(state.ships, due.nextPort?.shipId ?? null, 'ship', `${place}.nextPort`)
    }
  }
}
