import { described } from '../../engine/rule'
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
  'crew.set': described("Sets the numbers, quality or morale of a ship's crew.", setCrew),
  'crew.appoint': described(
    'Gives a person a role on a ship. They keep any role there that can be held with the new one.',
    appoint,
  ),
  'crew.relieve': described('Removes a person from a role. They stay aboard.', relieve),
  'crew.transfer': described('Moves sailors and passengers to another ship in the same place.', transferCrew),
  'crew.casualties': described('Removes sailors who were lost.', takeCasualties),
  'crew.pay': described('Sets what a ship pays for each sailor each day.', setPay),
  'crew.treat': described('Gives the crew a gift, a feast or shore leave.', treatCrew),
  'crew.answer': described("Answers a waiting question about the crew's quality or morale.", answerPrompt),
  'crew.read': described("Makes a Wisdom (Insight) check to learn the crew's morale. Roll: `check`.", readMorale),
  'effect.add': described(
    "Adds a timed effect to the crew's quality. It replaces an effect of the same name.",
    imposeEffect,
  ),
  'effect.end': described('Ends a timed effect.', removeEffect),
  'mutiny.begin': described('Starts a mutiny.', beginMutiny),
  'mutiny.end': described("Ends a mutiny, which raises the crew's quality. Roll: `quality`.", settleMutiny),
  'ship.lay-up': described(
    'Takes a ship out of service and dismisses her sailors. She must be in port or on a beach.',
    layUp,
  ),
  'ship.commission': described('Returns a ship to service, or launches a boat that another ship carries.', commission),
  'ship.carry': described('Makes a ship carry a shorter one as a boat. Everyone in the boat moves to the ship.', carry),
  'party.add': described(
    'Adds several people in one step. A person whose name is already in the campaign is updated. Someone who joins a full crew takes the place of a sailor, and a role gives any proficiency that it requires.',
    addParty,
  ),
  'person.add': described('Adds a named person.', addPerson),
  'person.edit': described('Changes a person. Fields that are left out stay as they are.', editPerson),
  'person.delete': described('Deletes a person. Their shares and their account stay.', personArchive.delete),
  'person.restore': described('Restores a deleted person.', personArchive.restore),
  'person.drop': described('More Lethal: a person drops to 0 HP and gains exhaustion.', dropPerson),
  'person.fail-save': described('More Lethal: a person fails a death save.', failSave),
  'person.recover': described(
    "More Lethal: clears a person's failed death saves. A long rest also removes a level of exhaustion.",
    recover,
  ),
  'person.tend': described(
    'More Lethal: a healer makes a Medicine check to remove one failed death save. Roll: `check`.',
    tendPerson,
  ),
}
