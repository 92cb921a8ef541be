import * as z from 'zod'
import { formatDay } from '../calendar/calendar'
import { LIMITS } from '../campaign/limits'
import { rule } from '../campaign/rule'
import { counted } from '../text/words'
import { workOnJobs } from './daily-jobs'
import { summingTable } from './summing-table'

const advance = rule({ days: z.int().min(1).max(LIMITS.daysInAdvance) }, (state, { days }, table) => {
  const summing = summingTable(table)
  for (let day = 0; day < days; day++) {
    state.day++
    for (const { ship, text } of workOnJobs(state, summing))
      table.note(`${formatDay(state.calendar, state.day)}, ${ship.name}: ${text}`)
  }
  summing.settle(`Over ${counted(days, 'day')}`)
  table.log(`${counted(days, 'day')} passed, to ${formatDay(state.calendar, state.day)}.`)
})

export const timeCommands = { 'time.advance': advance }
