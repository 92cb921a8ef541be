import * as z from 'zod'
import { refuse } from '../../basics/refusal'
import { recalled, say } from '../../basics/text/say'
import { figure } from '../../basics/text/words'
import { described, rule, type Past } from '../../engine/rule'
import { amend } from './amend'
import { mistakeAt, type Mistake } from './mistake'
import { reverse } from './reverse'
import { amendUpkeep } from './upkeep'

const which = {
  line: z
    .int()
    .optional()
    .describe(
      "The number of a log line (an entry's `logId` in `show --json`). A negative number counts back from the latest.",
    ),
  entry: z
    .int()
    .optional()
    .describe('Instead of `line`: the `id` of a ledger entry. A negative number counts back from the latest.'),
}

function numbered<Row>(rows: readonly Row[], number: number, noun: string): Row {
  const row = number === 0 ? undefined : rows.at(number > 0 ? number - 1 : number)
  return row ?? refuse(`There is no ${noun} ${figure(number)}: there are ${figure(rows.length)}.`)
}

function findMistake(past: Past, { line, entry }: { line?: number | undefined; entry?: number | undefined }): Mistake {
  if ((line === undefined) === (entry === undefined))
    refuse('Give the number of either a log "line" or a ledger "entry".')
  const found = entry === undefined ? undefined : numbered(past.ledger, entry, 'ledger entry')
  const mistake = mistakeAt(past, found?.logId ?? numbered(past.log, line!, 'log line').id, found?.id)
  if (mistake.correctedBy !== null)
    refuse(`That was already corrected, by line ${figure(mistake.correctedBy)} of the log.`)
  return mistake
}

const reverseLine = rule(which, (state, command, table, past) => {
  const mistake = findMistake(past, command)
  reverse(state, mistake, table, past)
  const isOneEntry = mistake.key.startsWith('entry')
  table.log(say`Reversed: ${recalled(mistake.summary, isOneEntry ? mistake.entries[0]! : mistake.line)}`)
})

const amendLine = rule(
  {
    ...which,
    changes: z
      .record(z.string(), z.unknown())
      .describe(
        'The command\'s fields as they should have been. `null` removes a field. For `mod.install`, `paid` is what she was charged, and a new `mod` or `price` drops the old `paid`. For upkeep, give `{"ship": "Gull", "hands": 10}`, and add `"still": true` to set today\'s sailors as well.',
      ),
  },
  (state, { changes, ...command }, table, past) => {
    const mistake = findMistake(past, command)
    if (!mistake.command && mistake.line.papers?.upkeep) return amendUpkeep(state, mistake.line, changes, table, past)
    if (!mistake.command)
      refuse(mistake.obstacle || 'That cannot be amended. Reverse it, and do it again as it should have been.')
    if (Object.keys(changes).length === 0) refuse('Say what should have been different, in "changes".')
    amend(state, mistake, changes, table, past)
  },
)

export const correctionCommands = {
  'log.reverse': described('Takes back an earlier change. Everything that happened later stays.', reverseLine),
  'log.amend': described(
    'Changes an earlier command to what it should have been. Everything that happened later stays.',
    amendLine,
  ),
}
