import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { isOn, type Rules } from '../../rulebooks/rules'
import { rollerWords, bestOf, peopleAboard, rollerOf, stockOfficer, type Roller } from '../../ships/crew/skills'
import { PLOTTING } from './instruments'
import { write, type SailingDay } from './sailing-day'
import { say, type Words } from '../../basics/text/say'

/** The best navigator on any of the ships. A standard quartermaster counts. */
export function navigatorOf(state: Pick<State, 'people'>, ships: readonly Ship[], rules: Rules): Roller | null {
  return bestOf(
    ships.flatMap((ship) => [
      ...peopleAboard(state, ship).map((person) => rollerOf(person, PLOTTING)),
      ...[stockOfficer(state, ship, 'quartermaster', rules) ?? []].flat(),
    ]),
  )
}

/** Makes the one attempt allowed on this voyage, and returns its result. */
export function plotCourse(voyage: Voyage, navigator: Roller, dc: number, table: Table): Words {
  const name = rollerWords(navigator)
  const purpose = `${name} looks for a quicker course`
  const { total } = rollCheck(table, { name: 'navigate', purpose, modifier: navigator.modifier, dc })
  const { percentPerPoint, mostPercent } = table.rules.sailing.navigator
  const saved = Math.min(mostPercent, Math.max(0, total - dc) * percentPerPoint)
  Object.assign(voyage, { navigatorDc: dc, percentSaved: saved })
  return saved > 0
    ? say`${name} finds a course that saves ${saved}% of the time.`
    : say`${name} finds no quicker course.`
}

/** At the first dawn after the GM has set a DC, unless it has been rolled already. */
export function shortenTrip(sailing: SailingDay): void {
  const { voyage, ships, aloud: table, day } = sailing
  const dc = voyage.navigatorDc
  if (dc === null || voyage.percentSaved !== null || sailing.checks === 'skipped' || !isOn(table.rules, 'short-cuts'))
    return
  const navigator = navigatorOf(day.state, ships, table.rules)
  if (!navigator) return
  const text = plotCourse(voyage, navigator, dc, table)
  write(sailing, null, text)
  table.note(text)
}
