import { match } from '../../basics/lookup'
import { holdingsToSplit } from '../../company/ownership/shares'
import type { Trace } from '../../records/corrections'
import type { State } from '../../records/state'
import { accountHolders, findShip } from '../../ships/ship/ships'
import type { Sent } from './mistake'
import type { Act } from './trace'

const SPLITS = ['payout', 'levy', 'prize.split'] as const

/** The commands that can be amended. The window has a form for each. */
export const AMENDABLE = [
  ...(['mod.install', 'repair', 'ship.damage', 'ship.heal', 'weapon.buy', 'weapon.sell'] as const),
  ...(['store.buy', 'store.sell', 'store.remove', 'store.move'] as const),
  ...(['shares.transfer', 'ship.sell', 'promise.settle', 'loan.repay'] as const),
  ...SPLITS,
] as const

export const isAmendable = (type: string): boolean => AMENDABLE.some((one) => one === type)

export type Rolled = Record<string, number[]>

/** Past this many, as in a long repair, an amendment rolls afresh. */
const MOST_ROLLS = 200

/** A command as it would have to be given again after any renaming or sale of shares, and with the same dice. */
export function pinned({ type, input, before, after }: Act, rolled: Rolled): Trace {
  const command: Sent = JSON.parse(JSON.stringify({ ...input, type, rolls: undefined }))
  // A ship that was sold is no longer among the holders afterwards, and a buyer may be new.
  const holders = accountHolders({ ...before, owners: after.owners })
  for (const key of ['ship', 'from', 'to'])
    if (typeof command[key] === 'string') command[key] = match(holders, command[key])?.id ?? command[key]
  const rolls = Object.values(rolled).flat().length
  if (rolls > 0 && rolls <= MOST_ROLLS) command.rolls = rolled
  const { holdings = [], portId = null, damage } = before.ships[String(command.ship)] ?? {}
  if (SPLITS.some((split) => split === type)) {
    const counted = holdingsToSplit(holdings, type)
    command.shares ??= Object.fromEntries(counted.map(({ ownerId, shares }) => [ownerId, shares]))
  }
  return { command, ...(portId !== null && { portId }), ...(type === 'repair' && { damage }) }
}

type Changes = Record<string, unknown>

/** What belonged to the wrong ship, method, modification or price does not carry over to the right one. */
function staleFields(state: State, command: Sent, changes: Changes): string[] {
  const differs = (key: string): boolean => changes[key] !== undefined && changes[key] !== command[key]
  const isOtherShip = typeof changes.ship === 'string' && findShip(state, changes.ship).id !== command.ship
  return [
    ...(isOtherShip ? ['by', 'promised', 'covered', ...(typeof command.shares === 'object' ? ['shares'] : [])] : []),
    ...(differs('method') ? ['rolls', 'by'] : []),
    ...(differs('mod') ? ['price', 'paid'] : []),
    ...(differs('price') ? ['paid'] : []),
  ]
}

/** The command as it should have been. Null takes a field away. */
export function amended(state: State, command: Sent, changes: Changes): Sent {
  const stale = staleFields(state, command, changes)
  const kept = Object.fromEntries(Object.entries(command).filter(([key]) => !stale.includes(key)))
  const fields = Object.entries({ ...kept, ...changes }).filter(([, value]) => value !== null)
  return { ...Object.fromEntries(fields), type: command.type }
}

/** A form does not show these, so they stay unless it sets them. */
const ANSWERS = ['rolls', 'choices', 'overrule', 'insist']

/** The changes that turn a command into the one that a form now holds. */
export function changesTo(command: Sent, form: object): Changes {
  const cleared = Object.keys(command).filter((key) => !ANSWERS.includes(key))
  const fields = [...cleared.map((key) => [key, null] as const), ...Object.entries(form)]
  return Object.fromEntries(fields.filter(([key]) => key !== 'type').map(([key, value]) => [key, value ?? null]))
}
