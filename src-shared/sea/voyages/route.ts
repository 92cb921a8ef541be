import { angleBetween, turned } from '../../basics/compass'
import { sum } from '../../basics/money/money'
import { tidy } from '../../basics/numbers'
import type { Point } from '../../records/chart'
import type { State } from '../../records/state'
import type { Leg, Place, Voyage } from '../../records/voyages'
import { between, courseBetween, reckon } from '../../ships/chart/geometry'

export type RouteProgress = Pick<Voyage, 'route' | 'leg' | 'milesIn'>
type Plotted = RouteProgress & Pick<Voyage, 'origin'>

export const OPEN_WATER = { name: '', portId: null, pin: null }

export function lengthOf({ route }: Pick<Voyage, 'route'>): number {
  return tidy(sum(route.map(({ miles }) => miles)))
}

export function milesMade({ route, leg, milesIn }: RouteProgress): number {
  return tidy(lengthOf({ route: route.slice(0, leg) }) + milesIn)
}

export function milesToGo(progress: RouteProgress): number {
  return tidy(lengthOf(progress) - milesMade(progress))
}

export function destinationOf({ route }: Pick<Voyage, 'route'>): Leg {
  return route.at(-1)!
}

export function positionOn({ origin, route, leg, milesIn }: Plotted): Point | null {
  const from = (route[leg - 1] ?? origin).at
  const to = route[leg]
  if (!from || !to || milesIn === 0) return from
  return to.at && between(from, to.at, milesIn / to.miles)
}

function pinOf(state: Pick<State, 'ports'>, { portId }: Place): Point | null {
  const at = portId === null ? null : state.ports[portId]!.at
  return at && { ...at }
}

/** Works out each drawn leg's miles and heading from the chart, and where each typed one ends. She keeps her share of her leg. */
export function replot(state: Pick<State, 'ports'>, voyage: Plotted): void {
  const share = voyage.milesIn > 0 ? voyage.milesIn / voyage.route[voyage.leg]!.miles : 0
  const start = pinOf(state, voyage.origin) ?? voyage.origin.at
  let from = start
  const route = voyage.route.map((leg) => {
    const at = pinOf(state, leg) ?? (leg.isTyped ? from && reckon(from, leg) : leg.at)
    const plotted = { ...leg, at, ...(!leg.isTyped && from && at && courseBetween(from, at)) }
    from = at
    return plotted
  })
  if (JSON.stringify([start, route]) === JSON.stringify([voyage.origin.at, voyage.route])) return
  Object.assign(voyage, { origin: { ...voyage.origin, at: start }, route })
  if (share > 0) voyage.milesIn = tidy(share * route[voyage.leg]!.miles)
}

/** The legs that she has sailed, the last of them cut short where she is. */
export function legsBehind(voyage: Plotted): Leg[] {
  const { route, leg, milesIn } = voyage
  const cut = milesIn > 0 ? [{ ...route[leg]!, ...OPEN_WATER, at: positionOn(voyage), miles: milesIn }] : []
  return [...route.slice(0, leg), ...cut]
}

export function legsAhead({ route, leg, milesIn }: RouteProgress): Leg[] {
  return route.slice(leg).map((one, place) => (place === 0 ? { ...one, miles: tidy(one.miles - milesIn) } : one))
}

/** How much of one leg she has sailed. */
export function milesMadeOn({ route, leg, milesIn }: RouteProgress, place: number): number {
  return place < leg ? route[place]!.miles : place === leg ? milesIn : 0
}

const HAIR = 0.001

/** Puts new legs in place of all that she has yet to sail. If the first goes on as before, it stays one leg. */
export function steer(state: Pick<State, 'ports'>, voyage: Plotted, [first, ...others]: [Leg, ...Leg[]]): void {
  const { route, leg, milesIn } = voyage
  const waters = ({ hazard, lostDc, isTyped }: Leg): string => JSON.stringify([hazard, lostDc, isTyped])
  const goesOn =
    milesIn > 0 && angleBetween(route[leg]!.heading, first.heading) < HAIR && waters(route[leg]!) === waters(first)
  if (goesOn) voyage.route = [...route.slice(0, leg), { ...first, miles: tidy(first.miles + milesIn) }, ...others]
  else {
    const behind = legsBehind(voyage)
    Object.assign(voyage, { route: [...behind, first, ...others], leg: behind.length, milesIn: 0 })
  }
  replot(state, voyage)
}

/** The way that she came, through the same waters. A stretch that she has since retraced is left out. */
export function wayBack(voyage: Plotted): Leg[] {
  const back: Leg[] = []
  let from: Place = voyage.origin
  for (const leg of legsBehind(voyage)) {
    let { miles } = leg
    while (miles > HAIR && back[0] && angleBetween(back[0].heading, leg.heading) < HAIR) {
      const retraced = Math.min(miles, back[0].miles)
      miles -= retraced
      back[0].miles = tidy(back[0].miles - retraced)
      if (back[0].miles <= HAIR) from = back.shift()!
    }
    const { name, portId, at } = from
    if (miles > HAIR) back.unshift({ ...leg, name, portId, at, miles, heading: turned(leg.heading + 180), pin: null })
    if (miles > HAIR || back.length > 0) from = leg
  }
  return back
}
