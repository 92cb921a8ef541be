import { setCrew } from './set-crew'

export const crewCommands = {
  'crew.set': setCrew,
}
