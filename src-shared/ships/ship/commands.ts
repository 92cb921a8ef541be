import { described } from '../../engine/rule'
import { deckCommands } from '../decks/commands'
import { decideFate } from './damage-ship'
import { moveShip, noteShip, pictureShip, renameShip, shipArchive } from './keep-ship'
import { setComponent, tallyShip } from './pencil'
import { revealCommands } from './reveal'

export const shipCommands = {
  'ship.rename': described('Renames a ship.', renameShip),
  'ship.move': described('Moves a ship to a port, to sea or to another fleet. No time passes.', moveShip),
  'ship.note': described("Replaces a ship's notes or her secret notes.", noteShip),
  'ship.picture': described('Gives a ship a picture, or removes it.', pictureShip),
  ...revealCommands,
  ...deckCommands,
  'ship.restore': described('Restores a deleted ship.', shipArchive.restore),
  'ship.fate': described('Says what happens to a ship that is wrecked at sea.', decideFate),
  'ship.set': described('Sets the HP of one component. No threshold, cost or dice apply.', setComponent),
  'ship.tally': described(
    'Updates a ship from the marks on her card or sheet. No threshold, cost or dice apply. What you leave out stays as it is.',
    tallyShip,
  ),
}
