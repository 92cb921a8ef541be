import { addItem, editItem, itemArchive } from './own-items'
import { buyStores, moveStores, removeStores, sellStores } from './trade'

export const storeCommands = {
  'store.buy': buyStores,
  'store.sell': sellStores,
  'store.move': moveStores,
  'store.remove': removeStores,
  'item.add': addItem,
  'item.edit': editItem,
  'item.delete': itemArchive.delete,
  'item.restore': itemArchive.restore,
}
