import * as z from 'zod'
import { name, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { balance, price } from '../../basics/money/read-money'
import { rule } from '../../engine/rule'
import { findDesign } from '../../ships/designs/designs'
import { findFleet } from '../../ships/fleets/fleets'
import { chestOf } from '../../ships/ledger/accounts'
import { findModification } from '../../ships/modifications/catalogue'
import { choiceFields, fit, fittingFor } from '../../ships/modifications/fitting'
import { findPort } from '../../ships/ports/ports'
import { pencilFields, takePencil } from '../../ships/ship/pencil'
import { launchShip } from '../../ships/ship/ships'
import { setHoldings, sharesByName } from './shares'
import { say } from '../../basics/text/say'

export const addShip = rule(
  {
    name,
    design: reference.describe('The design that she is built to.'),
    port: reference.nullish().describe('The port that she is in. If it is left out, she is at sea.'),
    fleet: reference.nullish().describe('The fleet that she joins.'),
    owners: sharesByName.optional().describe("Each owner's name and number of shares. A new name adds an owner."),
    stockOfficers: z
      .boolean()
      .default(false)
      .describe('Whether standard (unnamed) officers fill the roles that nobody holds.'),
    price: price.optional().describe('What she cost. It is paid from her chest.'),
    modifications: z
      .array(z.strictObject({ mod: reference, ...choiceFields }))
      .max(100)
      .default([])
      .describe('The modifications that she already has, at no cost. `weapon` names the weapon that one is fitted to.'),
    chest: balance.optional().describe('The money that her chest starts with. A negative amount is a debt.'),
    ...pencilFields,
  },
  (state, command, table) => {
    const ship = launchShip(state, command.name, findDesign(state, table.rules, command.design), table.rules)
    const port = command.port ? findPort(state, command.port) : null
    ship.portId = port?.id ?? null
    ship.fleetId = command.fleet ? findFleet(state, command.fleet).id : null
    ship.crew.stockOfficers = command.stockOfficers
    if (command.owners) setHoldings(state, ship, command.owners)
    for (const { mod, ...choices } of command.modifications) {
      fit(ship, fittingFor(state, ship, findModification(state, table.rules, mod), choices), table)
    }
    takePencil(ship, command, table)

    const chest = chestOf(ship)
    if (command.chest) {
      const [from, to] = command.chest > 0 ? [null, chest] : [chest, null]
      table.book({
        from,
        to,
        amount: Math.abs(command.chest),
        category: 'opening balance',
        memo: 'Starting money in her chest',
      })
    }
    if (command.price)
      table.book({ from: chest, to: null, amount: command.price, category: 'purchase', memo: say`Bought ${ship}` })
    const paid = command.price ? `, for ${formatMoney(command.price)}` : ''
    const kind = ship.design.name === ship.name ? '' : ` (${ship.design.name})`
    table.log(say`Added ${ship}${kind} ${port ? say`at ${port}` : 'at sea'}${paid}.`)
  },
)
