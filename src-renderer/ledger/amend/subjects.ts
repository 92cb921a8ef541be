import { match, type Named } from '@shared/basics/lookup'
import type { Sent } from '@shared/campaign/corrections/mistake'
import type { Ship } from '@shared/records/ships'
import type { State } from '@shared/records/state'
import { rulesOf } from '@shared/rulebooks/rules'
import { allItems } from '@shared/ships/cargo/catalogue'
import { allModifications } from '@shared/ships/modifications/catalogue'
import { partsOf } from '@shared/ships/ship/parts'
import { weaponsOnOffer } from '@shared/ships/weapons/arms'

/** What the GM had chosen on the page before the form opened, such as the modification to fit. */
export interface Subject {
  key: string
  label: string
  things: readonly Named[]
  chosen: Named | undefined
}

export function subjectOf(state: State, sent: Sent, ship: Ship | undefined): Subject | null {
  const rules = rulesOf(state)
  const among = (key: string, label: string, things: readonly Named[]): Subject => ({
    ...{ key, label, things },
    chosen: match(things, String(sent[key])),
  })
  if (!ship) return null
  if (sent.type === 'mod.install') return among('mod', 'Modification', allModifications(state, rules))
  if (sent.type === 'store.buy') return among('item', 'Item', allItems(state, rules))
  if (sent.type === 'weapon.buy') return among('weapon', 'Weapon', weaponsOnOffer(rules))
  if (sent.type === 'weapon.sell')
    return among(
      'weapon',
      'Weapon',
      partsOf(ship).filter(({ kind }) => kind === 'weapon'),
    )
  if (!sent.type.startsWith('store.')) return null
  return among(
    'item',
    'Item',
    ship.stores.map((lot) => ({ ...lot, id: lot.itemId })),
  )
}
