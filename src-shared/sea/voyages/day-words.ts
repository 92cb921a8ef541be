import { ended } from '../../basics/text/words'
import type { SeaEvent } from '../../records/hazards'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { VoyageLine, Pin, SailedDay, Voyage } from '../../records/voyages'
import { isOn, type Rules } from '../../rulebooks/rules'
import { visibilityWords } from '../../ships/weather/words'
import { eventById } from '../hazards/event-table'
import type { DayAhead } from './outlook'
import { pinnedEncounter } from './waypoints'
import { milesWords, waypointName } from './words'
import { groupHazardWords } from '../hazards/group-words'

/** In a fleet's log, a line says which ship it is about. */
export function voyageLineWords(
  state: Pick<State, 'ships'>,
  { members }: Voyage,
  { shipId, text }: VoyageLine,
): string {
  return shipId === null || members.length === 1 ? text : `${state.ships[shipId]!.name}: ${text}`
}

export function pinWords(state: State, pin: Pin): string {
  const encounter = pinnedEncounter(state, pin)
  return [pin.note.trim(), encounter && `Encounter: ${encounter.name}.`].filter(Boolean).join(' ')
}

/** The day's own pin, and those of the waypoints that she should reach in it. */
export function pinsAhead({ route }: Voyage, { plan, reached }: DayAhead): Pin[] {
  return [plan?.pin, ...reached.map((place) => route[place]!.pin)].filter((pin) => pin != null)
}

/** "Passes Gannet Rock", "Reaches Port Ember" */
export function reachedWords(state: State, voyage: Voyage, { reached }: DayAhead): string[] {
  return reached.map(
    (place) => `${place === voyage.route.length - 1 ? 'Reaches' : 'Passes'} ${waypointName(state, voyage, place)}`,
  )
}

export function eventsAhead(
  state: State,
  { members }: Voyage,
  { plan }: DayAhead,
  rules: Rules,
): { ship: Ship; event: SeaEvent }[] {
  return members.flatMap(({ shipId, left }, place) => {
    const id = plan?.ships[place]?.event
    const event = id && !left ? eventById(state, id, rules) : undefined
    return event ? [{ ship: state.ships[shipId]!, event }] : []
  })
}

/** "Storm, DC 15", or in a fleet "Fire, DC 10, aboard Gull", for each hazard that is prepared as a group check. */
export function groupHazardsAhead(state: State, { members }: Voyage, { plan }: DayAhead, rules: Rules): string[] {
  if (!isOn(rules, 'group-hazards')) return []
  return members.flatMap(({ shipId, left }, place) => {
    const hazard = plan?.ships[place]?.groupHazard
    if (!hazard || hazard === 'none' || left) return []
    const isHers = members.length > 1 && rules.groupHazards.kinds[hazard.kind].scope === 'aboard'
    return [`${groupHazardWords(hazard, rules)}${isHers ? `, aboard ${state.ships[shipId]!.name}` : ''}`]
  })
}

export interface NumberedDay {
  number: number
  day: SailedDay
}

/** The days before today, the latest first. With `onlyNews`, the routine is left out. */
export function earlierDays({ days, sailed }: Voyage, most: number, onlyNews: boolean): NumberedDay[] {
  const found = []
  for (let number = days - 1; number > 0 && found.length < most; number--) {
    const lines = sailed[number]!.lines.filter(({ tone }) => !onlyNews || tone !== 'plain')
    if (!onlyNews || lines.length > 0) found.push({ number, day: { ...sailed[number]!, lines } })
  }
  return found
}

/** "She sailed 72 miles. Visibility 10 miles." */
export function runWords({ miles, weather }: SailedDay, rules: Rules): string {
  const sight = weather ? ` Visibility ${ended(visibilityWords(weather, rules))}` : ''
  return `She ${miles > 0 ? `sailed ${milesWords(miles)}` : 'did not move'}.${sight}`
}
