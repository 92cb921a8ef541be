import { produce } from 'immer'
import { say } from '../../basics/text/say'
import type { Past } from '../../engine/rule'
import type { Booking, Table } from '../../engine/table'
import type { Edit } from '../../records/corrections'
import type { State } from '../../records/state'
import { refitDamage } from '../../ships/ship/damage'
import { amended } from './amendable'
import { asItWas, commandToday, editsToday } from './as-it-was'
import { payDebt } from './debts'
import { editsBetween } from './diff'
import { mendChest, shipsEdited } from './mend'
import { merge } from './merge'
import type { Mistake, Sent } from './mistake'
import { correct, reverseEntries } from './reverse'
import { withSameIds } from './same-ids'

function edited(before: State, edits: Edit[], isForced: boolean): State {
  return produce(before, (state) => {
    merge(state, edits, isForced)
    for (const ship of shipsEdited(state, edits)) refitDamage(ship)
  })
}

function redone(before: State, command: Sent, { line, entries: [entry] }: Mistake, table: Table, past: Past): State {
  return produce(before, (state) => {
    function book(booking: Booking): void {
      if (command.type !== 'ledger.add' || !entry) return table.book({ ...booking, day: booking.day ?? before.day })
      // An entry that is amended as if it were typed still names the same things, and pays the same debt.
      const { mentions, isForGm, debtId } = entry
      table.book({ ...booking, mentions, isForGm, debtId })
      payDebt(state, { ...booking, debtId })
    }
    past.redo(command, state, {
      ...table,
      lineId: line.id,
      isAmending: true,
      book,
      log: (summary) => table.log(say`Amended: ${summary}`),
    })
  })
}

/**
 * Does the command again as things stood, and sets what comes of it beside what came of the mistake. Only the
 * difference between the two reaches today's state, so whatever both did alike is not touched.
 */
export function amend(
  state: State,
  mistake: Mistake,
  changes: Record<string, unknown>,
  table: Table,
  past: Past,
): void {
  reverseEntries(mistake, table, past)
  const sent = commandToday(past.state, mistake)
  const command = amended(asItWas(past.state, mistake, sent), sent, changes)
  const wrong = editsToday(past.state, mistake.trace)
  const before = produce(asItWas(past.state, mistake, command), (then) => {
    for (const ship of shipsEdited(then, wrong))
      if (ship.chestId !== past.state.ships[ship.id]!.chestId) mendChest(then, ship, table)
  })
  const after = redone(before, command, mistake, table, past)
  const right = withSameIds(editsBetween(before, after), wrong)
  const [afterWrong, afterRight] = [edited(before, wrong, false), edited(before, right, true)]
  state.nextId = after.nextId
  const effects = correct(state, mistake, editsBetween(afterWrong, afterRight), right, table, past)
  if (effects.length > 0) for (const words of ['What this changes today:', ...effects]) table.note(words)
  table.file({ effects })
  past.traceAs(command, before, afterRight)
}
