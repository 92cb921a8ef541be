import { readMoney } from '../../../basics/money/read-money'
import { attempt } from '../../../basics/refusal'
import { LB_PER_TON } from '../../../basics/text/measures'
import { inOurUnits } from '../units'
import { FEET, NUMBER, numberIn, pattern, valueOf } from './numbers'

/** A number with no unit, which is in the unit that its field has. */
const BARE = String.raw`^${NUMBER}(?:$| ?\()`

/** Not the end of a span or of a longer number, as the 20 of "10-20 tons" and the 200 of "1 200 lb." are. */
const AMOUNT = String.raw`(?<!\d(?: ?[-–/⁄] ?| to | or | ))${NUMBER}`

const IN_TONS = String.raw`${AMOUNT} ?(?:tons?|tonnes?|tn)\b`
const IN_POUNDS = String.raw`${AMOUNT} ?(?:lbs?|pounds?)\b`
const TONS = pattern(`${IN_TONS}|${BARE}`)
const POUNDS = pattern(IN_POUNDS)
const ODD_POUNDS = pattern(String.raw`\btons?,? (?:and )?${IN_POUNDS}`)
const MPH = pattern(String.raw`${AMOUNT} ?(?:mph|miles? (?:per|an) hour|mi\.?/h)|${BARE}`)
const MILES_A_DAY = pattern(String.raw`${NUMBER} miles?(?: per | a |/)day`)
const HOURS = pattern(String.raw`${NUMBER} hours? (?:a|per|each) day`)
const LENGTH = pattern(String.raw`${AMOUNT}(?:-?${FEET}|$| ?\()`)

export function readTons(prose: string): number | null {
  const text = inOurUnits(prose)
  const [tons, pounds] = [numberIn(text.trim(), TONS), numberIn(text, POUNDS)]
  if (tons === null) return pounds === null ? null : pounds / LB_PER_TON
  // "1 ton 500 lb." adds up, where "1 ton, 2,000 lb." says the same thing twice.
  const more = (numberIn(text, ODD_POUNDS) ?? 0) / LB_PER_TON
  return more < 1 && more !== tons ? tons + more : tons
}

export function readMph(text: string): number | null {
  return numberIn(inOurUnits(text).trim(), MPH)
}

/** From "8 hours a day", or from "3 miles per hour (24 miles per day)". */
export function readHours(text: string): number | null {
  const [mph, miles] = [readMph(text), numberIn(inOurUnits(text), MILES_A_DAY)]
  return numberIn(text, HOURS) ?? (mph && miles ? miles / mph : null)
}

export function readFeet(text: string): number | null {
  return numberIn(inOurUnits(text).trim(), LENGTH)
}

export function readPrice(text: string): number | null {
  const price = attempt(() => readMoney(inOurUnits(text).split('(')[0]!.trim().replace(/\.$/, '')))
  return price.ok ? price.value : null
}

const SPAN = pattern(String.raw`^${NUMBER}(?: ?(?:[-–]|to) ?|[.,;]? max(?:imum)?:? )${NUMBER}|^(\d{1,6}) ?/ ?(\d{1,6})`)

/** "40/100" or "40 to 100": the hands that she needs, and the most that she holds. */
export function readSpan(text: string): [least: number, most: number] | null {
  const [least, most] = SPAN.exec(text.trim())?.slice(1).filter(Boolean).map(valueOf) ?? []
  return least !== undefined && most !== undefined && least <= most ? [least, most] : null
}

const GROUP = /^(\d{1,5}) ([a-z' -]{2,30})\.?$/i

/** The numbers of "3 officers, 20 sailors", which add up to her crew. Empty for any other wording. */
export function readCrewGroups(text: string): number[] {
  const groups = text
    .trim()
    .split(/,? (?:and|plus) |[,;] | ?[+&] ?/, 12)
    .filter((group) => !/passenger|guest/i.test(group))
    .map((group) => GROUP.exec(group))
  const isGroup = (group: RegExpExecArray | null): boolean =>
    group !== null &&
    !/\b(?:crew|m(?:in|ax)(?:imum)?|total|needed|required|to|at|for|of|if|when|with|per|more|tons?)\b/i.test(group[2]!)
  return groups.length > 1 && groups.every(isGroup) ? groups.map((group) => Number(group![1])) : []
}
