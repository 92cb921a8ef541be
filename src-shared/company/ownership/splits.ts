import * as z from 'zod'
import { reference } from '../../basics/fields'
import { find } from '../../basics/lookup'
import { formatMoney, percentOf, type Copper } from '../../basics/money/money'
import { amount } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { percent, type Holding, type Promised } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { holderOf, accountName, earn, move, ownerCalled, pay } from '../../ships/ledger/accounts'
import { isKnown } from '../../ships/ship/reveal'
import { findShip } from '../../ships/ship/ships'
import { divide, requireOwners, type OwnersPart } from './divide'
import { memo } from './find-due'
import { arePresent, partyName } from './parties'
import { makePromise, openPromises, payPromise } from './promises'
import { byOwner, holdingsFor, holdingsToSplit, sharesByName } from './shares'
import { crewCutOf } from './terms'
import { say } from '../../basics/text/say'

const splitFields = {
  ship: reference,
  amount: amount.describe('The total amount to split.'),
  shares: sharesByName.optional().describe("Owners' names and shares to split by, instead of today's shares."),
  promised: z
    .array(reference)
    .max(200)
    .default([])
    .describe('The owners whose part is left as a promise, and not paid now.'),
  memo: memo.default('').describe('What it is for.'),
}
type Split = z.output<z.ZodObject<typeof splitFields>>

function holdingsIn(state: State, ship: Ship, { shares }: Split, to: string): Holding[] {
  return requireOwners(ship, shares ? holdingsFor(state, ship, shares) : ship.holdings, to)
}

function partOf(state: State, parts: OwnersPart[], given: string): OwnersPart {
  const owner = find(state.owners, given, 'owner')
  return (
    parts.find(({ ownerId }) => ownerId === owner.id) ?? refuse(`${owner.name} is not one of the owners in this split.`)
  )
}

function memoFor({ memo }: Split, part: OwnersPart): string {
  return memo ? `${memo}: ${part.memo}` : part.memo
}

/** Moves each part, to the owners or from them, or leaves it as a promise. */
function settleParts(
  state: State,
  ship: Ship,
  parts: OwnersPart[],
  command: Split,
  category: string,
  table: Table,
): void {
  const promised = new Set(command.promised.map((given) => partOf(state, parts, given)))
  for (const part of parts) {
    const [from, to] = category === 'levy' ? [part.ownerId, ship.id] : [ship.id, part.ownerId]
    const terms = { from, to, category, memo: memoFor(command, part) }
    if (!promised.has(part)) move(state, table, { ...terms, amount: part.amount })
    else if (part.amount > 0) {
      makePromise(state, { ...terms, outsider: '', owed: part.amount })
      table.note(`${accountName(state, part.ownerId)}'s part is left as a promise.`)
    }
  }
}

const ownersWord = (parts: OwnersPart[]): string => (parts.length === 1 ? 'owner' : 'owners')

export const payOut = rule(splitFields, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const parts = divide(state, ship, holdingsIn(state, ship, command, 'pay'), command.amount, table)
  settleParts(state, ship, parts, command, 'payout', table)
  ship.plunder = Math.max(0, ship.plunder - command.amount)
  table.log(say`${ship} paid ${formatMoney(command.amount)} to her ${ownersWord(parts)}.`)
})

