import { money, ours, whole, type Chapter } from './setting'

const crews: Chapter = {
  title: 'Crews',
  groups: [
    {
      title: 'Quality',
      path: 'crew',
      settings: {
        'quality.start': whole('A new crew', -10, 10),
        'quality.lowest': whole('Lowest', -100, -1),
        'quality.highest': whole('Highest', 1, 100),
        passiveBase: whole('Passive Perception and loyalty, before quality', 0, 100),
        stockOfficerModifier: ours(whole("A stock officer's modifier", -10, 30)),
      },
    },
    {
      title: 'Morale',
      path: 'crew.morale',
      settings: {
        start: whole('A new crew', -3, 3),
        lowest: whole('Lowest', -100, -1),
        highest: whole('Highest', 1, 100),
      },
    },
    {
      title: 'Upkeep, for each hand each day',
      path: 'crew.upkeep',
      settings: { wage: money('Wage'), food: money('Food') },
    },
  ],
}

export const CREW_CHAPTERS = [crews]
