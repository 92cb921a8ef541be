import { dcSetting, dice, money, onOrOff, ours, whole, type Chapter } from './setting'

const inPlay = onOrOff('Use this rule')

const crews: Chapter = {
  title: 'Crews',
  groups: [
    {
      title: 'Quality',
      path: 'crew',
      settings: {
        'quality.start': whole('Score of a new crew', -10, 10),
        'quality.lowest': whole('Lowest', -100, -1),
        'quality.highest': whole('Highest', 1, 100),
        passiveBase: whole('Passive Perception and loyalty, before quality', 0, 100),
        stockOfficerModifier: ours(whole("A standard officer's modifier", -10, 30)),
      },
    },
    {
      title: 'Morale',
      path: 'crew',
      settings: {
        'morale.start': whole('Score of a new crew', -3, 3),
        'morale.lowest': whole('Lowest', -100, -1),
        'morale.highest': whole('Highest', 1, 100),
        'morale.isOnEveryRoll': ours(onOrOff('Add morale to every roll that the crew makes')),
        insightDc: ours(dcSetting('DC of the Insight check')),
      },
    },
    {
      title: 'Shore leave',
      path: 'crew.shoreLeave',
      settings: {
        upTo: whole('Highest quality that shore leave improves', -100, 100),
        gain: whole('Quality gained in a day', 0, 100),
      },
    },
    {
      title: 'Mutiny',
      path: 'crew.mutiny',
      settings: {
        below: whole('Check each day if quality is below', -100, 100),
        dc: dcSetting("DC of the captain's check"),
        loss: whole('Quality lost on a failure', 0, 100),
        at: whole('Mutiny starts on this total or less', -100, 100),
        relief: dice('Quality gained when it ends'),
      },
    },
    {
      title: 'Upkeep, per sailor per day',
      path: 'crew.upkeep',
      settings: { wage: money('Wage'), food: money('Food') },
    },
    { title: 'Hirelings, per sailor per day', path: 'hirelings', settings: { wage: money('Wage') } },
    {
      title: 'Fares, per passenger per day',
      path: 'fares',
      settings: {
        hammock: money('A hammock'),
        cabin: money('A cabin'),
        cabinRoom: whole('Passengers whose room a cabin takes', 1, 100),
      },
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
        price: money('Base price'),
        dice: dice('Extra gold pieces'),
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
        complicationDie: dice('Die that picks the complication'),
        'months.pressed': dice('Months in naval service'),
        'months.ban': dice("Months under a temple's ban"),
        'loss.rolls': whole("Rolls for a month's loss", 1, 100),
        'loss.dice': dice('Gold pieces lost in each roll'),
      },
    },
  ],
}

export const CREW_CHAPTERS = [crews, managed]
