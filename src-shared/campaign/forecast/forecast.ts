import { freeze } from 'immer'
import { LIMITS } from '../../basics/limits'
import { sum, type Copper } from '../../basics/money/money'
import type { Table } from '../../engine/table'
import { trialCopy, keyedById, trialState, trialTable } from '../../engine/trials'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { rulesOf } from '../../rulebooks/rules'
import { requireWay, sailorsOf } from '../../sea/voyages/outlook'
import { castOff, isStranded } from '../../sea/voyages/sail'
import { isWrecked } from '../../ships/ship/damage'
import { dockyardBill } from '../../shipyard/repairs/dockyard-bill'
import { passDays, type DaySpan } from '../../time/pass-days'
import { dailySteps } from '../days/daily-steps'
import { addToHistogram, emptyHistogram, type Histogram } from './histogram'

export const USUAL_VOYAGES = 10_000
export const MOST_VOYAGES = 1_000_000

/** All that a forecast needs, small enough to copy for every voyage and to post to a worker. */
export interface Venture {
  state: State
  voyageId: string
  /** What the choice costs before she sails. */
  outlay: Copper
}

/** Each voyage counts once under `arrived`, `wrecked`, `mutinied` or `stranded`, but a fleet can arrive and lose a ship. */
export interface Forecast {
  voyages: number
  daysSailed: number
  arrived: number
  wrecked: number
  mutinied: number
  stranded: number
  /** Of the voyages that arrive. The cost is the outlay, all that she pays at sea, and the dockyard's bill. */
  days: Histogram
  cost: Histogram
  bills: Copper
  outlay: Copper
  /** HP taken, in all of them. */
  damage: Histogram
}

/** Cuts the campaign down to these ships, with the voyage started. Refuses a voyage that could never end. */
export function ventureOf(whole: State, voyage: Voyage, { outlay = 0, asPrepared = true } = {}): Venture {
  requireWay(whole, voyage, rulesOf(whole))
  const ships = voyage.members.map(({ shipId }) => whole.ships[shipId]!)
  const prepared = asPrepared ? voyage.prepared : {}
  const state = trialCopy({ ...trialState(whole, ships), voyages: keyedById([{ ...voyage, sailed: {}, prepared }]) })
  if (voyage.stage === 'planned') castOff(state, state.voyages[voyage.id]!)
  return { state, voyageId: voyage.id, outlay }
}

export interface Forecaster {
  readonly forecast: Forecast
  /** Sails this many more. */
  sail(voyages: number): void
}

/** Sails the voyage again and again through the daily loop itself, on its own dice. */
export function forecaster({ state, voyageId, outlay }: Venture, seed = 1): Forecaster {
  // Frozen, so that each ship's parts are worked out once.
  freeze(state, true)
  const rules = rulesOf(state)
  const shipIds = sailorsOf(state, state.voyages[voyageId]!).map(({ id }) => id)
  const from = state.voyages[voyageId]!.days
  const steps = dailySteps()
  let spent = 0
  const table: Table = {
    ...trialTable(rules, seed),
    // With unlimited money, no wages become a promise, so they all count as a cost.
    balance: () => Infinity,
    book: ({ from, amount }) => void (spent += from === null ? -amount : amount),
  }
  const forecast: Forecast = {
    ...{ voyages: 0, daysSailed: 0, arrived: 0, wrecked: 0, mutinied: 0, stranded: 0, bills: 0, outlay },
    ...{ days: emptyHistogram(), cost: emptyHistogram(), damage: emptyHistogram() },
  }

  function sailOne(): void {
    const copy = trialCopy(state)
    const voyage = copy.voyages[voyageId]!
    const ships = shipIds.map((id) => copy.ships[id]!)
    const hasMutiny = (): boolean => ships.some((ship) => ship.crew.isMutinous && !isWrecked(ship))
    const isDone = (): boolean =>
      voyage.stage !== 'sailing' || ships.every(isWrecked) || hasMutiny() || isStranded(voyage, from)
    spent = 0
    const span: DaySpan = {
      days: LIMITS.daysInAdvance,
      isDone,
      isUnread: true,
      voyage: { id: voyageId, checks: 'rolled', passesPins: true },
    }
    // An alarm ends a run of days early; the voyage goes on.
    do passDays(copy, span, table, steps)
    while (!isDone() && voyage.days - from < LIMITS.daysInAdvance)

    forecast.voyages++
    forecast.daysSailed += voyage.days - from
    addToHistogram(forecast.damage, sum(Object.values(voyage.sailed).map((day) => day.hpLost)))
    if (ships.some(isWrecked)) forecast.wrecked++
    if (hasMutiny()) forecast.mutinied++
    else if (voyage.stage !== 'arrived' && !ships.every(isWrecked)) forecast.stranded++
    if (voyage.stage !== 'arrived') return
    const bill = sum(ships.map((ship) => (isWrecked(ship) ? 0 : dockyardBill(copy, ship, rules))))
    forecast.arrived++
    forecast.bills += bill
    addToHistogram(forecast.days, voyage.days - from)
    addToHistogram(forecast.cost, outlay + spent + bill)
  }

  return {
    forecast,
    sail(voyages) {
      for (let sailed = 0; sailed < voyages; sailed++) sailOne()
    },
  }
}

export function runForecast(venture: Venture, voyages = USUAL_VOYAGES, seed?: number): Forecast {
  const { forecast, sail } = forecaster(venture, seed)
  sail(voyages)
  return forecast
}
