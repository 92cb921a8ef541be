import * as z from 'zod'
import { reference } from '../../basics/fields'
import { namer } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { listed } from '../../basics/text/words'
import { changeHouseRule } from '../../engine/house-rule-commands'
import { keepPack } from '../../engine/keep-pack'
import { described, rule } from '../../engine/rule'
import { turnBook } from '../../engine/rulebook-commands'
import type { Table } from '../../engine/table'
import { Design } from '../../records/designs'
import { newId, type State } from '../../records/state'
import { BOOKS, FIRST_BOOKS } from '../../rulebooks/books'
import { requireInOrder } from '../../rulebooks/house-rules/order'
import { allSettings } from '../../rulebooks/house-rules/settings'
import { findFleet } from '../../ships/fleets/fleets'
import { earn } from '../../ships/ledger/accounts'
import { accountHolders } from '../../ships/ship/ships'
import { Arrival, Extra, MOST_IMPORTED, type HouseRules } from './arrivals'
import { arrive } from './arrive'
import { tally } from './found'
import { receiver, type Received, type Receiver } from './receiver'
import { ruleChanges } from './share/rule-changes'

/** Each rule is changed as if the GM had set it by hand. Rules that the set does not name stay as they are. */
function adopt(state: State, { booksOff, choices, changes }: HouseRules, table: Table): void {
  const noting = { ...table, log: table.note }
  for (const { label, to } of ruleChanges(state, { kind: 'rules', booksOff, choices, changes: {} }))
    table.note(`Turned ${label} ${to}.`)
  for (const book of FIRST_BOOKS) turnBook(state, BOOKS[book], !booksOff.includes(book))
  Object.assign(state.ruleChoices, choices)
  const prices = new Set(allSettings().flatMap(({ kind, path }) => (kind === 'money' ? [path] : [])))
  const changed = Object.entries(changes).map(([path, given]) => {
    const value = prices.has(path) && typeof given === 'number' ? formatMoney(given) : given
    return changeHouseRule(state, path, value, noting)
  })
  // Only now, because the two ends of a range arrive one at a time.
  for (const path of changed) requireInOrder(state, path)
}

function receive(extra: Exclude<Extra, { kind: 'rules' | 'pack' }>, take: Receiver): Received {
  if (extra.kind === 'design') return take.design(extra.design)
  if (extra.kind === 'creature') return take.creature(extra.creature)
  return extra.kind === 'item' ? take.item(extra.item) : take.modification(extra.modification)
}

/** All that the GM picked from one file, as one step to undo. */
const importRule = rule(
  {
    designs: z
      .array(Design)
      .max(MOST_IMPORTED)
      .default([])
      .describe('Designs to add. Each also gives one new ship of that design.'),
    ships: z
      .array(Arrival)
      .max(MOST_IMPORTED)
      .default([])
      .describe('Ships to add, as in the "ships" list of a shared file.'),
    extras: z
      .array(Extra)
      .max(2 * MOST_IMPORTED)
      .default([])
      .describe(
        'Designs, modifications, items, creatures, house rules and packs to add, as in the "extras" list of a shared file.',
      ),
    fleet: reference.nullish().describe('The fleet that the new ships join. Without it, they are in no fleet.'),
    stockOfficers: z
      .boolean()
      .default(false)
      .describe('Whether the new ships have a standard (unnamed) officer in every role.'),
  },
  (state, { extras, fleet, stockOfficers, ...command }, table) => {
    const ships = [...command.designs.map((design) => Arrival.parse({ design })), ...command.ships]
    if (ships.length + extras.length === 0) refuse('There is nothing to import.')
    const fleetId = fleet ? findFleet(state, fleet).id : null
    const shipName = namer(accountHolders(state))
    const take = receiver(state, table.rules)
    const quay = { ...take, newId: (kind: string) => newId(state, kind) }

    for (const extra of extras) {
      if (extra.kind === 'rules') adopt(state, extra, table)
      else if (extra.kind === 'pack') table.note(keepPack(state, extra.pack))
      else {
        const { name, isNew } = receive(extra, take)
        table.note(isNew ? `Added the ${extra.kind} ${name}.` : `The ${extra.kind} ${name} was already here.`)
      }
    }
    const names = ships.map((arrival) => {
      const design = arrival.name ? arrival.design : { ...arrival.design, name: take.design(arrival.design).name }
      const ship = arrive(arrival, shipName(arrival.name ?? arrival.design.name), design, table.rules, quay)
      ship.fleetId = fleetId
      ship.crew.stockOfficers = stockOfficers
      state.ships[ship.id] = ship
      earn(ship, table, arrival.coin, 'opening balance', 'Coin aboard when imported')
      table.note(`Added ${ship.name} (design: ${design.name}).`)
      return ship.name
    })
    const isFew = extras.length === 0 && names.length <= 3
    const things = [...ships.map(() => ({ kind: 'ship' as const })), ...extras]
    table.log(`Imported ${isFew ? listed(names) : tally(things)}.`)
  },
)

export const importShips = described(
  'Imports ships, designs, modifications, items, creatures, house rules and packs as one change. The ships start at sea.',
  importRule,
)
