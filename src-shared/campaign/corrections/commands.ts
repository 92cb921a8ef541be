import * as z from 'zod'
import { plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { rule, type Past } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { LogLine } from '../../records/log'
import type { State } from '../../records/state'
import { chestOf, holdersOf, move } from '../../ships/ledger/accounts'
import { findShip } from '../../ships/ship/ships'
import { asItWas } from './as-it-was'
import { changeBack } from './change-back'
import { mistakeAt, type Mistake } from './mistake'
import { takeBack } from './take-back'
import { amendUpkeep } from './upkeep'
import { recalled, say } from '../../basics/text/say'

/** A line of the log or an entry of the ledger, by its number. A negative one counts back from the latest. */
const which = { line: z.int().optional(), entry: z.int().optional() }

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
    refuse(`That was put right already, by line ${figure(mistake.correctedBy)} of the log.`)
  return mistake
}

/** A recruiting fee that comes back takes the recruiting with it. */
function dismissRecruits(state: State, { line, entries: [fee] }: Mistake, table: Table): void {
  const ship = line.type === 'ship.manage' && fee ? state.ships[holdersOf(plain(state), fee).from!] : undefined
  if (!ship?.management) return
  if (!ship.management.isRecruiting)
    refuse(`${ship.name} has since begun to trade, so her recruiting stands. Recall her instead.`)
  ship.management = null
  table.note(`${ship.name} is no longer recruiting.`)
}

/** Each entry is met by its opposite on the same date, so that every past balance comes right too. */
function reverse(state: State, mistake: Mistake, table: Table, past: Past): () => void {
  if (mistake.obstacle) refuse(mistake.obstacle)
  dismissRecruits(state, mistake, table)
  const finish = takeBack(state, mistake.trace, table)
  const holders = plain(state)
  const isItsOwn = (id: string): boolean => mistake.trace.edits?.some((edit) => edit.id === id) ?? false
  for (const entry of mistake.entries) {
    const { id, day, amount, category, memo, mentions, isForGm } = entry
    const { from, to } = holdersOf(holders, entry)
    const closed = [from, to]
      .map((side) => holders.ships[side ?? ''])
      .find((ship) => ship?.archived && !isItsOwn(ship.id))
    if (closed) refuse(`${closed.name} has left the campaign, and her chest is closed. Bring her back first.`)
    move(holders, table, { day, from: to, to: from, amount, category, memo, mentions, isForGm, reverses: id })
  }
  changeBack(state, mistake.trace, table)
  for (const { field, id, was } of mistake.trace.edits ?? []) {
    const left = field === 'ships.archived' && was ? table.balance(chestOf(state.ships[id]!)) : 0
    if (left !== 0)
      table.note(`Later entries stand, and leave ${formatMoney(left)} in ${state.ships[id]!.name}'s chest.`)
  }
  const touched = mistake.entries.flatMap(({ from, to }) => [from, to])
  const isLaterCount = ({ id, type, ships }: LogLine): boolean =>
    id > mistake.line.id && type === 'chest.count' && ships.some((ship) => touched.includes(ship))
  if (past.log.some(isLaterCount))
    table.note('The chest has been reconciled since, which may have made up for this already. Count it again.')
  state.corrected[mistake.key] = past.log.length + 1
  table.file({ corrects: mistake.line.id })
  return finish
}

const reverseLine = rule(which, (state, command, table, past) => {
  const mistake = findMistake(past, command)
  reverse(state, mistake, table, past)()
  table.log(say`Reversed: ${recalled(mistake.summary, mistake.line)}`)
})

type Given = Record<string, unknown>

/** Null takes a field away. What belonged to the wrong ship or method does not carry over to the right one. */
function amended(state: State, command: Given, changes: Given): Given {
  const isOtherShip = typeof changes.ship === 'string' && findShip(state, changes.ship).id !== command.ship
  const stale = [
    ...(isOtherShip ? ['by', 'promised', 'covered', ...(typeof command.shares === 'object' ? ['shares'] : [])] : []),
    ...(changes.method && changes.method !== command.method ? ['rolls', 'by'] : []),
  ]
  const kept = Object.entries(command).filter(([key]) => !stale.includes(key))
  return Object.fromEntries(
    Object.entries({ ...Object.fromEntries(kept), ...changes, type: command.type }).filter(
      ([, value]) => value !== null,
    ),
  )
}

const amendLine = rule(
  { ...which, changes: z.record(z.string(), z.unknown()) },
  (state, { changes, ...command }, table, past) => {
    const mistake = findMistake(past, command)
    const { line, amendable } = mistake
    if (!amendable && line.papers?.upkeep) return amendUpkeep(state, line, changes, table, past)
    if (!amendable)
      refuse(mistake.obstacle || 'That cannot be amended. Reverse it, and do it again as it should have been.')
    if (Object.keys(changes).length === 0) refuse('Say what should have been different, in "changes".')
    const finish = reverse(state, mistake, table, past)
    const right = amended(state, amendable.command, changes)
    const day = mistake.entries[0]?.day ?? line.day
    const whose = typeof changes.ship === 'string' ? findShip(state, changes.ship).name : ''
    const then: Table = {
      ...table,
      book: (booking) => table.book({ ...booking, day: booking.day ?? day }),
      note: (detail) => table.note(whose && !String(detail).includes(whose) ? `${whose}: ${detail}` : detail),
      log: (summary) => table.log(say`Amended: ${summary}`),
    }
    asItWas(state, mistake.trace, right, () => past.redo(right, then))
    finish()
  },
)

export const correctionCommands = { 'log.reverse': reverseLine, 'log.amend': amendLine }
