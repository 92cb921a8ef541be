import { described } from '../../engine/rule'
import { aftermathCommands } from '../aftermath/commands'
import { crewsOrder } from '../boarding/crews'
import { placeOrder } from '../boarding/move'
import { collisionCommands } from '../collisions/commands'
import { attackOrder } from '../creatures/attacks'
import { fireOrder } from '../gunnery/fire'
import { boardOrder, freeOrder } from '../helm/boarding'
import { diveOrder } from '../helm/diving'
import { floatOrder, moveOrder } from '../helm/move'
import { ramOrder } from '../helm/ramming'
import { pilotOrder } from '../helm/seamanship'
import { modificationOrders } from '../modifications/commands'
import { officerCommands } from '../officers/commands'
import { addExample } from '../prepare/examples'
import { keepCommands } from '../prepare/keep'
import { musterCommands } from '../prepare/muster'
import { dropBarrel } from '../sighting/barrels'
import { chase, complicationOrder } from '../sighting/chase'
import { flagOrder } from '../sighting/flags'
import { arriveOrder, hideOrder } from '../sighting/hiding'
import { recallOrder, scanOrder } from '../sighting/lookout'
import { byHandCommands } from '../turns/by-hand'
import { turnCommands } from '../turns/commands'
import { severalCommands } from '../turns/several'

export const encounterCommands = {
  ...collisionCommands,
  ...keepCommands,
  'encounter.example': described('Adds one of the two example encounters.', addExample),
  ...musterCommands,
  'fight.scan': described(
    'Makes a Perception check to see a ship or monster clearly, or to find a hidden one. Rolls: `check`.',
    scanOrder,
  ),
  'fight.recall': described(
    "Makes a History, Nature or Arcana check. A success reveals the target's stats and your note. Rolls: `check`.",
    recallOrder,
  ),
  'fight.hide': described(
    'Tries to hide from the other side. A ship needs cover, rain or fog. Rolls: `stealth`.',
    hideOrder,
  ),
  'fight.arrive': described(
    'Brings in a ship or monster that was set to appear later. It tries to hide if there is cover. Rolls: `stealth`.',
    arriveOrder,
  ),
  'fight.flag': described(
    'Raises or lowers a flag, or surrenders. Rolls for a false flag: `check`, `contest`.',
    flagOrder,
  ),
  'fight.chase': described(
    'Lets several rounds pass. Everyone moves by their intent, and nobody fires. Rolls: as `fight.complication`.',
    chase,
  ),
  'fight.complication': described(
    'Rolls a chase complication for one ship. Rolls: `complication`, `check`, `damage`.',
    complicationOrder,
  ),
  'fight.barrel': described('Drops a fire barrel behind a ship. Rolls when it explodes: `blast`, `save`.', dropBarrel),
  ...turnCommands,
  ...byHandCommands,
  ...severalCommands,
  'fight.move': described(
    'Turns a ship or monster, and then moves it. Give at most one of `turn`, `heading`, `toward` and `awayFrom`. Rolls: `check`.',
    moveOrder,
  ),
  'fight.pilot': described('Makes a pilot check. The GM decides what the result means. Rolls: `check`.', pilotOrder),
  'fight.float': described('Makes a pilot check to free a ship that is aground. Rolls: `check`.', floatOrder),
  'fight.ram': described(
    'Moves a ship to the target and rams it. Rolls: as `ship.ram`, or as `ship.crash` in the component style.',
    ramOrder,
  ),
  'fight.board': described('Moves a ship alongside the target and boards it. Rolls: `check`, `contest`.', boardOrder),
  'fight.free': described(
    'A boarder lets go, or a boarded ship tries to break free. Rolls: `check`, `contest`.',
    freeOrder,
  ),
  'fight.place': described(
    "Moves a creature's counter to a square of its ship, or of a ship lashed to her.",
    placeOrder,
  ),
  'fight.crews': described(
    'The sailors and marines of ships that are lashed together fight for one round. Rolls: `crew`, for each boarder and then the boarded ship.',
    crewsOrder,
  ),
  'fight.dive': described('A monster dives, and cannot be reached until its next turn.', diveOrder),
  'fight.fire': described(
    "Fires a ship's weapons. Rolls: `attack`, `damage`, `extra`, `near`, `splash`, `save`, `slow`.",
    fireOrder,
  ),
  'fight.attack': described("Makes a monster's or a character's attack. Rolls: `attack`, `damage`.", attackOrder),
  ...modificationOrders,
  ...officerCommands,
  ...aftermathCommands,
}
