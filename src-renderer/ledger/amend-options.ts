import { active } from '@shared/basics/lookup'
import type { AmendableField } from '@shared/campaign/corrections/amendable'
import { METHOD_IDS } from '@shared/records/repairs'
import type { Ship } from '@shared/records/ships'
import type { State } from '@shared/records/state'
import { rulesOf } from '@shared/rulebooks/rules'
import { allItems } from '@shared/ships/cargo/catalogue'
import { allModifications } from '@shared/ships/modifications/catalogue'
import { partsOf } from '@shared/ships/ship/parts'
import { weaponsOnOffer } from '@shared/ships/weapons/arms'
import { METHODS } from '@shared/shipyard/repairs/methods'

interface Choices {
  things: readonly { id: string; name: string }[]
  /** What leaving it out means, where it can be left out. */
  none?: string
}

/** What a field can be amended to; null for one that is typed. */
export function choicesFor(state: State, kind: AmendableField['kind'], ship: Ship | undefined): Choices | null {
  const rules = rulesOf(state)
  const parts = ship ? partsOf(ship) : []
  const lists: Partial<Record<typeof kind, () => Choices>> = {
    ship: () => ({ things: active(state.ships) }),
    owner: () => ({ things: active(state.owners) }),
    holder: () => ({ things: [...active(state.ships), ...active(state.owners)], none: 'The outside world' }),
    part: () => ({ things: parts, none: 'None in particular' }),
    weapon: () => ({ things: parts.filter((part) => part.kind === 'weapon'), none: 'None' }),
    mod: () => ({ things: allModifications(state, rules) }),
    arm: () => ({ things: weaponsOnOffer(rules) }),
    item: () => ({ things: allItems(state, rules) }),
    method: () => ({ things: METHOD_IDS.map((id) => ({ id, name: METHODS[id].name })) }),
  }
  return lists[kind]?.() ?? null
}
