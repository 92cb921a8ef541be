import { active, freeName, plain, type Named } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { mergeChests } from '../../company/ownership/chests'
import type { Table } from '../../engine/table'
import type { Edit } from '../../records/corrections'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { setHands } from '../../ships/crew/hands'
import { requireUnmanaged } from '../../ships/crew/managed'
import { chestOf } from '../../ships/ledger/accounts'
import { requireAlongside } from '../../ships/ports/ports'
import { refitDamage } from '../../ships/ship/damage'
import { partsOf } from '../../ships/ship/parts'
import { accountHolders } from '../../ships/ship/ships'
import { valueAt } from './shapes'

export function shipsEdited(state: State, edits: readonly Edit[]): Ship[] {
  const ids = new Set(edits.flatMap(({ at: [kind, id] }) => (kind === 'ships' && id ? [id] : [])))
  return [...ids].filter((id) => Object.hasOwn(state.ships, id)).map((id) => state.ships[id]!)
}

const editOf = (edits: readonly Edit[], ship: Ship, field: string): Edit | undefined =>
  edits.find(({ at }) => at.length === 3 && at[1] === ship.id && at[2] === field)

/** Something that comes back may find its name taken. */
function mendNames(state: State, edits: readonly Edit[]): void {
  for (const { at } of edits.filter(({ at }) => at.length === 3 && /^(name|archived)$/.test(at[2]!))) {
    const thing = valueAt(state, at.slice(0, 2)) as Named | undefined
    if (!thing?.name || thing.archived) continue
    const hasAccount = at[0] === 'ships' || at[0] === 'owners'
    const kin = hasAccount ? accountHolders(state) : active(plain(valueAt(state, [at[0]!]) as Record<string, Named>))
    const others = kin.filter(({ id }) => id !== thing.id)
    thing.name = freeName(others, thing.name)
  }
}

/** Her sailors depend on her service, and the fee on her recruiting, so each pair is reversed together. */
function mendService(state: State, ship: Ship, earlier: Ship, edits: readonly Edit[], table: Table): void {
  const service = editOf(edits, ship, 'service')
  if (service && earlier.service !== service.was)
    refuse(
      `${ship.name} is now ${earlier.service === 'laid-up' ? 'out of service' : earlier.service.replace('-', ' ')}. Reverse that first.`,
    )
  if (service) requireUnmanaged(earlier, table.rules)
  if (ship.carrierId && ship.carrierId !== earlier.carrierId && !earlier.archived)
    requireAlongside(state, ship, state.ships[ship.carrierId]!)
  if (editOf(edits, ship, 'management')?.became !== null || !ship.management) return
  if (!ship.management.isRecruiting)
    refuse(`${ship.name} has begun to trade, so her recruiting cannot be reversed. Recall her instead.`)
  ship.management = null
}

/** Nobody comes back aboard who has been deleted, or who is aboard another ship by now. */
function mendBerths(state: State, ship: Ship, earlier: Ship, table: Table): void {
  const has = ({ crew }: Ship, id: string): boolean => crew.berths.some(({ personId }) => personId === id)
  for (const { personId } of plain(ship.crew.berths).filter(({ personId }) => !has(earlier, personId))) {
    const person = state.people[personId]
    const other = Object.values(plain(state.ships)).find((one) => one.id !== ship.id && has(one, personId))
    if (person && !person.archived && !other) continue
    ship.crew.berths = ship.crew.berths.filter((berth) => berth.personId !== personId)
    if (person && other) table.note(`${person.name} stays aboard ${other.name}.`)
  }
}

function requireWhole(state: State, ship: Ship, earlier: Ship): void {
  const parts = new Set(partsOf(ship).map(({ id }) => id))
  const fittings = [...ship.fittings, ...ship.builds.map(({ fitting }) => fitting)]
  const orphan = fittings.find(({ weaponId }) => weaponId !== null && !parts.has(weaponId))
  if (orphan && partsOf(earlier).some(({ id }) => id === orphan.weaponId))
    refuse(`That weapon has since been given ${orphan.name}. Reverse that first.`)
  if (orphan) refuse(`The weapon that had ${orphan.name} has since left ${ship.name}. Reverse that first.`)
  for (const { ownerId } of ship.holdings) {
    const owner = state.owners[ownerId] ?? refuse('That concerns an owner who is not in the campaign.')
    if (owner.archived && !earlier.holdings.some((holding) => holding.ownerId === ownerId))
      refuse(`${owner.name} has been deleted. Restore them first.`)
  }
}

/** A prize that is a one-off ship again needs a new id, because the campaign keeps the record of her under the old one. */
function mendStrangers(state: State, edits: readonly Edit[]): void {
  for (const { at } of edits.filter(({ at }) => at[0] === 'encounters' && at.at(-1) === 'body')) {
    const body = valueAt(state, at) as Combatant['body'] | undefined
    if (body?.kind === 'stranger' && Object.hasOwn(state.ships, body.ship.id)) body.ship.id = newId(state, 'ship')
  }
}

/** A ship that shares a chest again brings what her own has taken in since. */
export function mendChest(state: State, ship: Ship, table: Table): void {
  if (ship.chestId === null) return
  const host = state.ships[ship.chestId]
  if (!host || host.archived || chestOf(host) === ship.id) ship.chestId = null
  else mergeChests(state, ship.id, chestOf(host), table)
}

/** Fields go back one by one, so this holds the rules that tie one field to another. `earlier` is the state before. */
export function mend(state: State, earlier: State, edits: readonly Edit[], table: Table): void {
  mendNames(state, edits)
  mendStrangers(state, edits)
  for (const ship of shipsEdited(state, edits)) {
    const was = earlier.ships[ship.id]!
    requireWhole(state, ship, was)
    mendService(state, ship, was, edits, table)
    mendBerths(state, ship, was, table)
    if (ship.chestId !== was.chestId) mendChest(state, ship, table)
    if (ship.crew.hands !== was.crew.hands) setHands(ship, ship.crew.hands)
    refitDamage(ship)
  }
}
