import { formatDay } from '../basics/calendar/calendar'
import { active } from '../basics/lookup'
import type { Table } from '../engine/table'
import type { State } from '../records/state'
import { isGone } from '../ships/ship/damage'
import { openChronicle, type Chronicle } from './chronicle'
import type { Day, DailyStep } from './day'
import { finished, type Stepwise } from './stepwise'
import type { Words } from '../basics/text/say'

/** Who makes a voyage's checks: the program, the players with real dice, or nobody. */
export type VoyageChecks = 'rolled' | 'live' | 'skipped'

export interface DaySpan {
  days: number
  /** It ends sooner, with the first day that has anything to report. */
  untilNews?: boolean
  /** The window stops for the table's dice at every roll. */
  realDice?: boolean
  /** Nobody will read the details, as in a forecast, so no time is spent dating it. */
  isUnread?: boolean
  /** Asked at the end of each day. */
  isDone?(): boolean
  /** The voyage that the GM is sailing. */
  voyage?: { id: string; checks: VoyageChecks; passesPins: boolean }
}

const GO_ON = { id: 'go-on', label: 'Continue' }
const STOP = { id: 'stop', label: 'Stop on this day' }
const NEVER_STOP = { id: 'never-stop', label: 'Continue, and do not pause again' }

/** Runs the daily loop on a plain state. Bookings reach the table day by day; the caller sums them. */
export function* dayByDay(state: State, span: DaySpan, table: Table, steps: readonly DailyStep[]): Stepwise<Chronicle> {
  const { days, untilNews = false, realDice = false, isUnread = false } = span
  const chronicle = openChronicle(state, table)
  let lastDay = state.day + days
  let isPausing = !isUnread
  const date = (): string => formatDay(state.calendar, state.day)
  const note = (detail: Words): void => table.note(`${date()}: ${detail}`)
  const quiet: Table = { ...table, note: () => {}, roll: (roll) => table.roll({ ...roll, isQuiet: true }) }
  const spoken: Table = {
    ...table,
    note,
    roll: (roll) => table.roll({ ...roll, purpose: `${date()}: ${roll.purpose}` }),
  }
  const noted: Table = {
    ...spoken,
    roll(roll) {
      const total = quiet.roll(roll)
      note(`${roll.purpose}: ${roll.dice}${roll.edge ? ` with ${roll.edge}` : ''} came to ${total}.`)
      return total
    },
  }

  const day: Day = {
    state,
    ships: active(state.ships),
    span,
    labour: new Map(),
    live: spoken,
    table: isUnread ? table : realDice ? spoken : quiet,
    aloud: isUnread ? table : realDice ? spoken : noted,
    report: chronicle.report,
    count: chronicle.count,
    paid: chronicle.paid,
    markUnusedPrep: () => void (chronicle.hasUnusedPrep = true),
    stop: () => void (lastDay = state.day),
    alarm(ship, text, remedy) {
      chronicle.report(ship, text, 'harm')
      const goesOn = state.day < lastDay && !untilNews
      if (!isPausing || !(goesOn || remedy)) return
      const remedies = remedy ? [{ id: 'settle', label: remedy.label }] : []
      const answer = table.ask({
        name: 'pause',
        text: `${date()}${ship ? `, ${ship.name}` : ''}: ${text}`,
        options: goesOn
          ? [GO_ON, STOP, ...remedies, NEVER_STOP]
          : [{ ...GO_ON, label: 'Leave it for now' }, ...remedies],
      })
      if (answer === STOP.id) day.stop()
      else if (answer === NEVER_STOP.id) isPausing = false
      else if (answer !== GO_ON.id) chronicle.report(ship, remedy!.apply(), 'good')
    },
  }

  while (state.day < lastDay && !(untilNews && chronicle.events.length > 0)) {
    yield
    state.day++
    day.ships = day.ships.filter((ship) => !isGone(ship))
    day.labour.clear()
    for (const step of steps) step(day)
    if (span.isDone?.()) break
  }
  return chronicle
}

export function passDays(state: State, span: DaySpan, table: Table, steps: readonly DailyStep[]): Chronicle {
  return finished(dayByDay(state, span, table, steps))
}
