import { measure, name, oneOf, prose, reference } from '../../basics/fields'
import { claimName, find, plain } from '../../basics/lookup'
import { price } from '../../basics/money/read-money'
import { archiveRules } from '../../engine/archive'
import { assignGiven, rule } from '../../engine/rule'
import { ITEM_KINDS } from '../../records/cargo'
import { newId } from '../../records/state'
import { allItems } from './catalogue'
import { nameHolders } from '../../rulebooks/names'

const kind = oneOf(ITEM_KINDS).describe('The heading that it has in the market.')
const listPrice = price.describe('The list price of one.')
const lb = measure.describe('The weight of one, in pounds.')
const text = prose.describe('A description.')

export const addItem = rule(
  { name, kind: kind.default('other'), price: listPrice.default(0), lb: lb.default(0), text: text.default('') },
  (state, command, table) => {
    claimName(nameHolders(allItems(state, table.rules)), command.name, 'item')
    const id = newId(state, 'item')
    state.items[id] = { id, ...command, archived: false }
    table.log(`Added the item ${command.name}.`)
  },
)

export const editItem = rule(
  {
    item: reference,
    name: name.optional(),
    kind: kind.optional(),
    price: listPrice.optional(),
    lb: lb.optional(),
    text: text.optional(),
  },
  (state, { item: which, ...given }, table) => {
    const item = find(state.items, which, 'item of your own')
    claimName(nameHolders(allItems(state, table.rules)), given.name ?? item.name, 'item', item.id)
    assignGiven(item, given)
    // An item has the same id on every ship that carries it.
    for (const { id, stores } of Object.values(plain(state.ships))) {
      const place = stores.findIndex((lot) => lot.itemId === item.id)
      if (place >= 0) assignGiven(state.ships[id]!.stores[place]!, { name: item.name, lb: item.lb })
    }
    table.log(`Changed the item ${item.name}.`)
  },
)

export const itemArchive = archiveRules({
  field: 'item',
  things: (state) => state.items,
  rivals: (state, rules) => nameHolders(allItems(state, rules)),
})
