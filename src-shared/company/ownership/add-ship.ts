import * as z from 'zod'
import { name, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { balance, price } from '../../basics/money/read-money'
import { rule } from '../../engine/rule'
import { findDesign } from '../../ships/designs/designs'
import { findFleet } from '../../ships/fleets/fleets'
import { chestOf } from '../../ships/ledger/accounts'
import { findModification } from '../../ships/modifications/catalogue'
import { fit, fittingFor } from '../../ships/modifications/fitting'
import { findPort } from '../../ships/ports/ports'
import { pencilFields, takePencil } from '../../ships/ship/pencil'
import { launchShip } from '../../ships/ship/ships'
import { setHoldings, sharesByName } from './shares'
import { say } from '../../basics/text/say'

/** A new ship, or one that the table already has, with her refits, damage, crew and chest as they stand. */
export const addShip = rule(
  {
    name,
    design: reference,
    port: reference.nullish(),
    fleet: reference.nullish(),
    owners: sharesByName.optional(),
    stockOfficers: z.boolean().default(false),
    price: price.optional(),
    modifications: z
      .array(z.strictObject({ mod: reference, weapon: reference.optional() }))
      .max(100)
      .default([]),
    chest: balance.optional(),
    ...pencilFields,
  },
  (state, command, table) => {
    const ship = launchShip(state, command.name, findDesign(state, table.rules, command.design), table.rules)
    const port = command.port ? findPort(state, command.port) : null
    ship.portId = port?.id ?? null
    ship.fleetId = command.fleet ? findFleet(state, command.fleet).id : null
    ship.crew.stockOfficers = command.stockOfficers
    if (command.owners) setHoldings(state, ship, command.owners)
    for (const { mod, weapon } of command.modifications) {
      fit(ship, fittingFor(state, ship, findModification(state, table.rules, mod), weapon), table)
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
        memo: 'Her chest as it stood',
      })
    }
    if (command.price)
      table.book({ from: chest, to: null, amount: command.price, category: 'purchase', memo: say`Bought ${ship}` })
    const paid = command.price ? `, for ${formatMoney(command.price)}` : ''
    const kind = ship.design.name === ship.name ? '' : ` (${ship.design.name})`
    table.log(say`Added ${ship}${kind} ${port ? say`at ${port}` : 'at sea'}${paid}.`)
  },
)
