import { aftermathCommands } from './aftermath/commands'
import { collisionCommands } from './collisions/commands'
import { attackOrder, fireOrder } from './gunnery/fire'
import { boardOrder, freeOrder, ramOrder } from './helm/close-quarters'
import { crashOrder, floatOrder, groundOrder, moveOrder } from './helm/move'
import { pilotOrder } from './helm/seamanship'
import { officerCommands } from './officers/commands'
import { addExample } from './prepare/examples'
import { keepCommands } from './prepare/keep'
import { musterCommands } from './prepare/muster'
import { dropBarrel } from './sighting/barrels'
import { chase, complicationOrder } from './sighting/chase'
import { lookoutCommands } from './sighting/lookout'
import { turnCommands } from './turns/commands'

export const encounterCommands = {
  ...collisionCommands,
  ...keepCommands,
  'encounter.example': addExample,
  ...musterCommands,
  ...lookoutCommands,
  'fight.chase': chase,
  'fight.complication': complicationOrder,
  'fight.barrel': dropBarrel,
  ...turnCommands,
  'fight.move': moveOrder,
  'fight.pilot': pilotOrder,
  'fight.crash': crashOrder,
  'fight.ground': groundOrder,
  'fight.float': floatOrder,
  'fight.ram': ramOrder,
  'fight.board': boardOrder,
  'fight.free': freeOrder,
  'fight.fire': fireOrder,
  'fight.attack': attackOrder,
  ...officerCommands,
  ...aftermathCommands,
}
