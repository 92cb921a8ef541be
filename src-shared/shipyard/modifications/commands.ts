import { described } from '../../engine/rule'
import { defineModification, modificationArchive } from '../../ships/modifications/own-modifications'
import { buildModification, stopBuilding } from './build'
import { installModification, removeModification } from './install'
import { rechargeShipAction, useShipAction } from './use'

export const modificationCommands = {
  'mod.install': described(
    'Has a dockyard fit a modification, or adds one at no charge. Its roll is `time`.',
    installModification,
  ),
  'mod.build': described(
    'Has the crew make one check to build a modification, and starts the work if needed. Its roll is `check`.',
    buildModification,
  ),
  'mod.stop': described('Stops the daily checks on a modification, or abandons the work.', stopBuilding),
  'mod.remove': described('Removes a modification from a ship, with no refund.', removeModification),
  'mod.use': described(
    "Uses a modification's action outside a fight, and starts its recharge. The GM decides the result. Its roll is `recharge`.",
    useShipAction,
  ),
  'mod.recharge': described("Makes a modification's action ready again.", rechargeShipAction),
  'mod.define': described('Adds or changes a modification of your own.', defineModification),
  'mod.delete': described(
    'Deletes a modification of your own. Ships that have it keep it.',
    modificationArchive.delete,
  ),
  'mod.restore': described('Restores a deleted modification.', modificationArchive.restore),
}