export const levy = rule(
  {
    ...splitFields,
    covered: byOwner(reference)
      .default({})
      .describe('Owners whose part another owner pays. `{"Bo": "Ada"}` means that Ada pays for Bo, who then owes her.'),
    asGift: z.boolean().default(false).describe('Whether those parts are paid as a gift, so that nothing is owed.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const holdings = holdingsIn(state, ship, command, 'collect from')
    const liable = command.shares ? holdings : holdingsToSplit(holdings, 'levy')
    if (liable.length === 0) refuse(`Every owner of ${ship.name} is exempt, so there is nobody to collect from.`)
    const parts = divide(state, ship, liable, command.amount, table)
    const own = new Set(parts)
    for (const [given, by] of Object.entries(command.covered)) {
      const part = partOf(state, parts, given)
      const [debtor, friend] = [say`${holderOf(state, part.ownerId)}`, ownerCalled(state, by, isKnown(state, ship))]
      if (friend.id === part.ownerId) refuse(`Name someone other than ${debtor} to pay ${debtor}'s part.`)
      if (!own.delete(part) || command.promised.some((one) => partOf(state, parts, one) === part))
        refuse(`${debtor}'s part can be paid by one other owner or left as a promise, but not both.`)
      const memo = say`${memoFor(command, part)}, for ${debtor}`
      move(state, table, { from: friend.id, to: ship.id, amount: part.amount, category: 'levy', memo })
      table.note(`${friend.name} pays ${debtor}'s part, ${command.asGift ? 'as a gift' : 'as a loan'}.`)
      if (command.asGift || part.amount === 0) continue
      const why = say`Their part of a collection for ${ship}`
      makePromise(state, { from: part.ownerId, to: friend.id, outsider: '', owed: part.amount, memo: why })
    }
    settleParts(state, ship, [...own], command, 'levy', table)
    table.log(say`${ship} collected ${formatMoney(command.amount)} from her ${ownersWord(parts)}.`)
  },
)

/** Pays the percentages that a ship or owner has promised, each of `whole`, as far as `left` goes. Returns the rest. */
function offTheTop(state: State, debtorId: string, whole: Copper, left: Copper, table: Table): Copper {
  const isHers = (one: Promised): boolean => one.from === debtorId && one.percent > 0 && arePresent(state, one)
  for (const { id } of openPromises(state).filter(isHers)) {
    const promise = state.promises[id]!
    const part = Math.min(left, percentOf(whole, promise.percent))
    const isShort = part < percentOf(whole, promise.percent)
    const [debtor, payee] = [partyName(state, promise, 'from'), partyName(state, promise, 'to')]
    table.note(
      `${debtor} promised ${payee} ${figure(promise.percent)}%: ${formatMoney(part)}${isShort ? ', which is all that is left' : ''}.`,
    )
    payPromise(state, promise, part, table)
    if (!promise.isStanding) promise.percent = 0
    left -= part
  }
  return left
}

/** Plunder went into her chest when it was taken, so a split of that same amount must not add it again. */
export function isHerPlunder({ plunder }: Ship, amount: Copper): boolean {
  return plunder > 0 && amount === plunder
}

/** The prize comes into her chest, unless it is there already, and goes out again to the copper. */
export const splitPrize = rule(
  {
    ...splitFields,
    crewCut: percent
      .optional()
      .describe("The crew's cut, in percent. By default it is the ship's own, or the house rule."),
    inChest: z
      .boolean()
      .optional()
      .describe(
        'Whether the money is already in her chest. By default this is true only if the amount equals the plunder that she has not split yet.',
      ),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const holdings = holdingsIn(state, ship, command, 'share a prize')
    if (command.inChest ?? isHerPlunder(ship, command.amount)) {
      table.note('The prize money is in her chest already.')
      ship.plunder = Math.max(0, ship.plunder - command.amount)
    } else earn(ship, table, command.amount, 'prize', command.memo || 'Prize money')
    const rate = command.crewCut ?? crewCutOf(ship, table.rules)
    const cut = percentOf(command.amount, rate)
    if (cut > 0) table.note(`The crew's cut, ${figure(rate)}%: ${formatMoney(cut)}.`)
    pay(ship, table, cut, "crew's cut", `${figure(rate)}% of ${formatMoney(command.amount)}`)
    const left = offTheTop(state, ship.id, command.amount, command.amount - cut, table)
    const parts = divide(state, ship, holdings, left, table)
    settleParts(state, ship, parts, command, 'payout', table)
    const waiting = new Set(command.promised.map((given) => partOf(state, parts, given)))
    for (const part of parts) if (!waiting.has(part)) offTheTop(state, part.ownerId, part.amount, part.amount, table)
    table.log(
      say`${ship} split ${formatMoney(command.amount)} of prize money, ${formatMoney(left)} of it among her owners.`,
    )
  },
)
