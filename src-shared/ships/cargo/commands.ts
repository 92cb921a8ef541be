import { described } from '../../engine/rule'
import { addItem, editItem, itemArchive } from './own-items'
import { buyCargo, moveCargo, removeCargo, sellCargo } from './trade'

export const cargoCommands = {
  'store.buy': described('Buys cargo for a ship.', buyCargo),
  'store.sell': described("Sells some of a ship's cargo.", sellCargo),
  'store.move': described('Moves cargo to another ship.', moveCargo),
  'store.remove': described('Removes cargo that was used up or lost.', removeCargo),
  'item.add': described('Adds an item of your own to the market.', addItem),
  'item.edit': described(
    'Changes an item of your own. A new name or weight applies on every ship that carries it.',
    editItem,
  ),
  'item.delete': described('Deletes an item of your own from the market.', itemArchive.delete),
  'item.restore': described('Restores a deleted item.', itemArchive.restore),
}
