import { installModification, removeModification } from './install'

export const modificationCommands = {
  'mod.install': installModification,
  'mod.remove': removeModification,
}
