import { fieldsOf, isLoose, itemsOf, wordsOf } from '@shared/papers/interchange/loose'
import { FORMAT } from '@shared/records/campaign'

/** What decoded JSON or YAML holds. Anything unknown goes to the ship readers, which say what it has instead. */
export function dataKind(data: unknown): 'campaign' | 'calendar' | 'other-calendar' | 'character' | 'map' | 'ships' {
  const fields = fieldsOf(data)
  if (fields.format === FORMAT) return 'campaign'
  if (isLoose(fields.static_data) || [...itemsOf(fields.calendars), fields.calendar].some(hasMonths)) return 'calendar'
  if (['months', 'weekdays', 'year_len'].some((key) => key in fields)) return 'other-calendar'
  if (/azgaar/i.test(wordsOf(fieldsOf(fields.info).description)) || fields.type === 'FeatureCollection') return 'map'

  const documents = itemsOf(fields.actors ?? data).map(fieldsOf)
  const types = new Set(documents.map((actor) => (isLoose(actor.system ?? actor.data) ? actor.type : 'vehicle')))
  if (types.has('vehicle')) return 'ships'
  return types.has('character') ? 'character' : 'ships'
}

function hasMonths(calendar: unknown): boolean {
  return Array.isArray(fieldsOf(calendar).months)
}
