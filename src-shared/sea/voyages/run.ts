import { tidy } from '../../basics/numbers'
import { capitalised } from '../../basics/text/words'
import { DANGERS, type Hazard } from '../../records/hazards'
import { isOn, type Rules } from '../../rulebooks/rules'
import { isStorm } from '../../ships/weather/weather'
import { stormName } from '../../ships/weather/words'
import type { RouteProgress } from './route'
import { milesPerDay, type Conditions } from './way'

/** A ship that is closer than this to a waypoint has reached it. */
const NEAR = 1e-4

export interface DaysRun extends Pick<RouteProgress, 'leg' | 'milesIn'> {
  miles: number
  /** The last leg that she moved on. */
  lastLeg: number
}

/**
 * Where a day takes her, leg by leg as the wind serves on each. She stops at a pinned waypoint, and short of troubled
 * waters past `lastFaced`, which the day's checks did not cover.
 */
export function dayRun(
  from: RouteProgress,
  conditions: Conditions,
  rules: Rules,
  headway = 1,
  lastFaced = Infinity,
): DaysRun {
  const run = { leg: from.leg, milesIn: from.milesIn, miles: 0, lastLeg: from.leg - 1 }
  for (let time = headway; run.leg < from.route.length;) {
    const { miles, heading, pin, hazard, lostDc } = from.route[run.leg]!
    if (run.leg > lastFaced && (hazard || lostDc !== null)) break
    const pace = milesPerDay(conditions, heading, rules)
    const [reach, left] = [pace * time, miles - run.milesIn]
    if (reach > NEAR || left <= NEAR) run.lastLeg = run.leg
    if (reach < left - NEAR) {
      run.milesIn = tidy(run.milesIn + reach)
      run.miles += reach
      break
    }
    time = pace > 0 ? Math.max(0, time - left / pace) : time
    Object.assign(run, { leg: run.leg + 1, milesIn: 0, miles: run.miles + left })
    if (pin) break
  }
  run.miles = tidy(run.miles)
  return run
}

export interface Troubles {
  /** The worst that the day holds. A storm in hazardous waters is one hazard, not two. */
  hazard: Hazard | null
  /** The hazard belongs to a stretch of the route, so it has the GM's name and a chart may show it. */
  isOfStretch: boolean
  lostDc: number | null
  lastFaced: number
}

export const NO_TROUBLES: Troubles = { hazard: null, isOfStretch: false, lostDc: null, lastFaced: Infinity }

/** Two hazards are one, at the worse danger. One of the GM's own keeps its results, even if it is the lesser. */
function addHazard(troubles: Troubles, hazard: Hazard): void {
  const worst = troubles.hazard
  const isWorse = !worst || DANGERS.indexOf(hazard.danger) > DANGERS.indexOf(worst.danger)
  const danger = isWorse ? hazard.danger : worst.danger
  const prevails = !worst || hazard.kind !== undefined || (isWorse && worst.kind === undefined)
  troubles.hazard = { ...(prevails ? hazard : worst), danger }
  troubles.isOfStretch ||= prevails
}

export const hasHazards = (rules: Rules): boolean => isOn(rules, 'hazards') || isOn(rules, 'group-hazards')

/** The dangers of every stretch that she is in or would reach today, so that a short stretch is never skipped. */
export function troublesOf(
  from: RouteProgress,
  conditions: () => Conditions,
  weather: Conditions['weather'],
  rules: Rules,
): Troubles {
  const troubles: Troubles = { ...NO_TROUBLES }
  if (!hasHazards(rules)) return troubles
  if (weather && isStorm(weather))
    troubles.hazard = { name: capitalised(stormName(weather)), danger: weather.isTropical ? 'severe' : 'ordinary' }
  if (!from.route.some(({ hazard, lostDc }, place) => place >= from.leg && (hazard || lostDc !== null))) return troubles

  troubles.lastFaced = Math.max(dayRun(from, conditions(), rules).lastLeg, from.milesIn > 0 ? from.leg : -1)
  for (let place = from.leg; place <= troubles.lastFaced; place++) {
    const { hazard, lostDc } = from.route[place]!
    const faced = troubles.hazard?.kind
    // A second hazard of the GM's own has other results, so it waits for a day of its own.
    if (hazard?.kind && faced && hazard.kind !== faced) return { ...troubles, lastFaced: place - 1 }
    if (hazard) addHazard(troubles, hazard)
    if (lostDc !== null) troubles.lostDc = Math.max(lostDc, troubles.lostDc ?? 0)
  }
  return troubles
}
