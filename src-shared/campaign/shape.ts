import * as z from 'zod'
import { Entry } from '../ledger/schema'
import { SavedCampaign } from './campaign'
import { checked } from './faults'
import { LogLine } from './log'
import { isSame } from './same'

/** Below this many rows, compiling their schemas costs more than it saves. */
const MANY_ROWS = 2000

/** Whether each row is valid as it stands, with no default to fill in. */
function areComplete<Row extends z.ZodType>(rows: unknown[], schema: Row): rows is z.output<Row>[] {
  const compiled = z.compile(schema)
  return rows.every((row) => {
    const { success, data } = compiled.safeParse(row)
    return success && isSame(data, row)
  })
}

/** Years of rows are checked by compiled code and kept as they are, which is several times as fast as copying them. */
export function checkedShape(data: unknown, subject: string): SavedCampaign {
  const { ledger, log } = Object(data) as Record<string, unknown>
  const isLong = Array.isArray(ledger) && Array.isArray(log) && ledger.length + log.length > MANY_ROWS
  return isLong && areComplete(ledger, Entry) && areComplete(log, LogLine)
    ? { ...checked(SavedCampaign, { ...(data as object), ledger: [], log: [] }, subject), ledger, log }
    : checked(SavedCampaign, data, subject, { jitless: !isLong })
}
