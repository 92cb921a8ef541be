import { active, plain } from '../../basics/lookup'
import type { Design, KeptDesign, Size } from '../../records/designs'
import { newId, type State } from '../../records/state'
import { onOffer, pickOffered, type Listed } from '../../rulebooks/catalogue'
import { BOOKS } from '../../rulebooks/books'
import { withDistinctNames } from '../../rulebooks/names'
import { packRows } from '../../rulebooks/pack-rows'
import type { Rules } from '../../rulebooks/rules'
import { bookDesigns } from './book-designs'

export interface ListedDesign extends Listed {
  design: Design
}

export function figuresOnly({ id: _id, archived: _archived, ...design }: KeptDesign): Design {
  return design
}

export function allDesigns(state: Pick<State, 'designs'>, rules: Rules): ListedDesign[] {
  return withDistinctNames<ListedDesign>([
    ...bookDesigns(rules).map((listed) => ({
      ...listed,
      name: listed.design.name,
      tag: BOOKS[listed.book].tag,
      isOwn: false,
    })),
    ...packRows(rules.inUse, 'designs').map(({ id, row, from }) => ({
      ...from,
      id,
      name: row.name,
      isOwn: false,
      design: row,
    })),
    ...active(plain(state.designs)).map((kept) => ({
      id: kept.id,
      name: kept.name,
      book: null,
      isOwn: true,
      design: figuresOnly(kept),
    })),
  ])
}

export function designsOnOffer(state: Pick<State, 'designs'>, rules: Rules): ListedDesign[] {
  return onOffer(allDesigns(state, rules), rules)
}

export function findDesign(state: State, rules: Rules, reference: string): Design {
  return pickOffered(allDesigns(state, rules), rules, reference, 'design').design
}

/** In a design made from a ship, the weapons that she bought count as part of the design. */
export function asTemplate(design: Design): Design {
  return { ...design, components: design.components.map((part) => ({ ...part, addedLb: 0, paid: null })) }
}

/** Its name must already be known to be free. Returns its id. */
export function keepDesign(state: State, design: Design): string {
  const id = newId(state, 'design')
  state.designs[id] = { ...asTemplate(design), id, archived: false }
  return id
}

/** All that a search can find a design by. */
export function searchText({ name, source, components, traits }: Design): string {
  return [name, source, ...[...components, ...traits].map((part) => part.name)].join(' ')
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
