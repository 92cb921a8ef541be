/** Each `...From` is the lowest roll of a d20 that gives that result; each `...Percent` is rolled on a d100. */
export const weather = {
  temperature: { colderFrom: 13, warmerFrom: 17, degrees: '1d10', degreesEach: 2 },
  wind: { lowFrom: 13, strongFrom: 18, calmPercent: 25 },
  rain: { lightFrom: 15, heavyFrom: 19 },
  tropicalPercent: 25,
  /** These are shares of dry days. No book has a table for these, so they come only where the GM gives them a chance. */
  sky: { fogPercent: 0, overcastPercent: 0 },
  /** What a strong wind makes of a speed under sail, within `degrees` of straight behind or straight ahead. */
  strongWind: { withPercent: 150, intoPercent: 50, degrees: 45 },
  sight: { clearMiles: 10, overcastMiles: 5, highSeaMiles: 5, rainMiles: 1, fogFeetFrom: 100, fogFeetTo: 300 },
}

export const hazards = {
  /** The least total for each result; anything lower is a disaster. */
  limits: { great: 140, unharmed: 105, partial: 70 },
  /** Taken off each limit in a mild hazard, and added in a severe one. */
  dangerShift: 35,
  great: { quality: 1, days: '1d4' },
  partial: { damage: '4d10', quality: 1, distancePercent: 50 },
  disaster: { damage: '10d10', quality: 2, distancePercent: 0, lost: '1d4' },
}

export const seaEvents = {
  percent: 10,
  manoeuvres: { dc: 15, dice: '8d10' },
  conflict: { dc: 15, dice: '1d4' },
  fire: { dc: 15, dice: '4d10' },
  plague: { dc: 15, dice: '1d6', quality: 5 },
  infestation: { dc: 15 },
}

export const sailing = {
  navigator: { dc: 15, percentPerPoint: 5, mostPercent: 50 },
  raiseMorale: { upTo: 3, dc: 15, gain: 1 },
  /** A catch feeds so many sailors for the day, and one more for each point over the DC. */
  forage: { dc: 10, feeds: '1d6' },
  /** The share of the day's run that a ship sails when she is lost, without a map and with one. */
  lost: { distancePercent: 50, mappedPercent: 75 },
}

export const scenes = {
  diceOff: { player: 2, crew: 1, natural20: 1 },
  /** For each full `hullPercent` of the hull that is missing, `checks` have disadvantage. */
  hindered: { hullPercent: 25, checks: 2 },
  crewRolls: { handsEach: 10, least: 1, most: 4 },
}
