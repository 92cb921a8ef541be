import { plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import type { Past } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Edit } from '../../records/corrections'
import type { LogLine } from '../../records/log'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { chestOf, holdersOf, move } from '../../ships/ledger/accounts'
import { dayOf, editsToday } from './as-it-was'
import { inverted } from './diff'
import { mend, shipsEdited } from './mend'
import { merge } from './merge'
import type { Mistake } from './mistake'
import { isDeed, retellTitle } from './title'
import { correctionWords, refusalWords } from './words'

/** Each entry gets an opposite entry on the same date, so that past balances are corrected too. */
export function reverseEntries({ line, entries, trace, obstacle }: Mistake, table: Table, { state, log }: Past): void {
  if (obstacle) refuse(obstacle)
  const isItsOwn = (id: string): boolean => trace.edits?.some(({ at }) => at[1] === id && at[2] === 'archived') ?? false
  const hasLeftSince = (ship: Ship | undefined): boolean =>
    ship?.archived === true &&
    !isItsOwn(ship.id) &&
    log.some(({ id, ships }) => id > line.id && ships.includes(ship.id))
  for (const entry of entries) {
    const { id, day, amount, category, memo, mentions, isForGm } = entry
    const { from, to } = holdersOf(state, entry)
    const closed = [from, to].map((id) => state.ships[id ?? '']).find(hasLeftSince)
    if (closed) refuse(`${closed.name} has left the campaign, and her chest is closed. Restore her first.`)
    move(state, table, { day, from: to, to: from, amount, category, memo, mentions, isForGm, reverses: id })
  }
}

function warnings(state: State, { line, entries, trace }: Mistake, table: Table, past: Past): string[] {
  const deleted = shipsEdited(state, trace.edits ?? []).filter(
    ({ id, archived }) => archived && !past.state.ships[id]!.archived,
  )
  const touched = entries.flatMap(({ from, to }) => [from, to])
  const isLaterCount = ({ type, ships }: LogLine): boolean =>
    type === 'chest.count' && ships.some((ship) => touched.includes(ship))
  return [
    ...deleted.map((ship) => {
      const left = table.balance(chestOf(ship))
      return left !== 0 && `Later entries stay, and leave ${formatMoney(left)} in ${ship.name}'s chest.`
    }),
    trace.isPartial && 'Anything else that it changed stays as it is.',
    past.log.slice(line.id).some(isLaterCount) &&
      'The chest was counted after this, which may already have corrected the amount. Count it again.',
  ].filter((words) => typeof words === 'string')
}

/**
 * Makes a correction's edits under the history that has followed the mistake, and returns the words for what it did.
 * `redone` are the edits of the amended command, if there is one.
 */
export function correct(
  state: State,
  mistake: Mistake,
  edits: Edit[],
  redone: Edit[],
  table: Table,
  past: Past,
): string[] {
  const earlier = past.state
  const wrong = mistake.trace.edits ?? []
  const snags = merge(
    state,
    edits.filter((edit) => !isDeed(edit)),
  )
  for (const words of snags.map((snag) => refusalWords(earlier, snag))) if (words) refuse(words)
  mend(state, earlier, edits, table)
  for (const ship of shipsEdited(state, [...wrong, ...redone]))
    retellTitle(ship, earlier.ships[ship.id]!, wrong, redone, dayOf(mistake))
  state.corrected[mistake.key] = past.log.length + 1
  table.file({ corrects: mistake.line.id })
  return [...warnings(state, mistake, table, past), ...correctionWords(earlier, plain(state), snags, table.rules)]
}

export function reverse(state: State, mistake: Mistake, table: Table, past: Past): void {
  reverseEntries(mistake, table, past)
  const edits = inverted(editsToday(past.state, mistake.trace))
  for (const words of correct(state, mistake, edits, [], table, past)) table.note(words)
}
