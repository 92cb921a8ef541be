import { counted } from '../../basics/text/words'
import { Combatant } from '../../records/encounters'
import { Port } from '../../records/ports'
import { voyageOf } from '../../sea/voyages/voyages'
import { portOf } from '../../ships/ports/ports'
import { isWrecked } from '../../ships/ship/damage'
import { combatant, everyone, namesOf, shipOf, type Fight } from '../encounters/fight'

/** The port that the encounter took her from; a prize goes where her captor does. Null if she cannot go back. */
function homeOf(fight: Fight, one: Combatant): Port | null {
  const { state } = fight
  const ship = one.body.kind === 'ship' ? shipOf(fight, one) : null
  if (!ship || ship.archived || isWrecked(ship) || one.exit === 'struck' || one.aground === 'stuck') return null
  if (portOf(state, ship) || voyageOf(state, ship)) return null
  const portId = (one.captorId === null ? one : combatant(fight, one.captorId)).fromPortId
  return portOf(state, { ...ship, portId })
}

export function homewardBound(fight: Fight): { one: Combatant; port: Port }[] {
  return everyone(fight).flatMap((one) => {
    const port = homeOf(fight, one)
    return port ? [{ one, port }] : []
  })
}

/** "Gull and Tern to Saltwick"; empty if nobody has a port to go back to. */
export function homewardWords(fight: Fight): string {
  const bound = homewardBound(fight)
  const ports = [...new Set(bound.map(({ port }) => port.name))]
  const boundFor = (name: string): Combatant[] => bound.flatMap(({ one, port }) => (port.name === name ? one : []))
  const who = (ships: Combatant[]): string => (ships.length > 3 ? counted(ships.length, 'ship') : namesOf(fight, ships))
  return ports.map((name) => `${who(boundFor(name))} to ${name}`).join('; ')
}
