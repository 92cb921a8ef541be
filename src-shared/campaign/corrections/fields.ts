import type { Edit } from '../../records/corrections'
import type { State } from '../../records/state'

type Figure = Edit['was']
type Holder = Record<string, Figure>

/** "ships.crew.hands" is the figure `hands` in the `crew` of one of the `ships`. */
export function pathOf(field: Edit['field']): {
  kind: 'ships' | 'promises' | 'loans' | 'recurring'
  within: string[]
  key: string
} {
  const [kind, ...within] = field.split('.')
  return { kind: kind as 'ships', key: within.pop()!, within }
}

/** The object that holds a traced figure, and its key there. Undefined for a thing that does not exist. */
export function placeOf(state: State, field: Edit['field'], id: string): [Holder, string] | undefined {
  const { kind, within, key } = pathOf(field)
  if (!Object.hasOwn(state[kind], id)) return undefined
  return [within.reduce<object>((node, step) => node[step as keyof object], state[kind][id]!) as Holder, key]
}
