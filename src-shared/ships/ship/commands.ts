import { decideFate } from './damage-ship'
import { moveShip, noteShip, pictureShip, renameShip, shipArchive } from './keep-ship'
import { setComponent, tallyShip } from './pencil'
import { revealCommands } from './reveal'

export const shipCommands = {
  'ship.rename': renameShip,
  'ship.move': moveShip,
  'ship.note': noteShip,
  'ship.picture': pictureShip,
  ...revealCommands,
  'ship.restore': shipArchive.restore,
  'ship.fate': decideFate,
  'ship.set': setComponent,
  'ship.tally': tallyShip,
}
