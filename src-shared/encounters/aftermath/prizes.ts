import * as z from 'zod'
import { count, oneOf, reference } from '../../campaign/fields'
import { freeName, plain } from '../../campaign/lookup'
import { refuse } from '../../campaign/refusal'
import { joinHands } from '../../crew/transfer'
import { findFleet } from '../../fleets/fleets'
import { earn, move } from '../../ledger/accounts'
import { formatMoney } from '../../money/money'
import { price } from '../../money/read-money'
import { capture } from '../../ownership/capture'
import { closeHerAffairs } from '../../ownership/hand-over'
import { recordDeed } from '../../ownership/shares'
import { splitPrize } from '../../ownership/splits'
import { roomFor } from '../../ships/cargo'
import { isWrecked, requireAfloat } from '../../ships/damage'
import type { Ship } from '../../ships/schema'
import { accountHolders } from '../../ships/ships'
import { stow, unstow } from '../../stores/hold'
import { figure, listed } from '../../text/words'
import { workingCopy } from '../../time/working-copy'
import { combatant, everyone, findCombatant, heed, nameOf, requireShip, shipOf, type Fight, type Play } from '../fight'
import { encounterRule, runWithin } from '../order-rule'
import type { Combatant } from '../schema'
import { absence, absentObjection, isOurs, isRestrained } from '../standing'

/** She becomes one of the campaign's ships, with her cargo and her chest. */
function adopt(play: Play, one: Combatant): Ship {
  const { state } = play
  const body = plain(one.body)
  if (body.kind !== 'stranger') return requireShip(play, one, 'join the campaign')
  const { id } = body.ship
  // A copy, since she may be frozen, and only what was in the state already is drafted.
  state.ships[id] = { ...workingCopy(body.ship), name: freeName(accountHolders(state), body.ship.name) }
  one.body = { kind: 'ship', shipId: id }
  earn(state.ships[id], play.table, body.chest, 'opening balance', 'Her chest as it stood')
  return state.ships[id]
}

export function isBeaten(fight: Fight, one: Combatant): boolean {
  const ship = shipOf(fight, one)
  return (
    ship !== null && (one.exit === 'struck' || isRestrained(fight, one) || isWrecked(ship) || ship.crew.hands === 0)
  )
}

/** Whoever is lashed to her, or else the first ship of the other side that is still there, one of the campaign's if there is one. */
export function usualCaptor(fight: Fight, one: Combatant): Combatant | undefined {
  const able = everyone(fight).filter(
    (other) => isOurs(other) !== isOurs(one) && shipOf(fight, other) && !absence(fight, other),
  )
  const rank = (other: Combatant): number =>
    Number(other.id === one.boardedById || other.boardedById === one.id) * 4 +
    Number(other.body.kind === 'ship') * 2 +
    Number(other.side === 'party')
  return able.sort((a, b) => rank(b) - rank(a))[0]
}

function victorOver(play: Play, one: Combatant, by: string | undefined): [Combatant, Ship] {
  const ship = requireShip(play, one, 'be taken')
  const victor = by === undefined ? usualCaptor(play, one) : findCombatant(play, by)
  if (!victor || victor.id === one.id) refuse(`Say whom ${ship.name} is taken "by".`)
  if (victor.body.kind !== 'ship')
    refuse(`${nameOf(play, victor)} is not a ship of the campaign, so she can own nothing. Keep her first.`)
  const captor = shipOf(play, victor)!
  if (captor.archived) refuse(`${captor.name} has left the campaign.`)
  requireAfloat(ship)
  requireAfloat(captor)
  heed(play, absentObjection(play, one))
  heed(play, !isBeaten(play, one) && `${ship.name} has not struck, and is not boarded.`)
  return [combatant(play, victor.id), captor]
}

