import { active } from '../../../basics/lookup'
import type { Lot } from '../../../records/cargo'
import { ModificationFields, type Modification } from '../../../records/modifications'
import { PACK_KINDS, type KeptPack, type Pack } from '../../../records/packs'
import type { Ship } from '../../../records/ships'
import type { State } from '../../../records/state'
import { FIRST_BOOKS } from '../../../rulebooks/books'
import type { Rules } from '../../../rulebooks/rules'
import type { Arrival, ArrivingModification, Extra, ItemFields } from '../arrivals'

export const SHARED_FORMAT = 'shared-from-harbormaster'
export const SHARED_VERSION = 2

export type SharedShip = Omit<Arrival, 'coin' | 'secret'>

function modificationFields({ id: _id, archived: _archived, ...fields }: Modification): ArrivingModification {
  return ModificationFields.parse(fields)
}

function itemFields({ name, kind, price, lb, text }: ItemFields): ItemFields {
  return { name, kind, price, lb, text }
}

function itemOf(state: State, rules: Rules, { itemId, name, lb }: Lot): ItemFields {
  const item = state.items[itemId] ?? rules.items[itemId] ?? { kind: 'other', price: 0, text: '' }
  return itemFields({ ...item, name, lb })
}

/** Only what is named here travels: never her secret, owners, chest, port, fleet, named people or unfinished work. */
export function sharedShip(state: State, rules: Rules, ship: Ship): SharedShip {
  const { hands, berths, passengers, quality, morale } = ship.crew
  return {
    name: ship.name,
    design: ship.design,
    fittings: ship.fittings.map(({ id, modificationId, name, effects, weaponId, slot, sharesSlot, value }) => {
      const own = state.modifications[modificationId]
      const place = slot && { slot, sharesSlot }
      return { id, modificationId, name, effects, weaponId, ...place, value, own: own ? modificationFields(own) : null }
    }),
    damage: ship.damage,
    destroyed: ship.destroyed,
    // Hands take the places of her named people, so that she is no shorter-handed than she was.
    crew: { hands: hands + berths.length, passengers, quality, morale },
    stores: ship.stores.map((lot) => ({ item: itemOf(state, rules, lot), quantity: lot.quantity, cost: lot.cost })),
    notes: ship.notes,
  }
}

function asShared({ retired, ...pack }: KeptPack): Pack {
  const rows = PACK_KINDS.map((kind) => [
    kind,
    Object.fromEntries(Object.entries(pack[kind]).filter(([key]) => !retired.includes(`${kind}.${key}`))),
  ])
  return { ...pack, ...Object.fromEntries(rows) }
}

/** The changed numbers and the books and packs in use, with the GM's own modifications and goods. */
export function sharedRules(state: State): Extra[] {
  const { packs, ...choices } = state.ruleChoices
  return [
    ...packs
      .filter(({ id }) => !state.booksOff.includes(id))
      .map((kept): Extra => ({ kind: 'pack', pack: asShared(kept) })),
    {
      kind: 'rules',
      booksOff: FIRST_BOOKS.filter((book) => state.booksOff.includes(book)),
      choices,
      changes: state.houseRules,
    },
    ...active(state.modifications).map((own): Extra => ({
      kind: 'modification',
      modification: modificationFields(own),
    })),
    ...active(state.items).map((own): Extra => ({ kind: 'item', item: itemFields(own) })),
  ]
}

export function sharedFile(ships: readonly SharedShip[], extras: readonly Extra[]): object {
  return { format: SHARED_FORMAT, version: SHARED_VERSION, ships, extras }
}
