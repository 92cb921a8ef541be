import * as z from 'zod'
import { reference } from '../campaign/fields'
import { namer } from '../campaign/lookup'
import { rule } from '../campaign/rule'
import { newId } from '../campaign/state'
import { findFleet } from '../fleets/fleets'
import { accountHolders, newShip } from '../ships/ships'
import { counted, listed } from '../text/words'
import { allDesigns, keepDesign } from './designs'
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
    // Listed once: reading them from the draft for each ship would copy every ship before her.
    const shipName = namer(accountHolders(state))
    const designName = namer(allDesigns(state, table.rules))
    const names = command.designs.map((given) => {
      const design = { ...given, name: designName(given.name) }
      keepDesign(state, design)
      const ship = newShip(newId(state, 'ship'), shipName(given.name), design, table.rules)
      ship.fleetId = fleetId
      ship.crew.stockOfficers = command.stockOfficers
      state.ships[ship.id] = ship
      table.note(`${ship.name}, of the design ${design.name}.`)
      return ship.name
    })
    table.log(`Imported ${names.length <= 3 ? listed(names) : counted(names.length, 'ship')}.`)
  },
)
