import { LIMITS } from '../../basics/limits'
import { freeName, plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { clamp } from '../../basics/numbers'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { loanWords } from '../../company/ownership/loans'
import { promiseWords } from '../../company/ownership/promises'
import { addShares, holdingOf, recordDeed } from '../../company/ownership/shares'
import type { Table } from '../../engine/table'
import { TALLIES, type Edit, type ShipTrace, type Trace } from '../../records/corrections'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { stockOf, stow, unstow } from '../../ships/cargo/hold'
import { setHands } from '../../ships/crew/hands'
import { requireUnmanaged } from '../../ships/crew/managed'
import { accountName } from '../../ships/ledger/accounts'
import { refitting } from '../../ships/modifications/fitting'
import { requireAlongside } from '../../ships/ports/ports'
import { damageOn, setDamage } from '../../ships/ship/damage'
import { partsOf } from '../../ships/ship/parts'
import { accountHolders } from '../../ships/ship/ships'
import { componentsOf, setComponents } from '../../ships/weapons/arms'
import { placeOf } from './fields'

/**
 * What could not be taken back at once, as with stores that have since been used. An amendment may supply it again, so
 * it is tried once more at the end, and only then refused.
 */
type Shortfall = () => void

function unswap<Thing>(
  things: Thing[],
  { gained = [], lost = [] }: { gained?: string[]; lost?: Thing[] } = {},
  idOf: (thing: Thing) => string,
): Thing[] {
  const back = new Map(lost.map((thing) => [idOf(thing), thing]))
  const kept = things.flatMap((thing) => {
    const earlier = back.get(idOf(thing))
    back.delete(idOf(thing))
    return earlier ? [earlier] : gained.includes(idOf(thing)) ? [] : [thing]
  })
  return [...kept, ...back.values()]
}

function refitBack(ship: Ship, { fittings, builds, components }: ShipTrace): void {
  if (components) {
    const isAboard = (id: string): boolean => componentsOf(ship).some((part) => part.id === id)
    if (!components.gained.every(isAboard))
      refuse(`A weapon or part that this concerns has since left ${ship.name}. Reverse that first.`)
    const isNew = (id: string | null): boolean =>
      components.gained.includes(id!) && !components.lost.some((part) => part.id === id)
    const later = [...ship.fittings, ...ship.builds.map(({ fitting }) => fitting)].find(
      ({ id, weaponId }) => isNew(weaponId) && !fittings?.gained.includes(id),
    )
    if (later) refuse(`That weapon has since been given ${later.name}. Reverse that first.`)
    setComponents(
      ship,
      unswap(componentsOf(ship), components, ({ id }) => id),
    )
  }
  // Work that was under way then may be finished now.
  const finished = { gained: [...(fittings?.gained ?? []), ...(builds?.gained ?? [])], lost: fittings?.lost ?? [] }
  if (fittings || builds) ship.fittings = unswap(plain(ship.fittings), finished, ({ id }) => id)
  if (builds) ship.builds = unswap(plain(ship.builds), builds, ({ fitting }) => fitting.id)
}

/** Returns the damage that she no longer has to take off. */
function shiftDamage(ship: Ship, partId: string, by: number): number {
  const part = partsOf(ship).find(({ id }) => id === partId)
  if (!part) return 0
  const damage = damageOn(ship, part) - by
  setDamage(ship, part, damage)
  return Math.max(0, -damage)
}

function damageBack(ship: Ship, { damage = {} }: ShipTrace, table: Table): Shortfall[] {
  return Object.entries(damage).flatMap(([partId, by]) => {
    const mended = shiftDamage(ship, partId, by)
    return mended === 0
      ? []
      : () => {
          const left = shiftDamage(ship, partId, mended)
          if (left > 0)
            table.note(`${figure(left)} of that damage has been mended since; the repair stands, with its cost.`)
        }
  })
}

function cargoBack(ship: Ship, { stores = [] }: ShipTrace, table: Table): Shortfall[] {
  return stores.flatMap(({ itemId: id, quantity, cost, ...lot }) => {
    const aboard = stockOf(ship, id)
    const there = Math.min(quantity, aboard)
    const whole = ship.stores.find(({ itemId }) => itemId === id)?.cost ?? 0
    if (quantity < 0) stow(ship, { ...lot, itemId: id, quantity: -quantity, cost: Math.max(0, -cost) })
    else if (there > 0) unstow(ship, { id, name: lot.name }, there, '')
    // The cargo that remains keeps its own cost, with none of the mistaken purchase's.
    if (there > 0 && there < aboard) ship.stores.find(({ itemId }) => itemId === id)!.cost = Math.max(0, whole - cost)
    table.note(`${ship.name}'s ${lot.name}: ${figure(aboard)} to ${figure(stockOf(ship, id))}.`)
    return there === quantity
      ? []
      : () => {
          const short = quantity - there - stockOf(ship, id)
          if (short > 0)
            refuse(
              `${ship.name} has since parted with that ${lot.name}, and would be ${figure(short)} short. Reverse or amend that first.`,
            )
          unstow(ship, { id, name: lot.name }, quantity - there, '')
        }
  })
}

function sharesBack(state: State, ship: Ship, { shares: shifts = [] }: ShipTrace, table: Table): Shortfall[] {
  const heldBy = (ownerId: string): number => holdingOf(ship, ownerId)?.shares ?? 0
  const shortfalls = shifts.flatMap(({ ownerId, shares, oddCoppers }) => {
    const [name, held] = [accountName(state, ownerId), heldBy(ownerId)]
    const there = Math.min(shares, held)
    if (shares < 0 && state.owners[ownerId]!.archived) refuse(`${name} has been deleted. Bring them back first.`)
    if (there !== 0) addShares(ship, ownerId, -there)
    if (there !== 0) table.note(`${name}'s shares in ${ship.name}: ${figure(held)} to ${figure(held - there)}.`)
    const holding = holdingOf(ship, ownerId)
    if (holding) holding.oddCoppers = Math.max(0, holding.oddCoppers - oddCoppers)
    return there === shares
      ? []
      : () => {
          const short = shares - there - heldBy(ownerId)
          if (short > 0)
            refuse(`${name} has since parted with ${counted(short, 'share')} of those. Reverse or amend that first.`)
          addShares(ship, ownerId, there - shares)
        }
  })
  const record = (): void => recordDeed(state, ship, 'A mistake was put right')
  return shifts.some(({ shares }) => shares !== 0) ? [...shortfalls, record] : shortfalls
}

function editWords(state: State, { field, id }: Edit, from: Edit['was'], to: Edit['was']): string {
  if (field.startsWith('promises')) {
    const promise = state.promises[id]!
    return to === 0 ? 'A promise is struck off.' : `${promiseWords(state, promise)}.`
  }
  if (field.startsWith('loans'))
    return `The ${field.slice(6)} of ${loanWords(state, state.loans[id]!)}: ${formatMoney(Number(from))} to ${formatMoney(Number(to))}.`
  if (field === 'recurring.isEnded') return `A recurring payment ${to ? 'ends' : 'runs again'}.`
  const { name } = state.ships[id]!
  if (field === 'ships.archived') return `${name} ${to ? 'leaves' : 'comes back into'} the campaign.`
  if (field === 'ships.service') return `${name} is ${String(to).replace('-', ' ')} again.`
  if (field === 'ships.carrierId') return `${name} is ${to ? 'hoisted in' : 'lowered'}.`
  return field === 'ships.fleetId'
    ? `${name} goes back to the fleet that she had.`
    : `${name}'s ${field.split('.').at(-1)}: ${from} to ${to}.`
}

/** Her hands go with her service, so the one cannot be put back without the other. */
function requireServiceStands(ship: Ship, { became }: Edit, table: Table): void {
  if (ship.service !== became) refuse(`${ship.name} is now ${ship.service.replace('-', ' ')}. Reverse that first.`)
  requireUnmanaged(ship, table.rules)
}

function editBack(state: State, edit: Edit, table: Table): void {
  const { field, id, was, became } = edit
  const [holder, key] =
    placeOf(state, field, id) ?? refuse('That concerns something that is no longer in the campaign.')
  const now = holder[key]!
  const isTally = TALLIES.some((tally) => tally === field)
  let value = isTally ? Number(now) - Number(became) + Number(was) : was
  if (field === 'ships.service') requireServiceStands(state.ships[id]!, edit, table)
  if (!isTally && now !== became) return
  if (field === 'ships.carrierId' && was) requireAlongside(state, state.ships[id]!, state.ships[String(was)]!)
  if (isTally && field.startsWith('ships')) value = clamp(Number(value), 0, LIMITS.figure)
  else if (isTally && Number(value) < 0)
    refuse('Some of that debt has since been paid or struck off. Reverse that first.')
  if (field === 'ships.archived' && !value)
    state.ships[id]!.name = freeName(accountHolders(state), state.ships[id]!.name)
  if (field === 'loans.principal' && was === 0) state.loans[id]!.interest = 0
  if (field === 'ships.crew.hands') setHands(state.ships[id]!, Number(value))
  else holder[key] = value
  table.note(editWords(state, edit, now, value))
}

/** Undoes a trace under the history that has followed it. Call what it returns once any amendment has been made. */
export function takeBack(state: State, { ships = [], edits = [], isPartial }: Trace, table: Table): () => void {
  for (const edit of edits.toReversed()) editBack(state, edit, table)
  const shortfalls = ships.flatMap((trace) => {
    const ship = state.ships[trace.shipId]!
    const hers = { ...table, note: (detail: string) => table.note(`${ship.name}: ${detail}`) }
    const unmet: Shortfall[] = []
    refitting(ship, hers, () => {
      refitBack(ship, trace)
      unmet.push(...damageBack(ship, trace, hers))
    })
    return [...unmet, ...cargoBack(ship, trace, table), ...sharesBack(state, ship, trace, table)]
  })
  if (isPartial) table.note('Anything else that it changed stays as it is.')
  return () => shortfalls.forEach((finish) => finish())
}
