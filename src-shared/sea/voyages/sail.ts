import { reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { rule } from '../../engine/rule'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import type { Rules } from '../../rulebooks/rules'
import { findPort, moveTo, portOf } from '../../ships/ports/ports'
import { findShip } from '../../ships/ship/ships'
import { requireWay } from './outlook'
import { voyageMeant, whichVoyage } from './plan'
import { destinationOf } from './route'
import { LEFT_BEHIND } from './sailing-day'
import { companyOf, memberFor, partCompany, requireOpen, voyageOf } from './voyages'
import { namedPlace, namedShips } from './words'
import { say } from '../../basics/text/say'

/** She gives up her place on any voyage that she has sailed on, so that the chart has one place for her. */
export function leaveEarlierVoyages(state: State, ship: Ship): void {
  for (const { id, stage, members } of Object.values(plain(state.voyages))) {
    const place = members.findIndex(({ shipId, landfalls }) => shipId === ship.id && landfalls === ship.landfalls)
    if (stage !== 'planned' && place >= 0) state.voyages[id]!.members[place]!.left = { at: null }
  }
}

/** Starts the voyage, wherever its ships are. */
export function castOff(state: State, voyage: Voyage): void {
  const ships = companyOf(state, voyage)
  for (const ship of ships) {
    leaveEarlierVoyages(state, ship)
    moveTo(state, ship, null)
  }
  voyage.members = ships.map((ship) => memberFor(state, ship))
  voyage.stage = 'sailing'
}

export function setOut(state: State, voyage: Voyage, rules: Rules): void {
  requireWay(state, voyage, rules)
  const home = voyage.origin.portId === null ? null : state.ports[voyage.origin.portId]!
  for (const ship of companyOf(state, voyage)) {
    const other = voyageOf(state, ship)
    if (other) refuse(`${ship.name} is still on the voyage ${other.name}. End that first, or change its course.`)
    const port = portOf(state, ship)
    if (port?.id !== (home?.archived ? undefined : home?.id))
      refuse(
        `${ship.name} is at ${port?.name ?? 'sea'}, and the voyage starts ${home ? `from ${home.name}` : 'at sea'}. Move her there, or change its start.`,
      )
  }
  castOff(state, voyage)
}

export const startVoyage = rule(whichVoyage, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  if (voyage.stage !== 'planned') refuse(`${voyage.name} has already started.`)
  setOut(state, voyage, table.rules)
  table.file({ voyageId: voyage.id })
  table.log(say`${namedShips(companyOf(state, voyage))} set out for ${namedPlace(state, destinationOf(voyage))}.`)
})

/** After this many days without moving, she counts as stranded. */
export const IDLE_DAYS = 30

/** Only the days after `from` count. It is the voyage's day number when this run began. */
export function isStranded({ days, sailed }: Voyage, from: number): boolean {
  for (let number = days; number > days - IDLE_DAYS; number--)
    if (number <= from || sailed[number]!.miles > 0) return false
  return true
}

export const endVoyage = rule(
  { ...whichVoyage, port: reference.optional().describe('A port to move the ships to. Left out, they stay at sea.') },
  (state, command, table) => {
    const voyage = voyageMeant(state, command)
    requireOpen(state, voyage)
    if (voyage.stage === 'planned') refuse(`${voyage.name} has not started. Delete it instead.`)
    const port = command.port === undefined ? null : findPort(state, command.port)
    const ships = companyOf(state, voyage)
    if (port) for (const ship of ships) moveTo(state, ship, port)
    voyage.stage = 'ended'
    table.file({ voyageId: voyage.id })
    table.log(say`Ended ${voyage}, with ${namedShips(ships)} at ${port ?? 'sea'}.`)
  },
)

/** A fleet waits for a ship that cannot move, until the GM leaves her behind. She stays where she is. */
export const leaveBehind = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const { id } = voyageOf(state, ship) ?? refuse(`${ship.name} is not on a voyage.`)
  const voyage = state.voyages[id]!
  const others = companyOf(state, voyage).filter((other) => other.id !== ship.id)
  if (others.length === 0) refuse(`${ship.name} sails alone. End her voyage instead.`)
  partCompany(state, voyage, ship)
  table.file({ voyageId: id })
  voyage.sailed[voyage.days]?.lines.push({ shipId: ship.id, text: LEFT_BEHIND, tone: 'caution' })
  table.log(say`${namedShips(others)} went on without ${ship}.`)
})

export const noteArrival = rule(whichVoyage, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  voyage.isNoted = true
  table.log(say`Marked the arrival of ${voyage} as seen.`)
})
