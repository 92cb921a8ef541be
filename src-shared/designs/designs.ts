import { active, freeName, pick, plain } from '../campaign/lookup'
import { newId, type State } from '../campaign/state'
import type { BookId } from '../rulebooks/books'
import { isOn, requireBook, type Rules } from '../rulebooks/rules'
import { bookDesigns } from './book-designs'
import type { Design, Size } from './schema'

export interface ListedDesign {
  id: string
  name: string
  /** Null for one that the GM made or imported. */
  book: BookId | null
  design: Design
}

export function allDesigns(state: Pick<State, 'designs'>, rules: Rules): ListedDesign[] {
  return [
    ...bookDesigns(rules).map((listed) => ({ ...listed, name: listed.design.name })),
    ...active(plain(state.designs)).map(({ id, archived: _archived, ...design }) => ({
      id,
      name: design.name,
      book: null,
      design,
    })),
  ]
}

export function designsOnOffer(state: Pick<State, 'designs'>, rules: Rules): ListedDesign[] {
  return allDesigns(state, rules).filter(({ book }) => book === null || isOn(rules, book))
}

export function findDesign(state: State, rules: Rules, reference: string): Design {
  const { book, design } = pick(allDesigns(state, rules), reference, 'design')
  if (book) requireBook(rules, book, `The ${design.name}`)
  return design
}

/** Keeps a design in the campaign. If its name is taken, the design is numbered. */
export function keepDesign(state: State, rules: Rules, design: Design): Design {
  const renamed = { ...design, name: freeName(allDesigns(state, rules), design.name) }
  const id = newId(state, 'design')
  state.designs[id] = { ...renamed, id, archived: false }
  return renamed
}

const SIZE_FROM_FEET: [number, Size][] = [
  [20, 'Gargantuan'],
  [15, 'Huge'],
  [10, 'Large'],
  [0, 'Medium'],
]

export function sizeOf({ size, length, beam }: Design): Size | null {
  if (size !== null || (length ?? beam) === null) return size
  const longer = Math.max(length ?? 0, beam ?? 0)
  return SIZE_FROM_FEET.find(([feet]) => longer >= feet)![1]
}
