import { setCalendar, setDate } from '../../time/calendar/commands'
import { forecastVoyage } from '../forecast/command'
import { advance } from './advance'
import { sailVoyage } from './sail'

export const timeCommands = {
  'time.advance': advance,
  'voyage.sail': sailVoyage,
  'voyage.forecast': forecastVoyage,
  'time.set': setDate,
  'calendar.set': setCalendar,
}
