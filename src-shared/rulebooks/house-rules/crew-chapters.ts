import { dcSetting, dice, money, onOrOff, ours, whole, type Chapter } from './setting'

const inPlay = onOrOff('In play')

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
      path: 'crew',
      settings: {
        'morale.start': whole('A new crew', -3, 3),
        'morale.lowest': whole('Lowest', -100, -1),
        'morale.highest': whole('Highest', 1, 100),
        'morale.isOnEveryRoll': ours(onOrOff('Add morale to every roll that the crew makes')),
        insightDc: ours(dcSetting('DC to read it by Insight')),
      },
    },
    {
      title: 'Shore leave',
      path: 'crew.shoreLeave',
      settings: { upTo: whole('While quality is at most', -100, 100), gain: whole('Quality gained in a day', 0, 100) },
    },
    {
      title: 'Mutiny',
      path: 'crew.mutiny',
      settings: {
        below: whole('Checked while quality is below', -100, 100),
        dc: dcSetting('DC to hold the crew'),
        loss: whole('Quality lost on a failure', 0, 100),
        at: whole('A mutiny on this total or less', -100, 100),
        relief: dice('Quality gained when it ends'),
      },
    },
    {
      title: 'Upkeep, for each hand each day',
      path: 'crew.upkeep',
      settings: { wage: money('Wage'), food: money('Food') },
    },
    {
      title: 'More Lethal',
      path: 'crew.moreLethal',
      settings: {
        isOn: inPlay,
        exhaustion: whole('Exhaustion for dropping to 0 HP', 0, 6),
        medicineDc: dcSetting('DC to remove a failed death save'),
        kitUses: whole("Uses in a healer's kit", 1, 1000),
      },
    },
    { title: 'Manacite', path: 'crew.manacite', settings: { isOn: inPlay } },
  ],
}

const managed: Chapter = {
  title: 'Managed ships',
  groups: [
    {
      title: 'Recruiting',
      path: 'managed.recruiting',
      settings: {
        days: whole('Days', 1, 1000),
        price: money('Price, before the dice'),
        dice: dice('Gold pieces more'),
      },
    },
    {
      title: 'Trading',
      path: 'managed',
      settings: {
        daysInMonth: whole('Days in a month', 1, 1000),
        'profit.rolls': whole("Rolls for a month's profit", 1, 100),
        'profit.dice': dice('Gold pieces in each roll'),
        'profit.troubleAt': whole('A complication on a roll of this or less', 0, 1000),
      },
    },
    {
      title: 'Complications',
      path: 'managed',
      settings: {
        complicationDie: dice('Die for the table'),
        'months.pressed': dice('Months in naval service'),
        'months.ban': dice("Months under a temple's ban"),
        'loss.rolls': whole("Rolls for a month's loss", 1, 100),
        'loss.dice': dice('Gold pieces in each of those rolls'),
      },
    },
  ],
}

export const CREW_CHAPTERS = [crews, managed]
