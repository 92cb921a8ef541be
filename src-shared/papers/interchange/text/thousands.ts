import { figure } from '../../../basics/text/words'
import type { StatKey } from './labels'

const CAN_BE_THOUSANDS: StatKey[] = ['hp', 'price', 'cargo', 'crew', 'passengers', 'capacity']

/** "1 200" or "25 000". In "50 193" the second number is more likely a page's, so that is left unread. */
const SPACED = /^(\D{1,40})([1-9] \d{3}|[1-9]\d{0,2} \d\d0(?: 000)?)(?![\d/d]|[,. ]\d)/
const WITH_K = /(?<![\d.,])(\d{1,3}(?:\.\d{1,3})?)k\b/gi

/** A stat's line with "1 200" and "3.5k" written as "1,200" and "3,500". */
export function inFullDigits(line: string, key: StatKey): string {
  if (!CAN_BE_THOUSANDS.includes(key)) return line
  return line
    .replace(SPACED, (_, label: string, digits: string) => label + digits.replaceAll(' ', ','))
    .replace(WITH_K, (_, thousands: string) => figure(Math.round(Number(thousands) * 1000)))
}
