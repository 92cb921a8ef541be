import { formatDay } from '../../basics/calendar/calendar'
import { formatMoney } from '../../basics/money/money'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { holdersWords } from './shares'

export interface TitleLink {
  date: string
  /** "Ada sold 1 share to Cy, for 2,500 gp" */
  event: string
  /** Who held her afterwards. */
  holders: string
}

/** Oldest first. */
export function chainOfTitle(state: State, ship: Ship): TitleLink[] {
  return ship.title.map(({ day, text, price, shares }) => ({
    date: formatDay(state.calendar, day),
    event: price === null ? text : `${text}, for ${formatMoney(price)}`,
    holders: holdersWords(state, shares) || 'No owners',
  }))
}
