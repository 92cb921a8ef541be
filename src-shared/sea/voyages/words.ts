import { nearestPoint } from '../../basics/compass'
import { counted, listed } from '../../basics/text/words'
import type { Hazard } from '../../records/hazards'
import type { State } from '../../records/state'
import type { Leg, Place, Voyage } from '../../records/voyages'
import { naming, Sentence, type Mentioned } from '../../basics/text/say'

/** Whole miles, unless there are few. */
export function milesWords(miles: number): string {
  return counted(miles < 10 ? Math.round(miles * 10) / 10 : Math.round(miles), 'mile')
}

export function courseWords({ miles, heading }: Pick<Leg, 'miles' | 'heading'>): string {
  return `${milesWords(miles)} ${nearestPoint(heading)}`
}

export function placeName(state: Pick<State, 'ports'>, { name, portId }: Place, otherwise = 'open water'): string {
  return portId === null ? name || otherwise : state.ports[portId]!.name
}

export function waypointName(state: Pick<State, 'ports'>, { route }: Pick<Voyage, 'route'>, place: number): string {
  return placeName(state, route[place]!, `Waypoint ${place + 1}`)
}

/** "Saltwick to Port Ember", or "Saltwick and back" */
export function passageWords(state: Pick<State, 'ports'>, { origin, route }: Pick<Voyage, 'origin' | 'route'>): string {
  if (origin.portId !== null && origin.portId === route.at(-1)!.portId) return `${placeName(state, origin)} and back`
  return `${placeName(state, origin, 'Open water')} to ${placeName(state, route.at(-1)!)}`
}

/** "The Teeth (severe)" */
export function hazardWords({ name, danger }: Hazard): string {
  return danger === 'ordinary' ? name : `${name} (${danger})`
}

const MOST_NAMED = 3

export function namedShips(ships: readonly Mentioned[]): Sentence {
  return naming(shipWords(ships), ships)
}

export function namedPlace(state: Pick<State, 'ports'>, place: Place, otherwise?: string): Sentence {
  return naming(placeName(state, place, otherwise), [state.ports[place.portId ?? '']])
}

export function shipWords(ships: readonly { name: string }[]): string {
  const names = ships.map(({ name }) => name)
  return names.length > MOST_NAMED ? `${names[0]} and ${counted(names.length - 1, 'other')}` : listed(names)
}
