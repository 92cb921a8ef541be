import { spreadOf, type Spread } from '../../basics/dice/spread'
import { LIMITS } from '../../basics/limits'
import { sum } from '../../basics/money/money'
import { attempt } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { trialState, trialTable, type TrialTable } from '../../engine/trials'
import { METHOD_IDS, type MethodId, type RepairOrder } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isOn, rulesOf } from '../../rulebooks/rules'
import { materialPrice } from '../../ships/cargo/materials'
import { dailyUpkeep } from '../../ships/crew/upkeep'
import { damagedParts } from '../../ships/ship/damage'
import { isDone, jobsWith, overlaps, requireWork, workOnRepairs } from './jobs'
import { METHODS } from './methods'
import { rivalsFor, shipWithJobs } from './shared-labour'
import { repairRateWords } from './terms'
import { beginWork, totalOf } from './work'

export interface QuoteRequest {
  shipIds: string[]
  componentId: string | null
  /** Who is to do each method's work, where the GM has chosen. */
  by: Partial<Record<MethodId, string | null>>
  buysMaterial?: boolean
  /** Her jobs on the same damage go on beside the new one, and count in its time and cost. Otherwise it replaces them. */
  keepsJobs?: boolean
}

const FIGURES = ['days', 'attempts', 'charges', 'materials', 'materialsWorth', 'upkeep', 'total'] as const
type Trial = Record<(typeof FIGURES)[number], number>
export type Estimate = Record<keyof Trial, Spread>

export interface Quote {
  method: MethodId
  /** The ships that it is open to, and why it is not open to each of the others. */
  shipIds: string[]
  obstacles: string[]
  /** Who would do it, for one ship. */
  by: string
  /** Its rates, where they are the same for all of them. */
  terms: string
  /** Null if it is open to none of them. */
  estimate: Estimate | null
  trials: number
  /** It mends all that was asked for, on every ship that any method can. */
  isComplete: boolean
  isCheapest: boolean
  isQuickest: boolean
}

/** Long repairs vary less, so they need fewer trials: each method gets about this many attempts in all. */
const ATTEMPT_BUDGET = 120_000
const TRIALS = { least: 10, most: 500 }

interface Asked {
  order: RepairOrder
  replaces: boolean
}

/** Works the jobs day by day, as `time.advance` would. Null if they would outlast the longest advance. */
function runTrial(
  state: State,
  quoted: readonly Ship[],
  rivals: readonly Ship[],
  { order, replaces }: Asked,
  table: TrialTable,
): Trial | null {
  const trial: Trial = { days: 0, attempts: 0, charges: 0, materials: 0, materialsWorth: 0, upkeep: 0, total: 0 }
  const upkeep = new Map(
    quoted.map((ship) => [
      shipWithJobs(
        ship,
        jobsWith(ship.repairJobs, order, replaces, () => 'trial'),
      ),
      sum(Object.values(dailyUpkeep(state, ship, table.rules))),
    ]),
  )
  const others = rivals.map((ship) => shipWithJobs(ship, ship.repairJobs))
  for (let busy = [...upkeep.keys()]; busy.length > 0; busy = busy.filter((ship) => !isDone(ship, order))) {
    if (++trial.days > LIMITS.daysInAdvance) return null
    for (const { ship, bill, port, attempts, order: job } of workOnRepairs(
      state,
      [...others, ...busy],
      table,
      new Map(),
      state.day + trial.days,
    ).works) {
      if (!upkeep.has(ship) || !overlaps(job, order)) continue
      const materials = totalOf(bill, 'materials')
      if (job.method === order.method) trial.attempts += attempts
      trial.charges += totalOf(bill, 'cost')
      trial.materials += materials
      trial.materialsWorth += materialPrice(port, table.rules, materials)
    }
    for (const ship of busy) trial.upkeep += upkeep.get(ship)!
  }
  trial.total = trial.charges + trial.materialsWorth + trial.upkeep
  return trial
}

