import * as z from 'zod'
import { count, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { capitalised, counted, figure, signed } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import { findShip } from '../ship/ships'
import { setHands } from './hands'
import { dropPrompts, PROMPTS } from './prompts'
import { requireInService } from './transfer'
import { say } from '../../basics/text/say'

interface CrewFigures {
  hands?: number | undefined
  quality?: number | undefined
  morale?: number | undefined
}

/** A score that the GM sets answers any question that was waiting on it. */
export function setCrewFigures(ship: Ship, given: CrewFigures, table: Table): void {
  const { crew } = ship
  if (given.hands !== undefined && given.hands !== crew.hands) {
    if (given.hands > 0) requireInService(ship)
    table.note(`Sailors: ${figure(crew.hands)} to ${figure(given.hands)}.`)
    setHands(ship, given.hands)
  }
  for (const score of ['quality', 'morale'] as const) {
    const value = given[score]
    if (value === undefined) continue
    dropPrompts(ship, (cause) => PROMPTS[cause].score === score)
    if (value === crew[score]) continue
    const { lowest, highest } = table.rules.crew[score]
    if (value < lowest || value > highest)
      refuse(`Crew ${score} must be from ${signed(lowest)} to ${signed(highest)}, not ${signed(value)}.`)
    table.note(`${capitalised(score)}: ${signed(crew[score])} to ${signed(value)}.`)
    crew[score] = value
  }
}

export const setCrew = rule(
  {
    ship: reference,
    count: count.optional().describe('The number of sailors. Named people are not counted in it.'),
    quality: z.int().optional().describe("The crew's base quality, without timed effects."),
    morale: z.int().optional().describe("The crew's morale."),
    passengers: count.optional().describe('The number of passengers.'),
    rowingPassengers: count.optional().describe('How many of the passengers row.'),
    cabins: count.optional().describe('How many of the passengers pay for a cabin, where fares are on.'),
    guests: count.optional().describe('How many of the passengers pay no fare. The rest pay for a hammock.'),
    stockOfficers: z
      .boolean()
      .optional()
      .describe('Whether standard (unnamed) officers fill the roles that nobody holds.'),
  },
  (
    state,
    { count: hands, quality, morale, passengers, rowingPassengers, cabins, guests, stockOfficers, ...command },
    table,
  ) => {
    const ship = findShip(state, command.ship)
    const { crew } = ship
    setCrewFigures(ship, { hands, quality, morale }, table)
    assignGiven(crew, { passengers, rowingPassengers, cabins, guests, stockOfficers })
    if (rowingPassengers !== undefined && rowingPassengers > crew.passengers) {
      refuse(`${ship.name} has ${counted(crew.passengers, 'passenger')}, so ${figure(rowingPassengers)} cannot row.`)
    }
    crew.rowingPassengers = Math.min(crew.rowingPassengers, crew.passengers)
    if ((cabins ?? guests) !== undefined && crew.cabins + crew.guests > crew.passengers)
      refuse(
        `${ship.name} has ${counted(crew.passengers, 'passenger')}, so ${figure(crew.cabins)} cannot be in cabins with ${figure(crew.guests)} travelling free.`,
      )
    crew.cabins = Math.min(crew.cabins, crew.passengers)
    crew.guests = Math.min(crew.guests, crew.passengers - crew.cabins)
    table.log(
      say`${ship} has ${counted(crew.hands, 'sailor')}, with quality ${signed(crew.quality)} and morale ${signed(crew.morale)}.`,
    )
  },
)
