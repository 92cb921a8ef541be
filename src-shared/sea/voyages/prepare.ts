import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { pick, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { counted, folded } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { DayPlan, Voyage } from '../../records/voyages'
import { FAIR, Weather } from '../../records/weather'
import { isFollowed, isOn, requireOn } from '../../rulebooks/rules'
import { findShip } from '../../ships/ship/ships'
import { isStorm, rollWeather } from '../../ships/weather/weather'
import { stormName } from '../../ships/weather/words'
import { eventById, eventTable, rollForEvent } from '../hazards/event-table'
import { daysAhead, requireWay } from './outlook'
import { voyageMeant, whichVoyage } from './plan'
import { memberIndex, UNPLANNED } from './sailing-day'
import { companyOf, findVoyage, requireOpen } from './voyages'
import { pinFields, pinFrom } from './waypoints'
import { say } from '../../basics/text/say'
import { GROUP_RESULTS, GroupHazard } from '../../records/group-hazards'
import { rollShipsHazard } from './group-perils'
import { hasHazards } from './run'

/** A quarter as many days again are rolled, and at least this many, in case she is delayed. */
const SPARE_DAYS = 2

function planFor(voyage: Voyage, number: number): DayPlan {
  const plan = (voyage.prepared[number] ??= { weather: null, pin: null, ships: [] })
  while (plan.ships.length < voyage.members.length) plan.ships.push({ ...UNPLANNED })
  return plan
}

/** Rolls whatever the GM has not set. */
function rollDay(state: State, voyage: Voyage, number: number, table: Table): Weather | null {
  const plan = planFor(voyage, number)
  if (isOn(table.rules, 'weather')) plan.weather ??= rollWeather(table)
  for (const ship of plan.ships) ship.event ??= rollForEvent(state, table)?.id ?? 'none'
  if (isFollowed(table.rules, 'group-hazards')) {
    const first = voyage.members.findIndex(({ left }) => !left)
    plan.ships.forEach((ship, place) => (ship.groupHazard ??= rollShipsHazard(table, place === first)))
  }
  return plan.weather
}

/** Forgets the weather and the events of the days to come. Pins and typed results stay. */
function unroll(voyage: Voyage): void {
  for (const [number, plan] of Object.entries(voyage.prepared)) {
    if (Number(number) <= voyage.days) continue
    plan.weather = null
    for (const ship of plan.ships) {
      ship.event = null
      delete ship.groupHazard
    }
    const isBare = ({ hazardTotal, eventTotal, isScene, groupResult }: DayPlan['ships'][number]): boolean =>
      hazardTotal === null && eventTotal === null && !isScene && !groupResult
    if (!plan.pin && plan.ships.every(isBare)) delete voyage.prepared[number]
  }
}

const days = z.int().min(1).max(LIMITS.daysInAdvance)

export const prepareVoyage = rule(
  {
    ...whichVoyage,
    days: days.optional().describe('How many days to roll. Left out, all the days to arrival and some spare days.'),
    again: z.boolean().optional().describe('Clears the weather and events first, so that they are rolled again.'),
  },
  (state, command, table) => {
    const voyage = voyageMeant(state, command)
    requireOpen(state, voyage)
    if (command.again) unroll(voyage)
    const roll = (number: number): Weather | null => rollDay(state, voyage, number, table)
    let count = command.days
    if (count === undefined) {
      requireWay(state, voyage, table.rules)
      const toArrival = [...daysAhead(state, plain(voyage), table.rules, roll)].length
      count = toArrival + Math.max(SPARE_DAYS, Math.ceil(toArrival / 4))
    }
    for (let ahead = 1; ahead <= count; ahead++) roll(voyage.days + ahead)
    table.log(say`Rolled the weather and events for ${counted(count, 'day')} of ${voyage}.`)
  },
)

export const unprepareVoyage = rule(whichVoyage, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  unroll(voyage)
  table.log(say`Cleared the prepared weather and events of ${voyage}.`)
})

function eventMeant(state: State, given: string, table: Table): string {
  if (folded(given) === 'none') return 'none'
  return (eventById(state, given, table.rules) ?? pick(eventTable(state, table.rules), given, 'event')).id
}

const total = z.int().min(-1000).max(1000).nullish()

const shipDay = {
  event: reference.nullish().describe('The day\'s event, or "none". Null means that it will be rolled.'),
  hazardTotal: total.describe('The total that the players rolled for the hazard checks. Null clears it.'),
  eventTotal: total.describe("The total that the players rolled for the event's check. Null clears it."),
  groupHazard: z
    .union([GroupHazard, z.literal('none')])
    .nullish()
    .describe(
      'Where hazards are group checks: the day\'s new hazard, as `kind` (`conflict`, `fire`, `fog`, `infestation` or `storm`) and `dc`, or "none". Null means that it will be rolled.',
    ),
  groupResult: oneOf(GROUP_RESULTS).nullish().describe("How the day's group check went at the table. Null clears it."),
  isScene: z.boolean().optional().describe("The day's hazard was played as a crew scene."),
}

