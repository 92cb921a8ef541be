import { formatMoney } from '../../basics/money/money'
import type { SavedCampaign } from '../../records/campaign'
import { isUpkeep, type Trace, type UpkeepCharge } from '../../records/corrections'
import type { Entry } from '../../records/ledger'
import type { LogLine } from '../../records/log'
import type { State } from '../../records/state'
import { holdersOf } from '../../ships/ledger/accounts'
import { entriesOfLine } from '../../ships/ledger/dated-entries'
import { isAmendable } from './amendable'
import { debtTrace } from './debts'

export type Sent = NonNullable<Trace['command']>

export type PastRecords = Pick<SavedCampaign, 'state' | 'ledger' | 'log'>

/** A line of the log, or one entry of it, as something to correct. */
export interface Mistake {
  line: LogLine
  /** Under which a correction of it is recorded. */
  key: string
  summary: string
  /** The entries that still stand, and what else it did. */
  entries: Entry[]
  trace: Trace
  /** The line that has corrected it already. */
  correctedBy: number | null
  /** Why it cannot be reversed; empty if it can. */
  obstacle: string
  /** The command to edit, if it can be amended. */
  command: Sent | null
}

/** An entry that is about nothing but money is amended as if it had been typed in. */
function asTyped(state: State, entry: Entry): Sent {
  const { day, amount, category, memo } = entry
  const ends = holdersOf(state, entry)
  return { type: 'ledger.add', ...ends, amount: formatMoney(amount), date: day, category, memo }
}

function obstacleTo(line: LogLine, entries: Entry[], { edits, spansDays }: Trace): string {
  if (spansDays) return 'Days that have passed cannot be reversed. Amend the upkeep, or correct one entry.'
  if (/^chest\.(share|leave)$/.test(line.type)) return 'To change who shares a chest, share it or leave it again.'
  if (line.type === 'log.reverse' || line.papers?.upkeep)
    return 'That line is a correction. Undo it, or make the original change again.'
  return entries.length > 0 || edits ? '' : 'It changed no money, HP, cargo or shares, so there is nothing to correct.'
}

/** One entry stands alone if its line is an import or an advance; otherwise the whole line is the mistake. */
export function mistakeAt({ state, ledger, log }: PastRecords, lineId: number, entryId?: number): Mistake {
  const line = log[lineId - 1]!
  const { trace = {} } = line
  const entry = entryId === undefined ? undefined : ledger[entryId - 1]!
  const lineCorrection = state.corrected[`line-${line.id}`] ?? null
  if (entry && !entry.reverses && (trace.spansDays || line.type === 'ledger.import')) {
    const key = `entry-${entry.id}`
    const summary = `${formatMoney(entry.amount)} of ${entry.category}${entry.memo ? ` (${entry.memo})` : ''}.`
    const amendment = isUpkeep(entry.category)
      ? state.corrected[upkeepKey(line.id, holdersOf(state, entry).from ?? '')]
      : undefined
    const correctedBy = state.corrected[key] ?? amendment ?? lineCorrection
    return {
      line,
      key,
      summary,
      entries: [entry],
      trace: debtTrace(state, entry),
      correctedBy,
      obstacle: '',
      command: asTyped(state, entry),
    }
  }
  // For an amendment, only the entries that replaced the mistake count.
  const entries = entriesOfLine(ledger, line.id).filter(
    ({ id, reverses }) => !reverses && !state.corrected[`entry-${id}`],
  )
  const obstacle = obstacleTo(line, entries, trace)
  const isOnlyMoney = !line.trace || (line.type === 'log.amend' && !trace.command)
  const isTyped = entries.length === 1 && isOnlyMoney && !obstacle && line.type !== 'ledger.import'
  const sent = trace.command && isAmendable(trace.command.type) ? trace.command : null
  return {
    line,
    key: `line-${line.id}`,
    summary: line.summary,
    entries,
    trace,
    correctedBy: lineCorrection,
    obstacle,
    command: sent ?? (isTyped ? asTyped(state, entries[0]!) : null),
  }
}

export function upkeepKey(lineId: number, shipId: string): string {
  return `upkeep-${lineId}-${shipId}`
}

/** The upkeep that an advance charged each ship, as any amendments have left it, and the line that last said so. */
export function upkeepCharged({ state, log }: PastRecords, line: LogLine): (UpkeepCharge & { lineId: number })[] {
  return (line.papers?.upkeep ?? []).flatMap((first) => {
    let latest = { ...first, lineId: line.id }
    for (let next; (next = state.corrected[upkeepKey(latest.lineId, first.shipId)] ?? 0) > latest.lineId;)
      latest = { ...(log[next - 1]?.papers?.upkeep?.[0] ?? latest), lineId: next }
    return latest.days > 0 && latest.wage + latest.food > 0 ? [latest] : []
  })
}

/** Of those, the charges to ships that are still in the campaign. Given one of its entries, only that ship's. */
export function amendableUpkeep(records: PastRecords, line: LogLine, entry?: Entry): UpkeepCharge[] {
  const payer = entry && (entry.shipId ?? entry.from ?? entry.to)
  return upkeepCharged(records, line).filter(
    ({ shipId }) => records.state.ships[shipId]?.archived === false && (!payer || shipId === payer),
  )
}

/** Whether a later line has cancelled the entry whole. */
export function isCancelled({ corrected }: State, { id, logId, reverses }: Entry): boolean {
  return !reverses && Boolean(corrected[`entry-${id}`] ?? corrected[`line-${logId}`])
}