function quoteFor(state: State, ships: readonly Ship[], asked: Asked, budget: number): Quote {
  const { order } = asked
  const table = trialTable(rulesOf(state), 1)
  const begun = ships.map((ship) => attempt(() => requireWork(beginWork(state, ship, order, table), true)))
  const works = begun.flatMap((work) => (work.ok ? [work.value] : []))
  const obstacles = begun.flatMap((work) => (work.ok ? [] : [work.message]))
  const open = works.map(({ ship }) => ship)
  const terms = [...new Set(works.map((work) => repairRateWords(order.method, work)))]
  const rivals = rivalsFor(state, works)

  const trials: Trial[] = []
  for (
    let spent = 0;
    open.length > 0 && trials.length < TRIALS.most && (spent < budget || trials.length < TRIALS.least);
  ) {
    const trial = runTrial(state, open, rivals, asked, table)
    if (!trial) {
      obstacles.unshift(`It would take more than ${counted(LIMITS.daysInAdvance, 'day')}.`)
      trials.length = 0
      break
    }
    trials.push(trial)
    spent += Math.max(trial.attempts, trial.days)
    if (table.rolls === 0) break
  }

  const wanted = (ship: Ship): number => (order.componentId === null ? damagedParts(ship).length : 1)
  return {
    method: order.method,
    shipIds: open.map(({ id }) => id),
    obstacles,
    terms: terms.length === 1 ? terms[0]! : '',
    by: works.length === 1 ? (works[0]!.roller?.name ?? '') : '',
    estimate:
      trials.length === 0
        ? null
        : (Object.fromEntries(FIGURES.map((key) => [key, spreadOf(trials.map((trial) => trial[key]))])) as Estimate),
    trials: trials.length,
    isComplete: works.every((work) => work.parts().length === wanted(work.ship)),
    isCheapest: false,
    isQuickest: false,
  }
}

function markBest(quotes: Quote[]): void {
  const mostShips = Math.max(...quotes.map(({ estimate, shipIds }) => (estimate ? shipIds.length : 0)))
  for (const quote of quotes) quote.isComplete &&= quote.estimate !== null && quote.shipIds.length === mostShips
  const best = (first: keyof Trial, then: keyof Trial): Quote | undefined =>
    quotes
      .filter(({ isComplete }) => isComplete)
      .sort(({ estimate: a }, { estimate: b }) => a![first].mean - b![first].mean || a![then].mean - b![then].mean)[0]
  const [cheapest, quickest] = [best('total', 'days'), best('days', 'total')]
  if (cheapest) cheapest.isCheapest = true
  if (quickest) quickest.isQuickest = true
}

/** The campaign less the ships and designs that have no bearing on a quote, to keep its trip to a worker short. */
export function stateForQuote(state: State, { shipIds }: QuoteRequest): State {
  const wanted = new Set(shipIds)
  const ships = Object.values(state.ships).filter((ship) => wanted.has(ship.id) || ship.repairJobs.length > 0)
  return trialState(state, ships, Object.keys(state.people))
}

/**
 * What each method would cost and how long it would take, found by running the rules themselves on copies.
 * A rough quote is quick enough to show at once, while the full one is worked out.
 */
export function quoteRepairs(
  state: State,
  { shipIds, componentId, by, buysMaterial, keepsJobs }: QuoteRequest,
  depth: 'rough' | 'full' = 'full',
): Quote[] {
  const ships = shipIds
    .map((id) => state.ships[id]!)
    .filter((ship) => damagedParts(ship).some(({ id }) => componentId === null || id === componentId))
  if (ships.length === 0) return []
  const offered = METHOD_IDS.filter((method) => isOn(rulesOf(state), METHODS[method].procedure))
  const quotes = offered.map((method) =>
    quoteFor(
      state,
      ships,
      { order: { method, componentId, byId: by[method] ?? null, buysMaterial }, replaces: !keepsJobs },
      depth === 'full' ? ATTEMPT_BUDGET : 0,
    ),
  )
  markBest(quotes)
  return quotes
}
