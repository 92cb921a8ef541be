import * as z from 'zod'
import { reference } from '../campaign/fields'
import { freeName } from '../campaign/lookup'
import { rule } from '../campaign/rule'
import { findFleet } from '../fleets/fleets'
import { accountHolders, launchShip } from '../ships/ships'
import { counted, listed } from '../text/words'
import { keepDesign } from './designs'
import { Design } from './schema'

export const MOST_IMPORTED = 1000

/** Each design is kept, and gives one fully crewed ship. A whole file is one step to undo. */
export const importShips = rule(
  {
    designs: z.array(Design).min(1).max(MOST_IMPORTED),
    fleet: reference.nullish(),
    stockOfficers: z.boolean().default(false),
  },
  (state, command, table) => {
    const fleetId = command.fleet ? findFleet(state, command.fleet).id : null
    const names = command.designs.map((design) => {
      const ship = launchShip(
        state,
        freeName(accountHolders(state), design.name),
        keepDesign(state, table.rules, design),
        table.rules,
      )
      ship.fleetId = fleetId
      ship.crew.stockOfficers = command.stockOfficers
      table.note(`${ship.name}, of the design ${ship.design.name}.`)
      return ship.name
    })
    table.log(`Imported ${names.length <= 3 ? listed(names) : counted(names.length, 'ship')}.`)
  },
)
