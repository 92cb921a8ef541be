import type { State } from '../campaign/state'
import type { Table } from '../campaign/table'
import { bestOf, peopleAboard, rollerOf, stockOfficer, type Roller } from '../crew/skills'
import { rollCheck } from '../dice/check'
import { isOn, type Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import { capitalised } from '../text/words'
import { PLOTTING } from './instruments'
import { write, type Passage } from './passage'
import type { Voyage } from './schema'

/** The best aboard any of them, a stock quartermaster included. */
export function navigatorOf(state: Pick<State, 'people'>, ships: readonly Ship[], rules: Rules): Roller | null {
  return bestOf(
    ships.flatMap((ship) => [
      ...peopleAboard(state, ship).map((person) => rollerOf(person, PLOTTING)),
      ...[stockOfficer(ship, 'quartermaster', rules) ?? []].flat(),
    ]),
  )
}

/** Her one try on this voyage. Returns what came of it. */
export function plotCourse(voyage: Voyage, navigator: Roller, dc: number, table: Table): string {
  const name = capitalised(navigator.name)
  const purpose = `${name} plots a quicker course`
  const { total } = rollCheck(table, { name: 'navigate', purpose, modifier: navigator.modifier, dc })
  const { percentPerPoint, mostPercent } = table.rules.sailing.navigator
  const saved = Math.min(mostPercent, Math.max(0, total - dc) * percentPerPoint)
  Object.assign(voyage, { navigatorDc: dc, percentSaved: saved })
  return saved > 0 ? `${name} finds a course that saves ${saved}% of the time.` : `${name} finds no quicker course.`
}

/** At the first dawn after the GM has set a DC, unless it has been rolled already. */
export function shortenTrip(passage: Passage): void {
  const { voyage, ships, aloud: table, day } = passage
  const dc = voyage.navigatorDc
  if (dc === null || voyage.percentSaved !== null || passage.checks === 'skipped' || !isOn(table.rules, 'tairos'))
    return
  const navigator = navigatorOf(day.state, ships, table.rules)
  if (!navigator) return
  const text = plotCourse(voyage, navigator, dc, table)
  write(passage, null, text)
  table.note(text)
}
