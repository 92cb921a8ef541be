import { addPerson, editPerson, personArchive } from './keep-person'
import { setCrew } from './set-crew'

export const crewCommands = {
  'crew.set': setCrew,
  'person.add': addPerson,
  'person.edit': editPerson,
  'person.delete': personArchive.delete,
  'person.restore': personArchive.restore,
}
