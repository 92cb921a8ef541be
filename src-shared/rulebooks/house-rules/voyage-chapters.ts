import { dcSetting, dice, fraction, ours, whole, type Chapter, type Setting } from './setting'

const from = (result: string): Setting => whole(`${result}, from this roll of a d20`, 1, 21)
const percent = (label: string): Setting => whole(`${label}, in percent`, 0, 100)
const quality = (label: string): Setting => whole(label, 0, 100)

const weather: Chapter = {
  title: 'Weather',
  groups: [
    {
      title: 'Temperature',
      path: 'weather.temperature',
      settings: {
        colderFrom: ours(from('Colder')),
        warmerFrom: ours(from('Warmer')),
        degrees: dice('Die for how much'),
        degreesEach: whole('Degrees for each point on it', 0, 100),
      },
    },
    {
      title: 'Wind',
      path: 'weather',
      settings: {
        'wind.lowFrom': ours(from('Low')),
        'wind.strongFrom': ours(from('Strong')),
        'wind.calmPercent': percent('Chance that a low wind is a dead calm'),
        'strongWind.withPercent': whole('Speed with a strong wind, in percent', 0, 1000),
        'strongWind.intoPercent': whole('Speed into a strong wind, in percent', 0, 1000),
        'strongWind.degrees': ours(whole('Degrees off the wind that still count', 0, 89)),
      },
    },
    {
      title: 'Rain and storms',
      path: 'weather',
      settings: {
        'rain.lightFrom': ours(from('Light rain')),
        'rain.heavyFrom': ours(from('Heavy rain')),
        tropicalPercent: percent('Chance that a storm is tropical'),
      },
    },
    {
      title: 'The sky on a dry day',
      path: 'weather.sky',
      settings: {
        fogPercent: ours(percent('Chance of fog, unless the wind is strong')),
        overcastPercent: ours(percent('Chance of overcast')),
      },
    },
    {
      title: 'How far off a ship is seen',
      path: 'weather.sight',
      settings: {
        clearMiles: fraction('Miles when clear'),
        overcastMiles: fraction('Miles when overcast'),
        highSeaMiles: fraction('Miles in a strong wind, at most'),
        rainMiles: fraction('Miles in rain'),
        fogFeetFrom: whole('Feet in fog, at least'),
        fogFeetTo: whole('Feet in fog, at most'),
      },
    },
  ],
}

const voyages: Chapter = {
  title: 'Voyages',
  groups: [
    {
      title: 'The navigator',
      path: 'sailing.navigator',
      settings: {
        dc: ours(dcSetting('DC, unless the GM sets one')),
        percentPerPoint: percent('Time saved for each point over'),
        mostPercent: ours(whole('Most time saved, in percent', 0, 90)),
      },
    },
    {
      title: 'Activities',
      path: 'sailing',
      settings: {
        'raiseMorale.upTo': whole('Raise morale while quality is at most', -100, 100),
        'raiseMorale.dc': dcSetting('DC to raise morale'),
        'raiseMorale.gain': quality('Quality gained'),
        'forage.dc': ours(dcSetting('DC to forage')),
        'forage.feeds': ours(dice('Hands that a catch feeds')),
        'lost.distancePercent': ours(percent('Distance made good when lost')),
        'lost.mappedPercent': ours(percent('The same with a map being drawn')),
      },
    },
    {
      title: 'Hazard totals',
      path: 'hazards',
      settings: {
        'limits.great': whole('A great success, from', 0, 1000),
        'limits.unharmed': whole('Unharmed, from', 0, 1000),
        'limits.partial': whole('A partial disaster, from', 0, 1000),
        dangerShift: whole('Less for a mild hazard, more for a severe one', 0, 1000),
        'great.quality': quality('Quality gained by a great success'),
        'great.days': dice('Days that it lasts'),
      },
    },
    {
      title: 'A partial disaster',
      path: 'hazards.partial',
      settings: {
        damage: dice('Damage to each component'),
        quality: quality('Quality lost'),
        distancePercent: percent("The day's distance"),
      },
    },
    {
      title: 'A disaster',
      path: 'hazards.disaster',
      settings: {
        damage: dice('Damage to each component'),
        quality: quality('Quality lost'),
        lost: ours(dice('Hands lost')),
        distancePercent: percent("The day's distance"),
      },
    },
    {
      title: 'Events',
      path: 'seaEvents',
      settings: {
        percent: percent('Chance each day'),
        'manoeuvres.dc': dcSetting('Emergency manoeuvres: DC'),
        'manoeuvres.dice': dice('Emergency manoeuvres: damage'),
        'conflict.dc': dcSetting('Conflict: DC'),
        'conflict.dice': dice('Conflict: quality lost'),
        'fire.dc': dcSetting('Fire: DC'),
        'fire.dice': dice('Fire: damage'),
        'plague.dc': dcSetting('Plague: DC'),
        'plague.quality': quality('Plague: quality lost'),
        'plague.dice': dice('Plague: days'),
        'infestation.dc': dcSetting('Infestation: DC'),
      },
    },
    {
      title: 'Crew scenes',
      path: 'scenes',
      settings: {
        'diceOff.player': whole("Dice off for a player character's success", 0, 100),
        'diceOff.crew': whole("Dice off for the crew's success", 0, 100),
        'diceOff.natural20': whole('More for a natural 20', 0, 100),
        'hindered.hullPercent': whole('For each this much of the hull missing, in percent', 1, 100),
        'hindered.checks': whole('Checks that have disadvantage', 0, 100),
        'crewRolls.handsEach': ours(whole('Hands for each crew roll', 1)),
        'crewRolls.least': ours(whole('Fewest crew rolls', 0, 100)),
        'crewRolls.most': ours(whole('Most crew rolls', 0, 100)),
      },
    },
  ],
}

export const VOYAGE_CHAPTERS = [weather, voyages]
