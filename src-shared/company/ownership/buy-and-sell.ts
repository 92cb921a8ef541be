import * as z from 'zod'
import { name, positiveCount, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { formatMoney, sum, type Copper } from '../../basics/money/money'
import { amount, price } from '../../basics/money/read-money'
import { split } from '../../basics/money/split'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { changeMasters } from '../../ships/crew/service'
import { accountName, earn, move, pay } from '../../ships/ledger/accounts'
import { portOf, portPrice } from '../../ships/ports/ports'
import { requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { addShip } from './add-ship'
import { handOverPrisoners } from './capture'
import { leaveChest } from './chests'
import { closeHerAffairs, settleChest } from './hand-over'
import { namedHolders, byOwner, holdingsFor, recordDeed } from './shares'
import { say, type Words } from '../../basics/text/say'

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b))

/** In exact proportion, and as near a hundred in all as that allows; or rounded to a number that the GM names. */
export function sharesFor(stakes: readonly Copper[], inAll?: number): number[] {
  const unit = stakes.reduce(divisor)
  const fewest = sum(stakes) / unit
  if (inAll === undefined && fewest <= LIMITS.figure)
    return stakes.map((stake) => (stake / unit) * Math.max(1, Math.floor(100 / fewest)))
  const claims = stakes.map((shares) => ({ shares, oddCoppers: 0 }))
  return split(inAll ?? LIMITS.figure, claims).map((portion) => portion.amount)
}

/** Ends her ownership. The proceeds go into her chest, her debts are paid, and what is left goes by shares. */
function windUp(
  state: State,
  ship: Ship,
  proceeds: [amount: Copper, category: string, memo: Words],
  paysDebts: boolean,
  table: Table,
): string {
  leaveChest(state, ship, table)
  earn(ship, table, ...proceeds)
  closeHerAffairs(state, ship, paysDebts, table)
  const held = settleChest(state, ship, table)
  const hadOwners = ship.holdings.length > 0
  ship.holdings = []
  changeMasters(state, ship, table)
  if (!hadOwners || held === 0) return ''
  return ` Her owners ${held > 0 ? 'shared' : 'paid her debt of'} ${formatMoney(Math.abs(held))}.`
}

export const buyShip = rule(
  {
    ship: reference.optional().describe('A ship that is already in the campaign. Her owners are the sellers.'),
    name: name.optional(),
    design: reference.optional().describe('The design of a new ship.'),
    port: reference.nullish().describe('The port that a new ship is in.'),
    fleet: reference.nullish().describe('The fleet that a new ship joins.'),
    stockOfficers: z.boolean().optional().describe('Whether a new ship has standard (unnamed) officers.'),
    price: price.optional().describe("What she costs. By default it is the port's price."),
    stakes: byOwner(amount).describe(
      'Each buyer\'s name and what they pay, such as `{"Ada": "6,000 gp"}`. A new name adds an owner.',
    ),
    shares: positiveCount
      .optional()
      .describe('The total number of shares. By default the shares are in exact proportion to what each buyer pays.'),
  },
  (state, { ship: known, price: agreed, stakes, shares: inAll, ...built }, table, past) => {
    const buyers = Object.entries(stakes)
    if (buyers.length === 0) refuse('Say what each buyer puts in, as in "stakes": {"Ada": "6,000 gp"}.')
    if (known ? Object.values(built).some((given) => given !== undefined) : !built.name || !built.design)
      refuse('Give either a "ship" that is in the campaign, or the "name" and "design" of a new one.')
    if (!known) addShip.run(state, addShip.fields.parse(built), table, past)
    const ship = findShip(state, known ?? Object.keys(state.ships).at(-1)!)
    requireAfloat(ship)
    const port = portOf(state, ship)
    const listed = (): Copper =>
      ship.design.price ?? refuse(`${ship.design.name} has no list price. Give a price for her.`)
    const cost = agreed ?? (port ? portPrice(port, listed(), table) : listed())
    const sellers = ship.holdings.length > 0 ? windUp(state, ship, [cost, 'sale', say`Sold ${ship}`], true, table) : ''

    const shares = sharesFor(
      buyers.map(([, stake]) => stake),
      inAll,
    )
    const poorest = buyers[shares.indexOf(0)]
    if (poorest)
      refuse(`${poorest[0]}'s ${formatMoney(poorest[1])} is too little to buy one of ${counted(sum(shares), 'share')}.`)
    ship.holdings = holdingsFor(
      state,
      ship,
      Object.fromEntries(buyers.map(([buyer], place) => [buyer, shares[place]!])),
    )
    ship.holdings.forEach(({ ownerId, shares: held }, place) => {
      const [stake, memo] = [buyers[place]![1], `${figure(held)} of ${counted(sum(shares), 'share')}`]
      move(state, table, { from: ownerId, to: ship.id, amount: stake, category: 'stake', memo })
      table.note(`${accountName(state, ownerId)} put in ${formatMoney(stake)}, for ${memo}.`)
    })
    pay(ship, table, cost, 'purchase', say`Bought ${ship}`)
    recordDeed(state, ship, port ? say`Bought at ${port}` : 'Bought', cost, true)
    table.log(say`${namedHolders(state, ship.holdings)} bought ${ship} for ${formatMoney(cost)}.${sellers}`)
  },
)

const parting = {
  ship: reference,
  keep: z.boolean().default(false).describe('Whether she stays in the campaign, with no owners.'),
  payDebts: z
    .boolean()
    .default(true)
    .describe('Whether her loans and promises are paid first. Otherwise they pass to her owners.'),
}

export const sellShip = rule(
  {
    ...parting,
    price: price.describe('What she is sold for.'),
    buyer: name.optional().describe("The buyer's name, for her ownership history."),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const buyer = command.buyer ? ` to ${command.buyer}` : ''
    const prisoners = handOverPrisoners(state, ship)
    const settled = windUp(state, ship, [command.price, 'sale', say`Sold ${ship}${buyer}`], command.payDebts, table)
    recordDeed(state, ship, `Sold${buyer}`, command.price, true)
    ship.archived = !command.keep
    table.log(say`${ship} was sold${buyer} for ${formatMoney(command.price)}.${settled}${prisoners}`)
  },
)

export const loseShip = rule(
  {
    ...parting,
    salvage: price.default(0).describe('The money that comes back, from the wreck or from insurance.'),
    coinLost: z.boolean().default(false).describe('Whether the money in her chest is lost with her.'),
    how: name.optional().describe('How she was lost, for her ownership history.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    leaveChest(state, ship, table)
    if (command.coinLost) pay(ship, table, Math.max(0, table.balance(ship.id)), 'loss', say`Lost with ${ship}`)
    const settled = windUp(
      state,
      ship,
      [command.salvage, 'salvage', say`Recovered for ${ship}`],
      command.payDebts,
      table,
    )
    const how = command.how ? `: ${command.how}` : ''
    recordDeed(state, ship, `Lost${how}`)
    ship.archived = !command.keep
    table.log(say`${ship} was lost${how}.${settled}`)
  },
)
