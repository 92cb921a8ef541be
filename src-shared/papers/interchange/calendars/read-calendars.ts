import { refuse } from '../../../basics/refusal'
import { fieldsOf, isLoose, itemsOf, wordsOf } from '../loose'
import { readFantasyCalendar } from './fantasy-calendar'
import type { FoundCalendar } from './found-calendar'
import { readSimpleCalendar } from './simple-calendar'

const MOST_CALENDARS = 50

/** Every calendar in decoded JSON. There is at least one. */
export function readCalendars(data: unknown, file: string): FoundCalendar[] {
  const top = fieldsOf(data)
  if (isLoose(top.static_data)) return [readFantasyCalendar(top, file)]
  const calendars = itemsOf(top.calendars ?? top.calendar).filter(isLoose)
  if (calendars.length === 0) refuse(`${file} holds no calendar.`)
  if (calendars.length > MOST_CALENDARS) refuse(`${file} holds more than the limit of ${MOST_CALENDARS} calendars.`)
  // An export keeps its notes by calendar, and a preset has one list.
  return calendars.map((one) =>
    readSimpleCalendar(one, isLoose(top.notes) ? top.notes[wordsOf(one.id)] : top.notes, file),
  )
}
