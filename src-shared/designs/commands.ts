import { importShips } from './import-ships'

export const designCommands = {
  'ships.import': importShips,
}
