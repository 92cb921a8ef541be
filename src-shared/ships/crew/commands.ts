import { addParty } from './add-party'
import { appoint, relieve } from './appoint'
import { addPerson, editPerson, personArchive } from './keep-person'
import { dropPerson, failSave, recover, tendPerson } from './more-lethal'
import { carry, commission, layUp } from './service'
import { setCrew } from './set-crew'
import { imposeEffect, beginMutiny, readMorale, removeEffect, settleMutiny } from './temper'
import { transferCrew } from './transfer'
import { answerPrompt, setPay, takeCasualties, treatCrew } from './treatment'

export const crewCommands = {
  'crew.set': setCrew,
  'crew.appoint': appoint,
  'crew.relieve': relieve,
  'crew.transfer': transferCrew,
  'crew.casualties': takeCasualties,
  'crew.pay': setPay,
  'crew.treat': treatCrew,
  'crew.answer': answerPrompt,
  'crew.read': readMorale,
  'effect.add': imposeEffect,
  'effect.end': removeEffect,
  'mutiny.begin': beginMutiny,
  'mutiny.end': settleMutiny,
  'ship.lay-up': layUp,
  'ship.commission': commission,
  'ship.carry': carry,
  'party.add': addParty,
  'person.add': addPerson,
  'person.edit': editPerson,
  'person.delete': personArchive.delete,
  'person.restore': personArchive.restore,
  'person.drop': dropPerson,
  'person.fail-save': failSave,
  'person.recover': recover,
  'person.tend': tendPerson,
}
