import { active } from '../../basics/lookup'
import { isUnderWay } from '../../records/encounters'
import type { ConcernSource } from './concern'

export const encounterConcerns: ConcernSource = ({ state }) =>
  active(state.encounters)
    .filter((encounter) => isUnderWay(encounter) || encounter.stage === 'aftermath')
    .map(({ id, name, stage, round }) => ({
      tone: 'caution',
      lead: name,
      text:
        stage === 'aftermath'
          ? 'The fighting is over. Take any prizes, and close the encounter.'
          : stage === 'fight'
            ? `The fight is in round ${round}.`
            : 'This encounter is under way.',
      shipId: null,
      page: `encounters/${id}/${stage === 'aftermath' ? 'aftermath' : 'run'}`,
    }))
