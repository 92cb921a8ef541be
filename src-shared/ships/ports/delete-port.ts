import { plain } from '../../basics/lookup'
import { naming, say, type Words } from '../../basics/text/say'
import { listed } from '../../basics/text/words'
import { archiveRules } from '../../engine/archive'
import type { Port } from '../../records/ports'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { settleFate } from '../ship/damage'

function shipsWhere(state: State, isWanted: (ship: Ship) => boolean): Ship[] {
  return Object.values(plain(state.ships)).flatMap((ship) => (isWanted(ship) ? [state.ships[ship.id]!] : []))
}

function putToSea(state: State, port: Port): Words {
  const ships = shipsWhere(state, ({ portId }) => portId === port.id)
  for (const ship of ships) settleFate(Object.assign(ship, { portId: null, formerPortId: port.id }))
  const wrecks = ships.filter(({ fate, archived }) => fate === 'sinking' && !archived)
  if (wrecks.length === 0) return 'Any ships there are now at sea.'
  const names = naming(listed(wrecks.map(({ name }) => name)), wrecks)
  return say`Any ships there are now at sea. ${names} ${wrecks.length > 1 ? 'are' : 'is'} wrecked and sinking: choose what happens next.`
}

function putBack(state: State, port: Port): void {
  for (const ship of shipsWhere(state, ({ portId, formerPortId }) => portId === null && formerPortId === port.id)) {
    ship.portId = port.id
    delete ship.formerPortId
    settleFate(ship)
  }
}

export const portArchive = archiveRules({
  field: 'port',
  things: (state) => state.ports,
  leaving: putToSea,
  returning: putBack,
})
