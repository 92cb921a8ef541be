import { CHALLENGE_RATINGS, crWords } from '../../records/creatures'
import { ours, whole, type Chapter } from './setting'

export const CREATURE_CHAPTER: Chapter = {
  title: 'Creatures and difficulty',
  groups: [
    {
      title: 'The crew of a random ship',
      path: 'creatures.crews',
      settings: {
        sailorsPerFighter: ours(whole('Sailors for each fighter', 1)),
        mostFighters: ours(whole('Most fighters', 0, 50)),
      },
    },
    { path: 'creatures.budgets.*', settings: { low: whole('Low'), moderate: whole('Moderate'), high: whole('High') } },
    {
      title: 'XP of a creature',
      path: 'creatures.xp',
      settings: Object.fromEntries(CHALLENGE_RATINGS.map(crWords).map((cr) => [cr, whole(`CR ${cr}`)])),
    },
  ],
}
