import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import type { Point } from '../../records/chart'
import type { Hazard } from '../../records/hazards'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { DayPlan, Voyage } from '../../records/voyages'
import type { Weather } from '../../records/weather'
import type { Rules } from '../../rulebooks/rules'
import { isWrecked } from '../../ships/ship/damage'
import { milesToGo, positionOn } from './route'
import { dayRun, troublesOf } from './run'
import { companyOf, requireOpen, unfitWords } from './voyages'
import { milesPerDay, standstillWords, wayOf, type Conditions } from './way'

/** A future day, with no damage or repair, in its prepared weather or else an ordinary wind. */
export interface DayAhead {
  number: number
  plan: DayPlan | undefined
  hazard: Hazard | null
  lostDc: number | null
  miles: number
  milesToGo: number
  /** The places in the route of the waypoints that she reaches. */
  reached: number[]
  at: Point | null
}

export function sailorsOf(state: State, voyage: Voyage): Ship[] {
  return companyOf(state, voyage).filter((ship) => voyage.stage === 'planned' || !isWrecked(ship))
}

function fairConditions(state: State, voyage: Voyage, rules: Rules): Conditions {
  const ways = sailorsOf(state, voyage).map((ship) => wayOf(ship, rules))
  return { ways, weather: null, mph: voyage.mph, percentSaved: voyage.percentSaved }
}

/** Miles a day in ordinary wind. */
export function paceOn(state: State, voyage: Voyage, rules: Rules): number {
  return milesPerDay(fairConditions(state, voyage, rules), 0, rules)
}

/** The days to her arrival, by the same steps as sailing takes. None if she cannot move. */
export function* daysAhead(
  state: State,
  voyage: Voyage,
  rules: Rules,
  weatherOn = (number: number): Weather | null => voyage.prepared[number]?.weather ?? null,
): Generator<DayAhead> {
  const fair = fairConditions(state, voyage, rules)
  if (milesPerDay(fair, 0, rules) === 0) return
  const { origin, route } = voyage
  let progress = { origin, route, leg: voyage.leg, milesIn: voyage.milesIn }
  for (let days = 1; progress.leg < route.length && days <= LIMITS.daysInAdvance; days++) {
    const number = voyage.days + days
    const conditions = { ...fair, weather: weatherOn(number) }
    const { hazard, lostDc, lastFaced } = troublesOf(progress, () => conditions, conditions.weather, rules)
    const { leg, milesIn, miles } = dayRun(progress, conditions, rules, 1, lastFaced)
    const reached = Array.from({ length: leg - progress.leg }, (_, place) => progress.leg + place)
    progress = { origin, route, leg, milesIn }
    const plan = voyage.prepared[number]
    yield { number, plan, hazard, lostDc, miles, milesToGo: milesToGo(progress), reached, at: positionOn(progress) }
  }
}

/** The days to her arrival, and any later days that were prepared in case she is delayed. */
export function outlookOf(state: State, voyage: Voyage, rules: Rules): { days: DayAhead[]; arrival: number | null } {
  const days = [...daysAhead(state, voyage, rules)]
  const arrival = days.at(-1)?.milesToGo === 0 ? days.at(-1)!.number : null
  const last = days.at(-1)?.number ?? voyage.days
  const end = { route: [], leg: 0, milesIn: 0 }
  for (const [key, plan] of Object.entries(voyage.prepared)) {
    if (Number(key) <= last) continue
    const { hazard } = troublesOf(end, () => fairConditions(state, voyage, rules), plan.weather, rules)
    days.push({ number: Number(key), plan, hazard, lostDc: null, miles: 0, milesToGo: 0, reached: [], at: null })
  }
  return { days, arrival }
}

/** Refuses a voyage that could never end, and says why. */
export function requireWay(state: State, voyage: Voyage, rules: Rules): void {
  requireOpen(state, voyage)
  const sailors = sailorsOf(state, voyage)
  for (const ship of sailors.length > 0 ? sailors : companyOf(state, voyage)) {
    const unfit = unfitWords(ship)
    const reason = unfit ? `${ship.name} ${unfit}, and cannot sail.` : standstillWords(ship, rules)
    if (reason) refuse(reason)
  }
  if (voyage.stage === 'planned' && milesToGo(voyage) === 0) refuse('The route has no distance. Add a waypoint.')
  if (milesToGo(voyage) / paceOn(state, voyage, rules) > LIMITS.daysInAdvance)
    refuse(
      `At her pace the route would take more than the limit of ${counted(LIMITS.daysInAdvance, 'day')}. Make it shorter.`,
    )
}
