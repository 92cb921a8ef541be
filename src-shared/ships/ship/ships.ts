import { active, claimName, find, plain, type Named } from '../../basics/lookup'
import { Crew } from '../../records/crew'
import type { Design } from '../../records/designs'
import { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'

export function findShip(state: State, reference: string): Ship {
  return find(state.ships, reference, 'ship')
}

export function boatsOf(state: Pick<State, 'ships'>, ship: Ship): Ship[] {
  return active(plain(state.ships)).filter(({ carrierId }) => carrierId === ship.id)
}

/** Ships and owners both name accounts in the ledger, so they cannot share a name. */
export function accountHolders(state: State): Named[] {
  return [...active(plain(state.ships)), ...active(plain(state.owners))]
}

export function claimAccountName(state: State, name: string, selfId?: string): string {
  return claimName(accountHolders(state), name, 'ship or owner', selfId)
}

const ShipWithoutDesign = Ship.omit({ design: true })

/** Whole, fully crewed and at sea. The design is shared, not copied: it is never changed in place. */
export function newShip(id: string, name: string, design: Design, rules: Rules): Ship {
  const crew = Crew.parse({
    hands: design.crew ?? 0,
    quality: rules.crew.quality.start,
    morale: rules.crew.morale.start,
  })
  return { ...ShipWithoutDesign.parse({ id, name, crew }), design }
}

export function launchShip(state: State, name: string, design: Design, rules: Rules): Ship {
  const id = newId(state, 'ship')
  state.ships[id] = newShip(id, claimAccountName(state, name), design, rules)
  return state.ships[id]
}