/** An event or a total that names no ship is for the voyage's first ship. */
export const setDay = rule(
  {
    ...whichVoyage,
    day: z
      .int()
      .min(1)
      .max(LIMITS.figure)
      .optional()
      .describe('The day of the voyage, counted from 1. Left out, it is the next day.'),
    weather: Weather.partial()
      .nullish()
      .describe(
        'Any parts of the weather. `wind` is `calm`, `low` (very light), `light` or `strong`. `rain` is `none`, `light` or `heavy`. `sky` is `clear`, `overcast` or `fog`. Null means that it will be rolled.',
      ),
    ...shipDay,
    ships: z
      .array(z.strictObject({ ship: reference, ...shipDay }))
      .optional()
      .describe('The event and totals for each ship of a fleet.'),
    ...pinFields,
  },
  (
    state,
    {
      day,
      weather,
      event,
      hazardTotal,
      eventTotal,
      isScene,
      groupHazard,
      groupResult,
      ships = [],
      note,
      encounter,
      ...which
    },
    table,
  ) => {
    const voyage = voyageMeant(state, which)
    requireOpen(state, voyage)
    const number = day ?? voyage.days + 1
    if (number <= voyage.days) refuse(`Day ${number} of ${voyage.name} has been sailed. Undo it to change it.`)
    const plan = planFor(voyage, number)
    if (weather) assignGiven((plan.weather ??= { ...FAIR }), weather)
    else if (weather === null) plan.weather = null
    if (note !== undefined || encounter !== undefined)
      plan.pin = pinFrom(state, {
        note: note ?? plan.pin?.note,
        encounter: encounter === undefined ? plan.pin?.encounterId : encounter,
      })

    const first = { ship: which.ship, event, hazardTotal, eventTotal, isScene, groupHazard, groupResult }
    for (const { ship: named, event, groupHazard, groupResult, ...results } of [first, ...ships]) {
      const ship = named === undefined ? companyOf(state, voyage)[0]! : findShip(state, named)
      const hers = plan.ships[memberIndex(voyage, ship)] ?? refuse(`${ship.name} is not on the voyage ${voyage.name}.`)
      assignGiven(hers, { ...results, event: event && eventMeant(state, event, table) })
      if (groupHazard && groupHazard !== 'none') requireOn(table.rules, 'group-hazards', 'A group check')
      if (groupHazard === null) delete hers.groupHazard
      else if (groupHazard) hers.groupHazard = groupHazard
      if (groupResult === null) delete hers.groupResult
      else if (groupResult) hers.groupResult = groupResult
    }
    table.log(say`Prepared day ${number} of ${voyage}.`)
  },
)

/** A crew scene stands in for the hazard checks of her next day, so that a storm is never played twice. */
export function playNextDayAsScene(state: State, ship: Ship, hpLost: number): void {
  const voyage = findVoyage(state, { ship })
  const plan = planFor(voyage, voyage.days + 1).ships[memberIndex(voyage, ship)]!
  Object.assign(plan, { isScene: true, sceneHp: (plan.sceneHp ?? 0) + hpLost })
}

const STORM_CHOICES = [
  { id: 'checks', label: 'Roll the hazard checks' },
  { id: 'wait', label: 'Stop, to play a crew scene or change the weather' },
] as const

/** Rolls tomorrow's weather unless it is settled, so that the GM has a say before a storm's first die. */
export function waitsForStorm(voyage: Voyage, table: Table): boolean {
  const number = voyage.days + 1
  if (voyage.prepared[number]?.weather || !isOn(table.rules, 'weather')) return false
  const weather = (planFor(voyage, number).weather = rollWeather(table))
  if (!isStorm(weather) || !hasHazards(table.rules)) return false
  const text = `Day ${number} brings a ${stormName(weather)}.`
  return table.ask({ name: 'storm', text, options: STORM_CHOICES }) === 'wait'
}

/** True if only the day's checks are still to be rolled. */
export function isRolled(plan: DayPlan | undefined): boolean {
  return plan !== undefined && plan.ships.every(({ event }) => event !== null)
}

export function isPreparedAhead({ prepared, days }: Voyage): boolean {
  return Object.keys(prepared).some((number) => Number(number) > days)
}

/** A comparison is fair only if both voyages have their weather rolled, or neither does. */
export function arePreparedAlike(one: Voyage, other: Voyage): boolean {
  const hasWeather = ({ prepared, days }: Voyage): boolean =>
    Boolean(prepared[days + 1]?.weather && prepared[days + 2]?.weather)
  return hasWeather(one) === hasWeather(other)
}
