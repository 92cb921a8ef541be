import { setCalendar, setDate } from '../calendar/commands'
import { advance } from './advance'

export const timeCommands = {
  'time.advance': advance,
  'time.set': setDate,
  'calendar.set': setCalendar,
}
