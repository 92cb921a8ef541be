import { setCalendar, setDate } from '../../time/calendar/commands'
import { advance } from './advance'
import { sailVoyage } from './sail'
import { forecastVoyage } from '../forecast/command'

export const timeCommands = {
  'time.advance': advance,
  'voyage.sail': sailVoyage,
  'voyage.forecast': forecastVoyage,
  'time.set': setDate,
  'calendar.set': setCalendar,
}
