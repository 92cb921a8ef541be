import { cached } from '../../basics/cache'
import { reference } from '../../basics/fields'
import { groupedBy } from '../../basics/grouped'
import { plain } from '../../basics/lookup'
import { formatMoney, type Copper } from '../../basics/money/money'
import { balance } from '../../basics/money/read-money'
import { split } from '../../basics/money/split'
import { refuse } from '../../basics/refusal'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { findShip } from '../../ships/ship/ships'
import { say, type Words } from '../../basics/text/say'

/** Cached, or valuing a fleet would search all of it for each ship. */
const byChest = cached((ships: State['ships']) => groupedBy(Object.values(ships), chestOf), {
  isFixed: Object.isFrozen,
})

/** Every ship that draws on her chest, herself among them, even if she is deleted. */
export function chestMates(state: Pick<State, 'ships'>, ship: Ship): Ship[] {
  const chests = byChest(plain(state.ships))
  const mates = (chests.get(chestOf(ship)) ?? []).filter((other) => other.id === ship.id || !other.archived)
  return mates.some(({ id }) => id === ship.id) ? mates : [...mates, ship]
}

/** Ships that share a chest count an equal part of it each. */
export function partOfChest(state: Pick<State, 'ships'>, ship: Ship, inChest: Copper): Copper {
  const mates = chestMates(state, ship)
  const parts = split(
    inChest,
    mates.map(() => ({ shares: 1, oddCoppers: 0 })),
  )
  return parts[mates.findIndex(({ id }) => id === ship.id)]!.amount
}

/** Moves coin, or with a negative amount a debt, from one chest to another. */
function carry(from: string, to: string, amount: Copper, memo: Words, table: Table): void {
  const ends = amount < 0 ? { from: to, to: from } : { from, to }
  table.book({ ...ends, amount: Math.abs(amount), category: 'transfer', memo })
}

/** She has a chest of her own afterwards, holding `taken`. If the shared one was hers, it passes to another ship. */
export function leaveChest(state: State, ship: Ship, table: Table, taken?: Copper): void {
  const chest = chestOf(ship)
  const heir = chestMates(state, ship).find(({ id }) => id !== ship.id)
  if (chest === ship.id && !heir) return
  const whole = table.balance(chest)
  const part = taken ?? partOfChest(state, ship, whole)
  const memo = say`${ship} left the shared chest`
  table.note(`${memo} with ${formatMoney(part)} of its ${formatMoney(whole)}.`)
  ship.chestId = null
  if (chest !== ship.id) return carry(chest, ship.id, part, memo, table)
  repoint(state, chest, heir!.id)
  carry(chest, heir!.id, whole - part, memo, table)
}

function repoint(state: State, from: string, to: string): void {
  for (const { id, chestId } of Object.values(plain(state.ships)))
    if (chestId === from) state.ships[id]!.chestId = id === to ? null : to
}

/** All the ships that draw on one chest draw on the other instead, and bring what is in it. Returns that. */
export function mergeChests(state: State, from: string, to: string, table: Table): Copper {
  const [holder, brought] = [state.ships[from]!, table.balance(from)]
  carry(from, to, brought, say`${holder} joined the shared chest`, table)
  repoint(state, from, to)
  holder.chestId = to
  return brought
}

export const shareChest = rule(
  { ship: reference, with: reference.describe('The ship whose chest she will share.') },
  (state, command, table) => {
    const [ship, host] = [findShip(state, command.ship), findShip(state, command.with)]
    if (ship.id === host.id) refuse(`Choose another ship for ${ship.name} to share a chest with.`)
    if (chestOf(ship) === chestOf(host)) refuse(`${ship.name} and ${host.name} share a chest already.`)
    leaveChest(state, ship, table)
    const brought = mergeChests(state, ship.id, chestOf(host), table)
    table.log(say`${ship} shares ${host}'s chest, and brought ${formatMoney(brought)} to it.`)
  },
)

export const ownChest = rule(
  {
    ship: reference,
    take: balance
      .optional()
      .describe('The money that she takes with her. By default it is an equal part of the chest.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    if (ship.chestId === null && chestMates(state, ship).length === 1)
      refuse(`${ship.name} already has a chest of her own.`)
    leaveChest(state, ship, table, command.take)
    table.log(say`${ship} has a chest of her own, with ${formatMoney(table.balance(ship.id))} in it.`)
  },
)
