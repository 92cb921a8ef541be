import { archiveRules } from '../campaign/archive'
import { measure, name, oneOf, prose, reference } from '../campaign/fields'
import { claimName, find, plain } from '../campaign/lookup'
import { assignGiven, rule } from '../campaign/rule'
import { newId } from '../campaign/state'
import { price } from '../money/read-money'
import { allItems } from './catalogue'
import { ITEM_KINDS } from './schema'

const kind = oneOf(ITEM_KINDS)

export const addItem = rule(
  { name, kind: kind.default('other'), price: price.default(0), lb: measure.default(0), text: prose.default('') },
  (state, command, table) => {
    claimName(allItems(state, table.rules), command.name, 'item')
    const id = newId(state, 'item')
    state.items[id] = { id, ...command, archived: false }
    table.log(`Added ${command.name} to the campaign's goods.`)
  },
)

export const editItem = rule(
  {
    item: reference,
    name: name.optional(),
    kind: kind.optional(),
    price: price.optional(),
    lb: measure.optional(),
    text: prose.optional(),
  },
  (state, { item: which, ...given }, table) => {
    const item = find(state.items, which, 'item of your own')
    claimName(allItems(state, table.rules), given.name ?? item.name, 'item', item.id)
    assignGiven(item, given)
    // It is the same thing wherever it is carried.
    for (const { id, stores } of Object.values(plain(state.ships))) {
      const place = stores.findIndex((lot) => lot.itemId === item.id)
      if (place >= 0) assignGiven(state.ships[id]!.stores[place]!, { name: item.name, lb: item.lb })
    }
    table.log(`Changed the item ${item.name}.`)
  },
)

export const itemArchive = archiveRules({ field: 'item', things: (state) => state.items, rivals: allItems })
