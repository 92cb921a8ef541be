import { described } from '../../engine/rule'
import { setCalendar, setDate } from '../../time/calendar/commands'
import { forecastVoyage } from '../forecast/command'
import { advance } from './advance'
import { sailVoyage } from './sail'

export const timeCommands = {
  'time.advance': described(
    'Passes days for the whole campaign. Rolls: `mutiny`, `profit`, and those of jobs and voyages, in the order of the days. A script never pauses, and a mutiny lasts. To answer each pause, give the choice `pause`: `go-on`, `stop`, `settle` (end the mutiny) or `never-stop`.',
    advance,
  ),
  'voyage.sail': described(
    'Sails a voyage, and starts it if needed. The days pass for the whole campaign. Rolls: those of `voyage.prepare`, `hazard.face` and `event.face`, and for activities `navigate`, `morale`, `check`, `restore`, `forage`, `catch`, `stealth`.',
    sailVoyage,
  ),
  'voyage.forecast': described('Writes the odds of a voyage in the Log, and changes nothing else.', forecastVoyage),
  'time.set': described('Moves today forward or back, with no upkeep, work or dice.', setDate),
  'calendar.set': described(
    'Chooses or edits the calendar, or sets the date on which the campaign began.',
    setCalendar,
  ),
}
