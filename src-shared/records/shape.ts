import * as z from 'zod'
import { checked } from '../basics/checked'
import { isSame } from '../basics/same'
import { SavedCampaign } from './campaign'
import { Entry } from './ledger'
import { LogLine } from './log'

/** Below this many rows, compiling their schema costs more than it saves. */
const MANY_ROWS = 2000

/** The parts of a row that have no default and are never tidied, so that checking them need build nothing. */
export const PLAIN_ROWS = {
  entry: Entry.extend({ category: z.string() }),
  line: LogLine.extend({ papers: z.unknown().optional(), trace: z.unknown().optional() }),
}

const fastFor = <Row extends z.ZodType>(rows: unknown[], schema: Row): Row =>
  rows.length > MANY_ROWS ? z.compile(schema) : schema

function areValid<Row extends z.ZodType>(rows: unknown, schema: Row): rows is z.input<Row>[] {
  if (!Array.isArray(rows)) return false
  const fast = fastFor(rows, schema)
  return rows.every((row) => z.validate(fast, row))
}

/** Whether each is valid as it stands, with nothing to fill in or tidy. */
function areComplete(values: unknown[], schema: z.ZodType): boolean {
  const fast = fastFor(values, schema)
  return values.every((value) => {
    const { success, data } = fast.safeParse(value, fast === schema ? { jitless: true } : undefined)
    return success && isSame(data, value)
  })
}

function isWholeLedger(rows: unknown): rows is Entry[] {
  if (!areValid(rows, PLAIN_ROWS.entry)) return false
  return areComplete([...new Set(rows.map(({ category }) => category))], Entry.shape.category)
}

function isWholeLog(rows: unknown): rows is LogLine[] {
  if (!areValid(rows, PLAIN_ROWS.line)) return false
  const withMore = rows.filter(({ papers, trace }) => papers !== undefined || trace !== undefined)
  return areComplete(withMore, LogLine)
}

/** Years of rows are checked where they lie, which is several times as fast as copying them. */
export function checkedShape(data: unknown, subject: string): SavedCampaign {
  const { ledger, log } = Object(data) as Record<string, unknown>
  if (!isWholeLedger(ledger) || !isWholeLog(log)) return checked(SavedCampaign, data, subject)
  const rest = checked(SavedCampaign, { ...(data as object), ledger: [], log: [] }, subject, { jitless: true })
  return { ...rest, ledger, log }
}
