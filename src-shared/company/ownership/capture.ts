import type * as z from 'zod'
import { oneOf, count, reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted, figure, listed } from '../../basics/text/words'
import { rule, type Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { setHands, takeHands } from '../../ships/crew/hands'
import { changeMasters } from '../../ships/crew/service'
import { afloatAlongside } from '../../ships/ports/ports'
import { requireAfloat } from '../../ships/ship/damage'
import { joinCaptor } from '../../ships/ship/reveal'
import { findShip } from '../../ships/ship/ships'
import { leaveChest } from './chests'
import { closeHerAffairs, settleChest } from './hand-over'
import { namedHolders, holdingsFor, recordDeed } from './shares'
import { Sentence, say, type Words } from '../../basics/text/say'

export const captureFields = {
  hands: count.default(0).describe("How many of the captor's sailors move to the prize."),
  joining: count.default(0).describe('How many of her own sailors join the captors.'),
  prisoners: count
    .optional()
    .describe('How many of her own sailors become prisoners. By default it is all who do not join.'),
  heldOn: oneOf(['prize', 'captor']).default('prize').describe('The ship that holds the prisoners.'),
}

/** Her owners are the captor's, in the same shares, unless `owners` says otherwise. */
export type Capture = z.output<Fields<typeof captureFields>> & { owners?: Record<string, number> | undefined }

function changeCrews(state: State, prize: Ship, captor: Ship, terms: Capture, table: Table): void {
  const { hands, joining, prisoners = Math.max(0, prize.crew.hands - joining) } = terms
  const freed = prize.crew.hands - joining - prisoners
  if (hands > captor.crew.hands)
    refuse(`${captor.name} has ${counted(captor.crew.hands, 'sailor')}, so ${figure(hands)} cannot move to the prize.`)
  if (freed < 0) {
    const fates = `${figure(joining)} to join and ${figure(prisoners)} to be prisoners`
    refuse(`${prize.name} has ${counted(prize.crew.hands, 'sailor')}. That is too few for ${fates}.`)
  }
  takeHands(captor, hands)
  setHands(prize, hands + joining)
  if (hands >= joining) Object.assign(prize.crew, { quality: captor.crew.quality, morale: captor.crew.morale })
  const gaol = terms.heldOn === 'captor' ? captor : prize
  gaol.prisoners += prisoners
  const fates = [
    joining > 0 && `${figure(joining)} joined`,
    prisoners > 0 && `${figure(prisoners)} held aboard ${gaol.name}`,
    freed > 0 && `${figure(freed)} let go`,
  ].filter((fate) => fate !== false)
  const across = `${counted(hands, 'sailor')} moved to the prize, leaving ${captor.name} with ${figure(captor.crew.hands)}.`
  table.note(fates.length > 0 ? `${across} The prize's own sailors: ${listed(fates)}.` : across)
  const officers = prize.crew.berths.splice(0).map(({ personId }) => state.people[personId]!.name)
  if (officers.length > 0) table.note(`${listed(officers)} left the ship.`)
}

/** The captor gets her and the money in her chest; her debts stay with those who lost her. Returns a line for the log. */
export function capture(state: State, prize: Ship, captor: Ship, terms: Capture, table: Table): Sentence {
  if (prize.id === captor.id) refuse(`${prize.name} cannot capture herself.`)
  requireAfloat(prize)
  requireAfloat(captor)
  changeCrews(state, prize, captor, terms, table)
  changeMasters(state, prize, table)
  leaveChest(state, prize, table, 0)
  closeHerAffairs(state, prize, false, table)
  if (table.balance(prize.id) < 0) settleChest(state, prize, table)
  else table.note(`She keeps her chest, which holds ${formatMoney(table.balance(prize.id))}.`)

  const theirs = Object.fromEntries(plain(captor.holdings).map(({ ownerId, shares }) => [ownerId, shares]))
  joinCaptor(state, prize, captor)
  prize.holdings = []
  prize.holdings = holdingsFor(state, prize, terms.owners ?? theirs)
  recordDeed(state, prize, say`Captured by ${captor}`)
  const owners = namedHolders(state, prize.holdings)
  return say`${captor} captured ${prize}${owners.text && say`, who now belongs to ${owners}`}.`
}

/** Her prisoners are not sold with her, if a ship of her owners or fleet is alongside. Returns the end of a line for the log. */
export function handOverPrisoners(state: State, ship: Ship): Words {
  if (ship.prisoners === 0) return ''
  const owners = new Set(ship.holdings.map(({ ownerId }) => ownerId))
  const isHers = ({ fleetId, holdings }: Ship): boolean =>
    (fleetId !== null && fleetId === ship.fleetId) || holdings.some(({ ownerId }) => owners.has(ownerId))
  const captor = afloatAlongside(state, ship).find(isHers)
  const prisoners = counted(ship.prisoners, 'prisoner')
  if (!captor) return ` No other ship of her owners is here, so ${prisoners} went with her.`
  captor.prisoners += ship.prisoners
  ship.prisoners = 0
  return say` ${prisoners} moved to ${captor}.`
}

export const setPrisoners = rule(
  { ship: reference, count: count.describe('The number of prisoners.') },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    ship.prisoners = command.count
    table.log(say`${ship} holds ${command.count > 0 ? counted(command.count, 'prisoner') : 'no prisoners'}.`)
  },
)
