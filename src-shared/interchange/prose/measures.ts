import { attempt } from '../../campaign/refusal'
import { readMoney } from '../../money/read-money'
import { LB_PER_TON } from '../../text/measures'
import { FEET, NUMBER, numberIn, pattern, valueOf } from './numbers'

/** A number with no unit, which is in the unit that its field has. */
const BARE = String.raw`^${NUMBER}(?:$| ?\()`

const TONS = pattern(String.raw`${NUMBER} ?(?:tons?|tonnes?|tn)\b|${BARE}`)
const POUNDS = pattern(String.raw`${NUMBER} ?(?:lbs?|pounds?)\b`)
const MPH = pattern(String.raw`${NUMBER} ?(?:mph|miles? (?:per|an) hour|mi\.?/h)|${BARE}`)
const MILES_A_DAY = pattern(String.raw`${NUMBER} miles?(?: per | a |/)day`)
const HOURS = pattern(String.raw`${NUMBER} hours? (?:a|per|each) day`)
const LENGTH = pattern(String.raw`${NUMBER}(?:-?${FEET}|$| ?\()`)

export function readTons(text: string): number | null {
  const pounds = numberIn(text, POUNDS)
  return numberIn(text.trim(), TONS) ?? (pounds === null ? null : pounds / LB_PER_TON)
}

export function readMph(text: string): number | null {
  return numberIn(text.trim(), MPH)
}

/** From "8 hours a day", or from "3 miles per hour (24 miles per day)". */
export function readHours(text: string): number | null {
  const [mph, miles] = [readMph(text), numberIn(text, MILES_A_DAY)]
  return numberIn(text, HOURS) ?? (mph && miles ? miles / mph : null)
}

export function readFeet(text: string): number | null {
  return numberIn(text.trim(), LENGTH)
}

export function readPrice(text: string): number | null {
  const price = attempt(() => readMoney(text.split('(')[0]!.trim().replace(/\.$/, '')))
  return price.ok ? price.value : null
}

const SPAN = pattern(String.raw`^${NUMBER}(?: ?(?:[-–]|to) ?|[.,;]? max(?:imum)?:? )${NUMBER}|^(\d{1,6}) ?/ ?(\d{1,6})`)

/** "40/100" or "40 to 100": the hands that she needs, and the most that she holds. */
export function readSpan(text: string): [least: number, most: number] | null {
  const [least, most] = SPAN.exec(text.trim())?.slice(1).filter(Boolean).map(valueOf) ?? []
  return least !== undefined && most !== undefined && least <= most ? [least, most] : null
}
