import { dcSetting, dice, fraction, ours, whole, type Chapter, type Setting } from './setting'
import { capitalised, spelledOut } from '../../basics/text/words'
import { GROUP_RESULTS } from '../../records/group-hazards'

const from = (result: string): Setting => whole(`${result}: lowest d20 roll`, 1, 21)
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
        degrees: dice('Die for the change'),
        degreesEach: whole('°F for each point rolled', 0, 100),
      },
    },
    {
      title: 'Wind',
      path: 'weather',
      settings: {
        'wind.lowFrom': ours(from('Very light wind')),
        'wind.strongFrom': ours(from('Strong wind')),
        'wind.calmPercent': percent('Chance that a very light wind is no wind'),
        'strongWind.withPercent': whole('Speed with a strong wind, in percent', 0, 1000),
        'strongWind.intoPercent': whole('Speed into a strong wind, in percent', 0, 1000),
        'strongWind.degrees': ours(whole('Widest angle that counts as with or into the wind, in degrees', 0, 89)),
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
      title: 'Visibility',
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
        percentPerPoint: percent('Time saved for each point over the DC'),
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
        'forage.feeds': ours(dice('Sailors fed by foraging')),
        'lost.distancePercent': ours(percent('Distance sailed when lost')),
        'lost.mappedPercent': ours(percent('Distance sailed when lost, if someone draws a map')),
      },
    },
    {
      title: 'Hazard totals',
      path: 'hazards',
      settings: {
        'limits.great': whole('Lowest total for a great success', 0, 1000),
        'limits.unharmed': whole('Lowest total to be unharmed', 0, 1000),
        'limits.partial': whole('Lowest total for a partial disaster', 0, 1000),
        dangerShift: whole('Subtracted for a mild hazard, added for a severe one', 0, 1000),
        'great.quality': quality('Quality gained by a great success'),
        'great.days': dice('Days that the gain lasts'),
      },
    },
    {
      title: 'A partial disaster',
      path: 'hazards.partial',
      settings: {
        damage: dice('Damage to each component'),
        quality: quality('Quality lost'),
        distancePercent: percent('Distance sailed that day'),
      },
    },
    {
      title: 'A disaster',
      path: 'hazards.disaster',
      settings: {
        damage: dice('Damage to each component'),
        quality: quality('Quality lost'),
        lost: ours(dice('Sailors lost')),
        distancePercent: percent('Distance sailed that day'),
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
        'diceOff.player': whole("Dice removed by a player character's success", 0, 100),
        'diceOff.crew': whole("Dice removed by the crew's success", 0, 100),
        'diceOff.natural20': whole('Extra dice removed by a natural 20', 0, 100),
        'hindered.hullPercent': whole('Step of hull damage, in percent', 1, 100),
        'hindered.checks': whole('Checks with disadvantage for each step', 0, 100),
        'crewRolls.handsEach': ours(whole('Sailors for each crew roll', 1)),
        'crewRolls.least': ours(whole('Fewest crew rolls', 0, 100)),
        'crewRolls.most': ours(whole('Most crew rolls', 0, 100)),
      },
    },
  ],
}

const outcome = {
  gain: quality('quality gained'),
  days: dice('days that the gain lasts'),
  damage: dice('damage'),
  others: dice('components damaged besides the hull'),
  loss: quality('quality lost'),
  lostPercent: percent('sailors lost'),
  distancePercent: percent('distance sailed that day'),
}

const outcomes = GROUP_RESULTS.flatMap((result) =>
  Object.entries(outcome).map(([key, setting]): [string, Setting] => [
    `results.${result}.${key}`,
    { ...setting, label: `${capitalised(spelledOut(result))}: ${setting.label}` },
  ]),
)

const groupHazards: Chapter = {
  title: 'Hazards as group checks',
  groups: [
    {
      title: 'Every group check',
      path: 'groupHazards',
      settings: {
        from: from('A hazard today'),
        'dcs.*.from': from('DC step'),
        'dcs.*.dc': dcSetting('DC at that step'),
        'dangerDcs.mild': ours(dcSetting('DC of a mild stretch')),
        'dangerDcs.ordinary': ours(dcSetting('DC of an ordinary stretch, or of stormy weather')),
        'dangerDcs.severe': ours(dcSetting('DC of a severe stretch, or of a tropical storm')),
        passPercent: percent('Checks that must pass for a success'),
        mostChecks: ours(whole('Checks before a fire burns itself out', 1, 100)),
      },
    },
    { path: 'groupHazards.kinds.*', settings: { from: from('This hazard'), ...Object.fromEntries(outcomes) } },
  ],
}

export const VOYAGE_CHAPTERS = [weather, voyages, groupHazards]
