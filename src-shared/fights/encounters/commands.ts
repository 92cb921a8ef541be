import { aftermathCommands } from '../aftermath/commands'
import { collisionCommands } from '../collisions/commands'
import { attackOrder, fireOrder } from '../gunnery/fire'
import { boardOrder, freeOrder } from '../helm/boarding'
import { diveOrder } from '../helm/diving'
import { floatOrder, moveOrder } from '../helm/move'
import { ramOrder } from '../helm/ramming'
import { pilotOrder } from '../helm/seamanship'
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

export const encounterCommands = {
  ...collisionCommands,
  ...keepCommands,
  'encounter.example': addExample,
  ...musterCommands,
  'fight.scan': scanOrder,
  'fight.recall': recallOrder,
  'fight.hide': hideOrder,
  'fight.arrive': arriveOrder,
  'fight.flag': flagOrder,
  'fight.chase': chase,
  'fight.complication': complicationOrder,
  'fight.barrel': dropBarrel,
  ...turnCommands,
  ...byHandCommands,
  'fight.move': moveOrder,
  'fight.pilot': pilotOrder,
  'fight.float': floatOrder,
  'fight.ram': ramOrder,
  'fight.board': boardOrder,
  'fight.free': freeOrder,
  'fight.dive': diveOrder,
  'fight.fire': fireOrder,
  'fight.attack': attackOrder,
  ...officerCommands,
  ...aftermathCommands,
}
