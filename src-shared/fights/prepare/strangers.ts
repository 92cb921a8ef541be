import * as z from 'zod'
import { count, name, oneOf, positiveCount, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { plain } from '../../basics/lookup'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { addShip } from '../../company/ownership/add-ship'
import type { Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { FACINGS } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { catalogueOf, pickOffered } from '../../rulebooks/catalogue'
import { findItem } from '../../ships/cargo/catalogue'
import { stow } from '../../ships/cargo/hold'
import { componentsOf, newWeapon, setComponents } from '../../ships/weapons/arms'
import { CALLING_IDS } from '../../shipyard/rolled-ships/callings'
import { rollShips } from '../../shipyard/rolled-ships/roll-ships'
import type { Play } from '../encounters/fight'
import { runWithin } from '../encounters/order-rule'
import { KEG } from '../gunnery/ammunition'

/** Balls that come with each gun, and the powder for them. */
const SHOTS_EACH = 20

export const strangerFields = {
  name: name.optional().describe("Her name. By default it is rolled with `kind`, or else is her design's."),
  design: reference.optional().describe('Her design. Give this, `kind` or both.'),
  kind: oneOf(CALLING_IDS)
    .optional()
    .describe('Rolls a ship of this kind at random, with a name, crew, weapons and cargo.'),
  arms: z
    .array(
      z.strictObject({
        weapon: reference,
        facing: oneOf(FACINGS).default('all-round'),
        count: z.int().min(1).max(LIMITS.componentsInDesign).default(1),
      }),
    )
    .max(50)
    .default([])
    .describe('Weapons to add. Each gun comes with 20 shots. `facing` defaults to `all-round`, and `count` to 1.'),
  stores: z
    .array(z.strictObject({ item: reference, quantity: positiveCount }))
    .max(100)
    .default([])
    .describe('Cargo to add.'),
  hands: count.optional().describe('How many sailors she has.'),
  chest: price.optional().describe('The money in her chest.'),
}
type Wanted = z.output<Fields<typeof strangerFields>>

function load(state: State, ship: Ship, reference: string, quantity: number, table: Table): void {
  const { id, name, lb } = findItem(state, table.rules, reference)
  if (quantity > 0) stow(ship, { itemId: id, name, lb, quantity, cost: 0 })
}

function fitOut(yard: State, ship: Ship, { arms, stores }: Wanted, table: Table): void {
  let powderLb = 0
  for (const { weapon, facing, count: guns } of arms) {
    const row = pickOffered(catalogueOf(table.rules.weapons), table.rules, weapon, 'weapon')
    setComponents(ship, [...componentsOf(ship), ...Array.from({ length: guns }, () => newWeapon(yard, row, facing, 0))])
    if (row.shot) load(yard, ship, row.shot.ball, guns * SHOTS_EACH, table)
    powderLb += (row.shot?.powderLb ?? 0) * guns * SHOTS_EACH
  }
  load(yard, ship, KEG, Math.ceil(powderLb / (table.rules.items[KEG]!.lb || 1)), table)
  for (const { item, quantity } of stores) load(yard, ship, item, quantity, table)
}

/** She is built by the usual commands on an empty state, so that no ship, captain or ledger entry is left in the campaign. */
export function buildStranger(play: Play, wanted: Wanted): { ship: Ship; chest: number } {
  const yard: State = { ...plain(play.state), ships: {}, people: {}, owners: {} }
  let chest = 0
  const table: Table = { ...play.table, book: ({ amount }) => void (chest += amount), log() {}, note() {} }
  const { kind, design } = wanted
  if (kind) runWithin({ state: yard, table }, rollShips, { kind, design })
  else if (design) runWithin({ state: yard, table }, addShip, { name: 'Stranger', design, stockOfficers: true })
  else refuse('Choose a design, or a kind of ship to roll at random.')
  const ship = Object.values(yard.ships)[0]!
  fitOut(yard, ship, wanted, table)
  ship.name = wanted.name ?? (kind ? ship.name : ship.design.name)
  Object.assign(ship.crew, { berths: [], hands: wanted.hands ?? ship.crew.hands })
  play.state.nextId = yard.nextId
  return { ship, chest: wanted.chest ?? chest }
}
