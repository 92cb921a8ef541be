import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { formatMoney, sum } from '../../basics/money/money'
import { profitWords } from '../../basics/money/profit'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { described, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { Attack, BEARS, FACINGS } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { newId } from '../../records/state'
import { catalogueOf, pickOffered } from '../../rulebooks/catalogue'
import { loading } from '../cargo/load'
import { earn, pay } from '../ledger/accounts'
import { allModifications } from '../modifications/catalogue'
import { refitting, requireRoomFor } from '../modifications/fitting'
import { portOf, portPrice, requireAlongside, requirePort } from '../ports/ports'
import { damageOn, requireAfloat } from '../ship/damage'
import { findShip } from '../ship/ships'
import { componentsOf, findWeapon, newWeapon, rowOf, secondHandPrice, setComponents } from './arms'
import { say } from '../../basics/text/say'

const which = { ship: reference, weapon: reference }
const facing = oneOf(FACINGS).describe('The direction in which it fires.')

function unship(ship: Ship, weaponId: string, table: Table): void {
  refitting(ship, table, () =>
    setComponents(
      ship,
      componentsOf(ship).filter(({ id }) => id !== weaponId),
    ),
  )
}

const buyWeapon = rule(
  {
    ...which,
    facing: facing.default('all-round'),
    quantity: z.int().min(1).max(100).default(1).describe('How many.'),
    price: price.optional().describe("The price of one, in place of the port's price."),
    free: z.boolean().optional().describe('Adds it at no charge, even at sea.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const row = pickOffered(catalogueOf(table.rules.weapons), table.rules, command.weapon, 'weapon')
    requireAfloat(ship)
    const port = command.free ? null : requirePort(state, ship, 'buying a weapon')
    const cost = !port
      ? 0
      : command.price === undefined
        ? portPrice(port, row.price * command.quantity, table)
        : command.price * command.quantity
    const each = Math.floor(cost / command.quantity)
    const weapons = Array.from({ length: command.quantity }, () => newWeapon(state, row, command.facing, each))
    loading(ship, table, () => refitting(ship, table, () => setComponents(ship, [...componentsOf(ship), ...weapons])))
    const arms = counted(command.quantity, row.name)
    if (port) pay(ship, table, cost, 'weapons', say`${arms} at ${port}`)
    table.log(
      say`${ship} mounted ${arms}, firing ${BEARS[command.facing]}, ${port ? `for ${formatMoney(cost)}` : 'at no charge'}.`,
    )
  },
)

const mountWeapon = rule({ ...which, facing }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const { part, component } = findWeapon(ship, command.weapon)
  const turned = { ...component, attack: Attack.parse({ ...component.attack, facing: command.facing }) }
  setComponents(
    ship,
    componentsOf(ship).map((other) => (other.id === part.id ? turned : other)),
  )
  table.log(say`${ship}'s ${part.name} now fires ${BEARS[command.facing]}.`)
})

/** The weapon keeps its damage and its own modifications when it moves. */
const moveWeapon = rule(
  { ...which, to: reference.describe('The ship that gets it. Both must be in the same port, or both at sea.') },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const other = findShip(state, command.to)
    const { part, component } = findWeapon(ship, command.weapon)
    requireAlongside(state, ship, other)
    requireAfloat(other)
    const id = newId(state, 'weapon')
    const damage = damageOn(ship, part)
    const fittings = plain(ship.fittings).filter(({ weaponId }) => weaponId === part.id)
    unship(ship, part.id, table)
    loading(other, table, () => {
      setComponents(other, [
        ...componentsOf(other),
        { ...component, id, addedLb: rowOf(component, table.rules)?.lb ?? component.addedLb },
      ])
      for (const fitting of fittings) {
        const modification = allModifications(state, table.rules).find(({ id }) => id === fitting.modificationId)
        if (modification) requireRoomFor(other, modification)
        other.fittings.push({ ...fitting, weaponId: id })
      }
    })
    if (damage > 0) other.damage[id] = damage
    table.log(say`Moved ${part.name} from ${ship} to ${other}.`)
  },
)

const sellWeapon = rule(
  {
    ...which,
    price: price.optional().describe("The price, in place of the port's offer. With a price, she can sell at sea."),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const { part, component } = findWeapon(ship, command.weapon)
    const worth = (): number =>
      secondHandPrice(ship, part, table.rules) ?? refuse(`${part.name} has no list price. Enter a price for it.`)
    const proceeds = command.price ?? portPrice(requirePort(state, ship, 'selling at the market price'), worth(), table)
    const sale = say`${part.name} at ${portOf(state, ship) ?? 'sea'}`
    const refits = ship.fittings.filter(({ weaponId }) => weaponId === part.id)
    const cost = component.paid === null ? null : component.paid + sum(refits.map(({ paid, value }) => paid ?? value))
    const basis = refits.some(({ paid }) => paid === undefined) ? ' at list price' : ''
    unship(ship, part.id, table)
    table.note(
      cost === null
        ? 'It came with the ship.'
        : `It cost her ${formatMoney(cost)}${refits.length > 0 ? `, with its modifications${basis}` : ''}: ${profitWords(proceeds, cost)}.`,
    )
    earn(ship, table, proceeds, 'weapons', say`Sold ${sale}`)
    table.log(
      say`${ship} sold ${sale} for ${formatMoney(proceeds)}${cost === null ? '' : `: ${profitWords(proceeds, cost)}`}.`,
    )
  },
)

const removeWeapon = rule(which, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const { part } = findWeapon(ship, command.weapon)
  unship(ship, part.id, table)
  table.log(say`Removed ${part.name} from ${ship}.`)
})

export const weaponCommands = {
  'weapon.buy': described('Buys weapons and mounts them on a ship.', buyWeapon),
  'weapon.mount': described('Changes the direction in which a weapon fires.', mountWeapon),
  'weapon.move': described('Moves a weapon to another ship, with its damage and its modifications.', moveWeapon),
  'weapon.sell': described('Sells a weapon.', sellWeapon),
  'weapon.remove': described('Removes a weapon. No money is paid for it.', removeWeapon),
}
