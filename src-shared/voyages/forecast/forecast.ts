import { freeze } from 'immer'
import { LIMITS } from '../../campaign/limits'
import type { State } from '../../campaign/state'
import type { Table } from '../../campaign/table'
import { trialTable } from '../../campaign/trial-table'
import { sum, type Copper } from '../../money/money'
import { dockyardBill } from '../../repairs/dockyard-bill'
import { rulesOf } from '../../rulebooks/rules'
import { isWrecked } from '../../ships/damage'
import { passDays, type Span } from '../../time/pass-days'
import { workingCopy } from '../../time/working-copy'
import { requireWay, sailorsOf } from '../outlook'
import { castOff, isStranded } from '../sail'
import type { Voyage } from '../schema'
import { count, emptyHistogram, type Histogram } from './histogram'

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

function only<Thing extends { id: string }>(things: readonly Thing[]): Record<string, Thing> {
  return Object.fromEntries(things.map((thing) => [thing.id, thing]))
}

/** Cuts the campaign down to these ships, cast off. Refuses a voyage that could never end. */
export function ventureOf(whole: State, voyage: Voyage, { outlay = 0, asPrepared = true } = {}): Venture {
  requireWay(whole, voyage, rulesOf(whole))
  const ships = voyage.members.map(({ shipId }) => whole.ships[shipId]!)
  const personIds = ships.flatMap(({ crew, repairJobs, builds }) => [
    ...crew.berths.map(({ personId }) => personId),
    ...[...repairJobs, ...builds].flatMap(({ byId }) => byId ?? []),
  ])
  const state: State = {
    ...whole,
    ships: workingCopy(only(ships)),
    people: only(personIds.map((id) => whole.people[id]!)),
    voyages: only([{ ...workingCopy(voyage), sailed: {}, prepared: asPrepared ? voyage.prepared : {} }]),
    promises: {},
    loans: {},
    recurring: {},
  }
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
  let spent = 0
  const table: Table = {
    ...trialTable(rules, seed),
    // With coin enough, no wages are put off as a promise, and all show as a cost.
    balance: () => Infinity,
    book: ({ from, amount }) => void (spent += from === null ? -amount : amount),
  }
  const forecast: Forecast = {
    ...{ voyages: 0, daysSailed: 0, arrived: 0, wrecked: 0, mutinied: 0, stranded: 0, bills: 0, outlay },
    ...{ days: emptyHistogram(), cost: emptyHistogram(), damage: emptyHistogram() },
  }

  function sailOne(): void {
    const { ships: fleet, people, voyages } = state
    const copy: State = {
      ...state,
      ships: workingCopy(fleet),
      people: workingCopy(people),
      voyages: workingCopy(voyages),
    }
    const voyage = copy.voyages[voyageId]!
    const ships = shipIds.map((id) => copy.ships[id]!)
    const hasMutiny = (): boolean => ships.some((ship) => ship.crew.isMutinous && !isWrecked(ship))
    const isDone = (): boolean =>
      voyage.stage !== 'sailing' || ships.every(isWrecked) || hasMutiny() || isStranded(voyage, from)
    spent = 0
    const span: Span = {
      days: LIMITS.daysInAdvance,
      isDone,
      isUnread: true,
      voyage: { id: voyageId, checks: 'rolled', passesPins: true },
    }
    // An alarm ends a run of days early; the voyage goes on.
    do passDays(copy, span, table)
    while (!isDone() && voyage.days - from < LIMITS.daysInAdvance)

    forecast.voyages++
    forecast.daysSailed += voyage.days - from
    count(forecast.damage, sum(Object.values(voyage.sailed).map((day) => day.hpLost)))
    if (ships.some(isWrecked)) forecast.wrecked++
    if (hasMutiny()) forecast.mutinied++
    else if (voyage.stage !== 'arrived' && !ships.every(isWrecked)) forecast.stranded++
    if (voyage.stage !== 'arrived') return
    const bill = sum(ships.map((ship) => (isWrecked(ship) ? 0 : dockyardBill(copy, ship, rules))))
    forecast.arrived++
    forecast.bills += bill
    count(forecast.days, voyage.days - from)
    count(forecast.cost, outlay + spent + bill)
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