export const prize = encounterRule(
  {
    who: reference,
    by: reference.optional(),
    hands: count.default(0),
    joining: count.default(0),
    prisoners: count.optional(),
    heldOn: oneOf(['prize', 'captor']).default('prize'),
    fleet: reference.nullish(),
  },
  (play, { who, by, fleet, ...terms }) => {
    const one = findCombatant(play, who)
    const [victor, captor] = victorOver(play, one, by)
    const ship = adopt(play, one)
    const [hers, theirs] = [ship.crew.hands, captor.crew.hands]
    const summary = capture(play.state, ship, captor, terms, play.table)
    if (fleet !== undefined) ship.fleetId = fleet === null ? null : findFleet(play.state, fleet).id
    // Hands that changed ships are not hands lost.
    if (one.before) one.before.hands = Math.max(0, one.before.hands + ship.crew.hands - hers)
    if (victor.before) victor.before.hands = Math.max(0, victor.before.hands + captor.crew.hands - theirs)
    Object.assign(one, {
      side: victor.side,
      intent: 'hold',
      exit: null,
      hidden: null,
      boardedById: null,
      yieldsAt: 0,
      yieldsWhenBoarded: false,
      captorId: victor.id,
    })
    for (const { id, boardedById } of everyone(play)) if (boardedById === one.id) combatant(play, id).boardedById = null
    ship.revealed = null
    return summary
  },
)

/** Her price and her chest are her captor's prize money, and her prize crew comes back aboard. */
export const sell = encounterRule(
  { who: reference, price, crewCut: z.number().min(0).max(100).optional() },
  (play, command) => {
    const { state, table } = play
    const one = findCombatant(play, command.who)
    const ship = requireShip(play, one, 'be sold')
    const victor = combatant(play, one.captorId ?? refuse(`${ship.name} is not a prize. Take her first.`))
    const captor = shipOf(play, victor)!
    for (const { name, archived } of [ship, captor]) if (archived) refuse(`${name} has left the campaign.`)
    if (victor.before) victor.before.hands += ship.crew.hands
    if (one.before) one.before.hands = Math.max(0, one.before.hands - ship.crew.hands)
    joinHands(ship, captor, ship.crew.hands)
    for (const berth of plain(ship.crew.berths)) captor.crew.berths.push({ ...berth, roles: [] })
    ship.crew.berths = []
    earn(ship, table, command.price, 'sale', `Sold ${ship.name}`)
    const amount = ship.chestId === null ? Math.max(0, table.balance(ship.id)) : command.price
    const memo = `The prize ${ship.name}`
    move(state, table, { from: ship.id, to: captor.id, amount, category: 'prize', memo })
    ship.holdings = []
    closeHerAffairs(state, ship, false, table)
    recordDeed(state, ship, 'Sold as a prize', command.price, true)
    ship.archived = true
    if (amount === 0 || captor.holdings.length === 0)
      return `${ship.name} was sold, and ${formatMoney(amount)} went into ${captor.name}'s chest.`
    runWithin(play, splitPrize, {
      ship: captor.id,
      amount: formatMoney(amount),
      memo,
      crewCut: command.crewCut,
      inChest: true,
    })
    return `${ship.name} was sold, and ${captor.name} split ${formatMoney(amount)} of prize money.`
  },
)

/** Her coin, and as much of her cargo as there is room for, and she is left to go her way. */
export const plunder = encounterRule({ who: reference, by: reference.optional() }, (play, command) => {
  const one = findCombatant(play, command.who)
  const [, captor] = victorOver(play, one, command.by)
  const { body } = one
  if (body.kind !== 'stranger')
    refuse(`${nameOf(play, one)} is a ship of the campaign. Move her coin and stores from her own pages.`)
  const loot = body.chest > 0 ? [formatMoney(body.chest)] : []
  earn(captor, play.table, body.chest, 'prize', `Plundered from ${body.ship.name}`)
  body.chest = 0
  for (const { itemId, name, lb, quantity } of plain(body.ship.stores)) {
    const taken = Math.floor(Math.min(quantity, roomFor(captor, lb)))
    if (taken < quantity) play.table.note(`There was no room for ${figure(quantity - Math.max(0, taken))} ${name}.`)
    if (taken <= 0) continue
    stow(captor, unstow(body.ship, { id: itemId, name }, taken, 'plunder needs'))
    loot.push(`${figure(taken)} ${name}`)
  }
  return `${captor.name} took ${listed(loot) || 'nothing'} from ${body.ship.name}.`
})

/** For one who will be met again, or the ship that the party was lent. */
export const keep = encounterRule({ who: reference, fleet: reference.optional() }, (play, command) => {
  const one = findCombatant(play, command.who)
  if (one.body.kind === 'ship') refuse(`${nameOf(play, one)} is a ship of the campaign already.`)
  const ship = adopt(play, one)
  if (command.fleet) ship.fleetId = findFleet(play.state, command.fleet).id
  else if (one.side === 'enemy' || one.side === 'neutral') ship.revealed ??= false
  return `${ship.name} is now a ship of the campaign.`
})
