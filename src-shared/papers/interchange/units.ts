import { tidy } from '../../basics/numbers'
import { LB_PER_TON } from '../../basics/text/measures'
import { figure } from '../../basics/text/words'
import { pattern } from './prose/numbers'

// The round rates of the game's metric editions, by which a metric table's figures were made.
export const FEET_IN = { ft: 1, m: 10 / 3, mi: 5280, km: 3300 }
export const MILES_IN = { mi: 1, mph: 1, km: 1 / 1.6, kph: 1 / 1.6 }
export const POUNDS_IN = { lb: 1, tn: LB_PER_TON, kg: 2.5, Mg: 2500 }
const MPH_PER_KNOT = 1.15

/** "1,500", "1.5" or "1,5". A "1.500" could be either, so it is left unread. */
const AMOUNT = String.raw`(?<![\d.]|\d[, ])(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:[.,]\d{1,2})?)`
const KM = '(?:km|kilomet(?:re|er)s?)'

function valueOf(amount: string): number {
  return Number(amount.replace(/,(?=\d{3})/g, '').replace(',', '.'))
}

/** Rewrites "9 m", and both ends of "36/144 m". `lead` is what must stand before it. */
function conversion(
  unit: string,
  ours: string,
  convert: (amount: number) => number,
  lead = '',
): (text: string) => string {
  const measure = pattern(
    String.raw`${lead}(?<!\d ?[-–/⁄] ?)(?:${AMOUNT}( ?[-–/] ?))?${AMOUNT} ?(?:${unit})(?![\p{L}\d²³])`,
    'gu',
  )
  const shown = (amount: string): string => figure(tidy(convert(valueOf(amount))))
  return (text) =>
    text.replace(
      measure,
      (_, near: string | undefined, joint: string, far: string) =>
        `${near ? shown(near) + joint : ''}${shown(far)} ${ours}`,
    )
}

const inFeet =
  (unit: keyof typeof FEET_IN) =>
  (amount: number): number =>
    Math.round(amount * FEET_IN[unit])
const inMiles = (km: number): number => km * MILES_IN.km

/** A weapon's range is in feet, however far it throws. It may be "range 500 ft./1 mile". */
const OF_A_RANGE = String.raw`(?<=\b(?:range|reach):? (?:of )?\(?(?:[\d,.]{1,12} ?[a-z]{1,10}\.? ?/ ?)?)`

const CONVERSIONS = [
  conversion(String.raw`m(?:et(?:re|er)s?)?`, 'feet', inFeet('m')),
  conversion(String.raw`kg|kilo(?:gram)?s?`, 'lb', (kg) => kg * POUNDS_IN.kg),
  conversion(String.raw`kph|kmh|${KM}(?:/hr?| (?:per|an) hour)`, 'mph', inMiles),
  conversion('knots?|kts?', 'mph', (knots) => knots * MPH_PER_KNOT),
  conversion('k ?(?:gp|gold)', 'gp', (thousands) => thousands * 1000),
  conversion(KM, 'feet', inFeet('km'), OF_A_RANGE),
  // "1/2 mile" is no pair of ranges.
  conversion(String.raw`miles|(?<!\d ?/ ?\d{1,9} ?)mi(?:le)?`, 'feet', inFeet('mi'), OF_A_RANGE),
  conversion(KM, 'miles', inMiles),
]

/** A text with its metric figures, knots, and any range in miles, in the units that a design keeps. */
export function inOurUnits(text: string): string {
  return /\d ?[mk]/i.test(text) ? CONVERSIONS.reduce((converted, convert) => convert(converted), text) : text
}
