import { formatDay } from '../basics/calendar/calendar'
import { counted } from '../basics/text/words'
import type { Table } from '../engine/table'
import { onWorkingCopy } from '../engine/working-copy'
import { State } from '../records/state'
import type { Chronicle } from './chronicle'
import { digestLines } from './digest'
import { summingTable } from './summing-table'

/** Runs days on a working copy, and then books their sums and files their digest. */
export function recordDays(state: State, table: Table, run: (copy: State, table: Table) => Chronicle): void {
  const summing = summingTable(table)
  const chronicle = onWorkingCopy(state, (copy) => run(copy, summing))
  const digest = chronicle.digest()
  const days = counted(digest.to - digest.from, 'day')
  const date = formatDay(state.calendar, digest.to)
  summing.settle(`${days} to ${date}`)
  for (const line of digestLines(state.calendar, digest)) table.note(line)
  table.file({ digest, ...(chronicle.upkeep.size > 0 && { upkeep: [...chronicle.upkeep.values()] }) })
  table.log(`${days} passed, to ${date}.`)
}
