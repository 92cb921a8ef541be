import { formatDay } from '../../../basics/calendar/calendar'
import { readDate, type DateHints } from '../../../basics/calendar/read-date'
import { attempt } from '../../../basics/refusal'
import { quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import { DATE_ORDERS, isRealDate, withFullYear } from './real-dates'

export interface SheetDate {
  day: number
  /** Unless it is a date of the campaign's, its day is today. */
  dated: 'yes' | 'no' | 'in-memo'
}

/** One date such as 14/5/1492 settles how the others are read. */
function orderOf(state: State, dates: string[]): DateHints['order'] {
  const numbered = [...new Set(dates)].filter((date) => /^\s*\d\d? ?[-/.] ?\d/.test(date))
  const fits = (date: string, order: DateHints['order']): boolean =>
    attempt(() => {
      const full = withFullYear(state, date)
      if (!isRealDate(state, full)) readDate(state.calendar, state.day, full, { order })
    }).ok
  const fitting = DATE_ORDERS.filter((order) => numbered.every((date) => fits(date, order)))
  return fitting.length === 1 ? fitting[0] : undefined
}

/** Reads the dates of one sheet, each once, and says how it took any that were not plainly the campaign's. */
export class SheetDates {
  private readonly known = new Map<string, SheetDate>()
  private readonly said: { real?: string; short?: string } = {}
  private readonly order: DateHints['order']

  constructor(
    private readonly state: State,
    all: string[],
    order: DateHints['order'],
  ) {
    this.order = order ?? orderOf(state, all)
    this.known.set('', { day: state.day, dated: 'no' })
  }

  get remarks(): string[] {
    return Object.values(this.said)
  }

  read(typed: string): SheetDate {
    if (!this.known.has(typed)) this.known.set(typed, this.workOut(typed))
    return this.known.get(typed)!
  }

  private workOut(typed: string): SheetDate {
    const { state, said, order } = this
    const full = withFullYear(state, typed)
    if (isRealDate(state, full)) {
      said.real ??= `Dates such as ${quoted(typed)} are the real world's, so those rows are booked today, with the date in the memo.`
      return { day: state.day, dated: 'in-memo' }
    }
    const day = readDate(state.calendar, state.day, full, { order })
    if (full !== typed)
      said.short ??= `${quoted(typed)} is read as ${formatDay(state.calendar, day)}, and other short years likewise.`
    return { day, dated: 'yes' }
  }
}
