import { addItem, editItem, itemArchive } from './own-items'
import { buyCargo, moveCargo, removeCargo, sellCargo } from './trade'

export const cargoCommands = {
  'store.buy': buyCargo,
  'store.sell': sellCargo,
  'store.move': moveCargo,
  'store.remove': removeCargo,
  'item.add': addItem,
  'item.edit': editItem,
  'item.delete': itemArchive.delete,
  'item.restore': itemArchive.restore,
}
