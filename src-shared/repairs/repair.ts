import { oneOf, positiveCount, reference } from '../campaign/fields'
import { rule } from '../campaign/rule'
import { pay } from '../ledger/accounts'
import { formatMoney, scaled } from '../money/money'
import { requirePort } from '../ports/ports'
import { requireBook } from '../rulebooks/rules'
import { damagedParts, requireAfloat, restore } from '../ships/damage'
import { findPart, poolOf } from '../ships/parts'
import { findShip } from '../ships/ships'
import { counted, figure } from '../text/words'

export const repair = rule(
  { ship: reference, method: oneOf(['dockyard']), component: reference.optional(), times: positiveCount.optional() },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const { pricePerHp, hpPerHour } = table.rules.repairs.dockyard
    requireBook(table.rules, 'tairos', 'A dockyard repair')
    requireAfloat(ship)
    const port = requirePort(state, ship, 'a dockyard')
    const parts = command.component ? [poolOf(ship, findPart(ship, command.component))] : damagedParts(ship)
    const mostHp = (command.times ?? Infinity) * hpPerHour
    let hp = 0
    let cost = 0
    for (const part of parts) {
      const restored = restore(ship, part, mostHp - hp)
      const price = scaled(restored * pricePerHp, port.priceFactor)
      if (restored > 0) table.note(`${part.name}: ${figure(restored)} HP for ${formatMoney(price)}.`)
      hp += restored
      cost += price
    }
    if (hp === 0) return table.log(`${ship.name} needed no repair.`)
    pay(ship, table, cost, 'repairs', `${figure(hp)} HP at ${port.name}`)
    const hours = counted(Math.ceil(hp / hpPerHour), 'labour hour')
    table.log(
      `The dockyard at ${port.name} restored ${figure(hp)} HP to ${ship.name}, in ${hours}, for ${formatMoney(cost)}.`,
    )
  },
)
