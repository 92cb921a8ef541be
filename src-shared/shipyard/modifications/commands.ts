import { defineModification, modificationArchive } from '../../ships/modifications/own-modifications'
import { buildModification, stopBuilding } from './build'
import { installModification, removeModification } from './install'

export const modificationCommands = {
  'mod.install': installModification,
  'mod.build': buildModification,
  'mod.stop': stopBuilding,
  'mod.remove': removeModification,
  'mod.define': defineModification,
  'mod.delete': modificationArchive.delete,
  'mod.restore': modificationArchive.restore,
}
