import { fraction, ours, whole, type Chapter } from './setting'

export const OWNERSHIP_CHAPTER: Chapter = {
  title: 'Ownership',
  groups: [
    {
      title: 'Prizes and loans',
      path: 'ownership',
      settings: {
        crewCut: ours(fraction("The crew's cut of prize money, in percent", 0, 100)),
        interestDays: ours(whole("Days between a loan's interest payments", 1, 3650)),
      },
    },
  ],
}
