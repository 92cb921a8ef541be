import * as z from 'zod'
import { reference } from '../../basics/fields'
import { freeName, plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { counted, listed } from '../../basics/text/words'
import { captureFields, capture } from '../../company/ownership/capture'
import { closeHerAffairs } from '../../company/ownership/hand-over'
import { recordDeed } from '../../company/ownership/shares'
import { splitPrize } from '../../company/ownership/splits'
import { workingCopy } from '../../engine/working-copy'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { followCaptor, leaveCaptorsVoyage, withPrizeNews } from '../../sea/voyages/prizes'
import { lotWords } from '../../ships/cargo/catalogue'
import { stow, unstow } from '../../ships/cargo/hold'
import { roomFor } from '../../ships/cargo/load'
import { joinHands } from '../../ships/crew/transfer'
import { findFleet } from '../../ships/fleets/fleets'
import { earn, move } from '../../ships/ledger/accounts'
import { changeFleetOnly } from '../../ships/ship/reveal'
import { accountHolders } from '../../ships/ship/ships'
import { combatant, findCombatant, nameOf, requireShip, shipOf, type Play } from '../encounters/fight'
import { letGo, setBoarders } from '../encounters/lashings'
import { encounterRule, runWithin } from '../encounters/order-rule'
import { isOurs } from '../encounters/standing'
import { movingHands } from './reckoning'
import { victorOver } from './victors'
import { say, type Words } from '../../basics/text/say'

/** She becomes one of the campaign's ships, with her cargo and her chest. */
function adopt(play: Play, one: Combatant): Ship {
  const { state } = play
  const body = plain(one.body)
  if (body.kind !== 'stranger') return requireShip(play, one, 'join the campaign')
  const { id } = body.ship
  // A copy, since she may be frozen, and only what was in the state already is drafted.
  state.ships[id] = { ...workingCopy(body.ship), name: freeName(accountHolders(state), body.ship.name) }
  one.body = { kind: 'ship', shipId: id }
  // She has no fleet yet to say whether the players know her.
  if (!isOurs(one)) state.ships[id].revealed ??= false
  earn(state.ships[id], play.table, body.chest, 'opening balance', 'Opening balance')
  return state.ships[id]
}

export const prize = encounterRule(
  {
    who: reference.describe('The ship to take.'),
    by: reference
      .optional()
      .describe(
        'The captor, a ship of the campaign. By default it is the ship lashed to her, or else the first ship of the other side.',
      ),
    ...captureFields,
    fleet: reference.nullish().describe("The fleet that she joins, or null for none. By default it is her captor's."),
  },
  (play, { who, by, fleet, ...terms }) => {
    const one = findCombatant(play, who)
    const [victor, captor] = victorOver(play, one, by)
    const ship = adopt(play, one)
    const summary = movingHands(play, [one, victor], () => capture(play.state, ship, captor, terms, play.table))
    if (fleet !== undefined) changeFleetOnly(play.state, ship, fleet === null ? null : findFleet(play.state, fleet).id)
    Object.assign(one, {
      side: victor.side,
      intent: 'hold',
      exit: null,
      hidden: null,
      yieldsAt: 0,
      yieldsWhenBoarded: false,
      captorId: victor.id,
    })
    setBoarders(one, [])
    letGo(play, one)
    return withPrizeNews(summary, followCaptor(play.state, ship, captor, play.rules))
  },
)

/** Prisoners and passengers are not sold with her. Returns the end of a line for the log. */
function passToCaptor(prize: Ship, captor: Ship): Words {
  const { prisoners, crew } = prize
  const people = [
    ...(prisoners > 0 ? [counted(prisoners, 'prisoner')] : []),
    ...(crew.passengers > 0 ? [counted(crew.passengers, 'passenger')] : []),
  ]
  captor.prisoners += prisoners
  captor.crew.passengers += crew.passengers
  prize.prisoners = crew.passengers = crew.rowingPassengers = 0
  return people.length > 0 ? say` ${listed(people)} moved to ${captor}.` : ''
}

/** Her price and her chest are her captor's prize money, and her prize crew comes back aboard. */
export const sell = encounterRule(
  {
    who: reference.describe('The prize to sell.'),
    price: price.describe('Her price, with her cargo.'),
    crewCut: z
      .number()
      .min(0)
      .max(100)
      .optional()
      .describe("The crew's cut, in percent. By default it is the usual cut."),
  },
  (play, command) => {
    const { state, table } = play
    const one = findCombatant(play, command.who)
    const ship = requireShip(play, one, 'be sold')
    const victor = combatant(play, one.captorId ?? refuse(`${ship.name} is not a prize. Take her as a prize first.`))
    const captor = shipOf(play, victor)!
    for (const { name, archived } of [ship, captor]) if (archived) refuse(`${name} has left the campaign.`)
    movingHands(play, [one, victor], () => joinHands(ship, captor, ship.crew.hands))
    for (const berth of plain(ship.crew.berths)) captor.crew.berths.push({ ...berth, roles: [] })
    ship.crew.berths = []
    const passed = passToCaptor(ship, captor)
    leaveCaptorsVoyage(state, ship, captor)
    earn(ship, table, command.price, 'sale', say`Sold ${ship}`)
    const amount = ship.chestId === null ? Math.max(0, table.balance(ship.id)) : command.price
    const memo = say`The prize ${ship}`
    move(state, table, { from: ship.id, to: captor.id, amount, category: 'prize', memo })
    ship.holdings = []
    closeHerAffairs(state, ship, false, table)
    recordDeed(state, ship, 'Sold as a prize', command.price, true)
    ship.archived = true
    one.sequels.push(`She was sold for ${formatMoney(command.price)}.`)
    if (amount === 0 || captor.holdings.length === 0)
      return say`${ship} was sold, and ${formatMoney(amount)} went into ${captor}'s chest.${passed}`
    // This is not the plunder that she has yet to split.
    const { plunder } = captor
    runWithin(play, splitPrize, {
      ship: captor.id,
      amount: formatMoney(amount),
      memo: String(memo),
      crewCut: command.crewCut,
      inChest: true,
    })
    captor.plunder = plunder
    return say`${ship} was sold, and ${captor} split ${formatMoney(amount)} of prize money.${passed}`
  },
)

/** Takes her money and as much of her cargo as fits, and leaves her free. */
export const plunder = encounterRule(
  {
    who: reference.describe('The ship to plunder.'),
    by: reference.optional().describe('The ship that plunders her. The default is the same as for `encounter.prize`.'),
  },
  (play, command) => {
    const one = findCombatant(play, command.who)
    const [, captor] = victorOver(play, one, command.by)
    const { body } = one
    if (body.kind !== 'stranger')
      refuse(`${nameOf(play, one)} is a ship of the campaign. Move her money and cargo on her own screen.`)
    const loot = body.chest > 0 ? [formatMoney(body.chest)] : []
    earn(captor, play.table, body.chest, 'prize', `Plundered from ${body.ship.name}`)
    captor.plunder += body.chest
    body.chest = 0
    for (const lot of plain(body.ship.stores)) {
      const { itemId, name, lb, quantity } = lot
      const taken = Math.floor(Math.min(quantity, roomFor(captor, lb)))
      if (taken < quantity) play.table.note(`There was no room for ${lotWords(lot, quantity - Math.max(0, taken))}.`)
      if (taken <= 0) continue
      stow(captor, unstow(body.ship, { id: itemId, name }, taken, 'plunder needs'))
      loot.push(lotWords(lot, taken))
    }
    if (loot.length > 0) one.sequels.push(`${captor.name} plundered ${listed(loot)}.`)
    return `${captor.name} took ${listed(loot) || 'nothing'} from ${body.ship.name}.`
  },
)

/** This is for a ship that the party will meet again, or one that they were lent. */
export const keep = encounterRule(
  {
    who: reference.describe('The one-off ship to keep.'),
    fleet: reference.optional().describe('The fleet that she joins.'),
  },
  (play, command) => {
    const one = findCombatant(play, command.who)
    if (one.body.kind === 'ship') refuse(`${nameOf(play, one)} is a ship of the campaign already.`)
    const { revealed } = requireShip(play, one, 'join the campaign')
    const ship = adopt(play, one)
    if (command.fleet) Object.assign(ship, { fleetId: findFleet(play.state, command.fleet).id, revealed })
    return `${ship.name} is now a ship of the campaign.`
  },
)
