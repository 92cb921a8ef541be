import * as z from 'zod'
import { name, positiveCount, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { find, plain } from '../../basics/lookup'
import { formatMoney, sum, type Copper } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { counted, figure, listed } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Deed, Holding } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { holderOf, accountName, move, ownerCalled } from '../../ships/ledger/accounts'
import { isKnown } from '../../ships/ship/reveal'
import { findShip } from '../../ships/ship/ships'
import { Sentence, say, storedMentions, type Words } from '../../basics/text/say'

const MOST_OWNERS = 200
const TOO_MANY = `A ship can have at most ${MOST_OWNERS} owners.`

/** Owners' names, new or known, with something for each. */
export function byOwner<Value extends z.ZodType>(value: Value): z.ZodRecord<typeof name, Value> {
  return z.record(name, value).refine((owners) => Object.keys(owners).length <= MOST_OWNERS, TOO_MANY)
}

export const sharesByName = byOwner(positiveCount)

export function allShares(holdings: Deed['shares']): number {
  return sum(holdings.map((holding) => holding.shares))
}

export function holdingOf(ship: Ship, ownerId: string): Holding | undefined {
  return ship.holdings.find((holding) => holding.ownerId === ownerId)
}

/** Those that take part in a split of that type: exempt owners are left out when money is collected. */
export function holdingsToSplit(holdings: readonly Holding[], type: string): Holding[] {
  return holdings.filter(({ isExempt }) => type !== 'levy' || !isExempt)
}

/** "Ada (3 shares) and Bo (1 share)" */
export function holdersWords(state: Pick<State, 'ships' | 'owners'>, holdings: Deed['shares']): string {
  return listed(holdings.map(({ ownerId, shares }) => `${accountName(state, ownerId)} (${counted(shares, 'share')})`))
}

export function namedHolders(state: Pick<State, 'ships' | 'owners'>, holdings: Deed['shares']): Sentence {
  return new Sentence(
    holdersWords(state, holdings),
    holdings.map(({ ownerId }) => ownerId),
  )
}

/** Adds a line to her ownership history, once her holdings have changed. */
export function recordDeed(
  state: State,
  ship: Ship,
  text: Words,
  paid: Copper | null = null,
  isWholeShip = false,
): void {
  const shares = ship.holdings.map(({ ownerId, shares }) => ({ ownerId, shares }))
  const number = plain(ship.title).reduce((last, deed) => Math.max(last, deed.number ?? 0), 0) + 1
  ship.title.push({
    number,
    day: state.day,
    text: String(text),
    ...storedMentions(text),
    price: paid,
    isWholeShip,
    shares,
  })
}

/** Those who are her owners already keep their count of odd coppers and their exemption. */
export function holdingsFor(state: State, ship: Ship, shares: Record<string, number>): Holding[] {
  const holdings: Holding[] = []
  for (const [given, held] of Object.entries(shares)) {
    const owner = ownerCalled(state, given, isKnown(state, ship))
    if (holdings.some((holding) => holding.ownerId === owner.id))
      refuse(`${owner.name} is listed twice among ${ship.name}'s owners.`)
    holdings.push({ oddCoppers: 0, isExempt: false, ...holdingOf(ship, owner.id), ownerId: owner.id, shares: held })
  }
  return holdings
}

export function setHoldings(state: State, ship: Ship, shares: Record<string, number>): void {
  ship.holdings = holdingsFor(state, ship, shares)
  recordDeed(state, ship, ship.title.length === 0 ? 'First owners recorded' : 'Her shares were changed')
}

/** Gives shares or, with a negative number, takes them. Whoever is left with none is an owner no longer. */
function addShares(ship: Ship, ownerId: string, shares: number): void {
  const holding = holdingOf(ship, ownerId)
  const held = (holding?.shares ?? 0) + shares
  if (held > LIMITS.figure) refuse(`One owner can hold at most ${figure(LIMITS.figure)} shares.`)
  if (held === 0) ship.holdings = ship.holdings.filter((other) => other.ownerId !== ownerId)
  else if (holding) holding.shares = held
  else if (ship.holdings.push({ ownerId, shares, oddCoppers: 0, isExempt: false }) > MOST_OWNERS) refuse(TOO_MANY)
}

function findHolding(state: State, ship: Ship, reference: string): Holding {
  const owner = find(state.owners, reference, 'owner')
  return holdingOf(ship, owner.id) ?? refuse(`${owner.name} holds no shares in ${ship.name}.`)
}

export const setShares = rule(
  {
    ship: reference,
    owners: sharesByName.describe("Each owner's name and number of shares. A new name adds an owner."),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    setHoldings(state, ship, command.owners)
    const owners = namedHolders(state, ship.holdings)
    table.log(owners.text ? say`${ship} belongs to ${owners}.` : say`${ship} has no owners.`)
  },
)

export const transferShares = rule(
  {
    ship: reference,
    from: reference.describe('The owner who sells or gives the shares.'),
    to: name.describe('Who gets them. A new name adds an owner.'),
    shares: positiveCount.describe('How many shares.'),
    price: price
      .optional()
      .describe('What the buyer pays the seller in total. If it is left out, the shares are a gift.'),
  },
  (state, { shares, price: paid = 0, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const { ownerId: sellerId, shares: held } = findHolding(state, ship, command.from)
    const seller = say`${holderOf(state, sellerId)}`
    const buyer = ownerCalled(state, command.to, isKnown(state, ship))
    if (buyer.id === sellerId) refuse(`${seller} holds those shares already. Name someone else.`)
    if (shares > held) refuse(`${seller} holds ${counted(held, 'share')} in ${ship.name}, not ${figure(shares)}.`)
    addShares(ship, sellerId, -shares)
    addShares(ship, buyer.id, shares)
    const lot = counted(shares, 'share')
    const memo = say`${lot} in ${ship}`
    move(state, table, { from: buyer.id, to: sellerId, amount: paid, category: 'shares', memo })
    const verb = paid > 0 ? 'sold' : 'gave'
    recordDeed(state, ship, say`${seller} ${verb} ${lot} to ${buyer}`, paid || null)
    table.log(say`${seller} ${verb} ${memo} to ${buyer}${paid > 0 ? ` for ${formatMoney(paid)}` : ''}.`)
  },
)

export const exemptOwner = rule(
  { ship: reference, owner: reference, exempt: z.boolean().default(true).describe('Whether the owner is left out.') },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const holding = findHolding(state, ship, command.owner)
    holding.isExempt = command.exempt
    const standing = command.exempt ? 'does not pay' : 'pays a part'
    table.log(say`${holderOf(state, holding.ownerId)} ${standing} when ${ship} collects from her owners.`)
  },
)
