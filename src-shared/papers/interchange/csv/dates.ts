import { formatDay } from '../../../basics/calendar/calendar'
import { readDate, type DateHints } from '../../../basics/calendar/read-date'
import { attempt } from '../../../basics/refusal'
import { quoted } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import { Doubt, doubt } from './doubt'
import {
  couldBeEither,
  DATE_ORDERS,
  fitsCalendar,
  inEnglish,
  isRealDate,
  withFullYear,
  type WhoseCalendar,
} from './real-dates'

export interface SheetDate {
  day: number
  /** Unless it is a date of the campaign's, its day is today. */
  dated: 'yes' | 'no' | 'in-memo' | 'above'
}

/** What the GM says of dates that do not show it themselves. */
export interface DateChoices {
  order?: DateHints['order']
  calendar?: WhoseCalendar | undefined
}

/** How Excel shows a real date when it was typed without a year. */
const EXCELS_OWN = /^\d\d?-\p{L}{3}$/u

/** One date such as 14/5/1492 settles how the others are read. */
function orderOf(state: State, dates: string[], whose: WhoseCalendar | undefined): DateHints['order'] {
  const numbered = dates.filter((date) => /^\s*\d\d? ?[-/.] ?\d/.test(date))
  const fits = (date: string, order: DateHints['order']): boolean =>
    attempt(() => {
      const full = withFullYear(state, date, whose)
      if (!isRealDate(state, full)) readDate(state.calendar, state.day, full, { order })
    }).ok
  const fitting = DATE_ORDERS.filter((order) => numbered.every((date) => fits(date, order)))
  return fitting.length === 1 ? fitting[0] : undefined
}

/** Reads the dates of one sheet, each once, and says how it took any that were not plainly the campaign's. */
export class SheetDates {
  private readonly known = new Map<string, SheetDate>()
  private readonly said: { real?: string; short?: string } = {}
  private readonly all: string[]
  private readonly order: DateHints['order']
  private plainOnes: Set<WhoseCalendar> | undefined

  constructor(
    private readonly state: State,
    all: string[],
    private readonly choices: DateChoices,
  ) {
    this.all = [...new Set(all)].filter(Boolean)
    this.order = choices.order ?? orderOf(state, this.all, choices.calendar)
    this.known.set('', { day: state.day, dated: 'no' })
  }

  get remarks(): string[] {
    return Object.values(this.said)
  }

  /** Whether a cell is empty, or has a label such as "Summe" in place of a date. */
  isMissing(typed: string): boolean {
    return !/\d/.test(typed) && (typed === '' || !fitsCalendar(this.state, typed))
  }

  /** Whether it is a date, even one that the GM has yet to answer a question about. */
  isDate(typed: string): boolean {
    try {
      return !this.isMissing(typed) && Boolean(this.read(typed))
    } catch (error) {
      return error instanceof Doubt && error.kind !== 'date'
    }
  }

  read(typed: string): SheetDate {
    if (!this.known.has(typed)) this.known.set(typed, this.workOut(typed))
    return this.known.get(typed)!
  }

  /** A date that could be either's goes with the sheet's other dates. */
  private whose(typed: string): WhoseCalendar {
    const { state, choices } = this
    if (choices.calendar) return choices.calendar
    const plain = (this.plainOnes ??= new Set(
      this.all
        .filter((date) => !couldBeEither(state, date))
        .flatMap((date) => (isRealDate(state, date) ? 'real' : fitsCalendar(state, date) ? 'campaign' : [])),
    ) as Set<WhoseCalendar>)
    const signs = new Set<WhoseCalendar>(EXCELS_OWN.test(typed) ? [...plain, 'real'] : plain)
    if (signs.size === 1) return [...signs][0]!
    return doubt('calendar', `${quoted(typed)} could be a date in the campaign or in the real world. Say which.`)
  }

  private dayOf(typed: string): number {
    const { state, order } = this
    const text = fitsCalendar(state, typed) ? typed : (inEnglish(typed) ?? typed)
    const isReadable = fitsCalendar(state, text)
    const day = attempt(() => readDate(state.calendar, state.day, isReadable ? text : typed, { order }))
    return day.ok ? day.value : doubt(isReadable && !order ? 'order' : 'date', day.message)
  }

  private workOut(typed: string): SheetDate {
    const { state, said } = this
    const full = withFullYear(state, typed, this.choices.calendar)
    if (couldBeEither(state, full) ? this.whose(full) === 'real' : isRealDate(state, full)) {
      said.real ??= `Dates such as ${quoted(typed)} are the real world's, so those rows are dated today, with the date in the memo.`
      return { day: state.day, dated: 'in-memo' }
    }
    const day = this.dayOf(full)
    if (full !== typed)
      said.short ??= `${quoted(typed)} is read as ${formatDay(state.calendar, day)}, and other short years in the same way.`
    return { day, dated: 'yes' }
  }
}
