import * as z from 'zod'
import { count, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { match } from '../../basics/lookup'
import { balance } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { rule, type Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { findItem } from '../cargo/catalogue'
import { stockOf, stow, unstow } from '../cargo/hold'
import { promptGm } from '../crew/prompts'
import { lastingQuality } from '../crew/quality'
import { setCrewFigures } from '../crew/set-crew'
import { countChest } from '../ledger/count-chest'
import { damageOn, requireHp, setDamage } from './damage'
import { manningOf } from './manning'
import { findPart } from './parts'
import { findShip } from './ships'
import { say } from '../../basics/text/say'

/** The numbers that a player changes in pencil on a ship's card. */
export const pencilFields = {
  hp: z
    .record(reference, count)
    .optional()
    .describe('The HP that each named component has now, such as `{"Hull": 348}`.'),
  crew: count.optional().describe('Her crew now: sailors and named people together. Give this or `hands`.'),
  hands: count.optional().describe('Her sailors now, without the named people. Give this or `crew`.'),
  quality: z.int().optional().describe('Her crew quality now.'),
  morale: z.int().optional().describe("Her crew's morale now."),
}

type Pencil = z.output<Fields<typeof pencilFields>>

/** Her sheet has boxes for these too. */
const sheetFields = {
  chest: balance.optional().describe('The money in her chest now. The difference is entered in the ledger.'),
  cargo: z
    .record(reference, z.int().min(0).max(LIMITS.units))
    .optional()
    .describe('How many of each named item are aboard now.'),
}

function setHp(ship: Ship, component: string, hp: number, table: Table): string {
  const part = findPart(ship, component)
  const maxHp = requireHp(ship, part)
  if (hp > maxHp) refuse(`${ship.name}'s ${part.name} has at most ${figure(maxHp)} HP, not ${figure(hp)}.`)
  const before = maxHp - damageOn(ship, part)
  if (hp !== before) table.note(`${part.name}: ${figure(before)} to ${figure(hp)} of ${figure(maxHp)} HP.`)
  setDamage(ship, part, maxHp - hp)
  return part.name
}

function handsIn(ship: Ship, { crew, hands }: Pencil, rules: Rules): number | undefined {
  if (crew === undefined) return hands
  if (hands !== undefined) refuse('Give "crew" or "hands", not both.')
  const named = manningOf(ship, rules).aboard - ship.crew.hands
  if (crew < named)
    refuse(
      `${ship.name} has ${counted(named, 'named person', 'named people')} aboard, so her crew cannot be ${figure(crew)}. Move them ashore first.`,
    )
  return crew - named
}

/** Added cargo counts as free. Removed cargo takes its share of the lot's cost with it. */
function setCargo(state: State, ship: Ship, given: string, quantity: number, table: Table): void {
  const aboard = ship.stores.map(({ itemId, name, lb }) => ({ id: itemId, name, lb }))
  const item = match(aboard, given) ?? findItem(state, table.rules, given)
  const before = stockOf(ship, item.id)
  if (quantity === before) return
  if (quantity < before) unstow(ship, item, before - quantity, 'the new count needs')
  else stow(ship, { itemId: item.id, name: item.name, lb: item.lb, quantity: quantity - before, cost: 0 })
  table.note(`${item.name}: ${figure(before)} to ${figure(quantity)}.`)
}

/** What happened at the table outranks the rules: no threshold, cost or dice. */
export function takePencil(ship: Ship, pencil: Pencil, table: Table): void {
  for (const [component, hp] of Object.entries(pencil.hp ?? {})) setHp(ship, component, hp, table)
  setCrewFigures(ship, { ...pencil, hands: handsIn(ship, pencil, table.rules) }, table)
}

export const setComponent = rule(
  { ship: reference, component: reference, hp: count.describe('The HP that it has now.') },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    table.log(say`Set ${ship}'s ${setHp(ship, command.component, command.hp, table)} to ${figure(command.hp)} HP.`)
  },
)

export const tallyShip = rule({ ship: reference, ...pencilFields, ...sheetFields }, (state, command, table, past) => {
  const ship = findShip(state, command.ship)
  const { hands } = ship.crew
  const { quality } = command
  // Her card shows quality with its timed effects, and those stay apart from the lasting score.
  const lasting = quality === undefined ? undefined : lastingQuality(ship, quality, table.rules)
  takePencil(ship, { ...command, quality: lasting }, table)
  for (const [item, quantity] of Object.entries(command.cargo ?? {})) setCargo(state, ship, item, quantity, table)
  if (command.chest !== undefined) {
    const counting = { ship: ship.id, counted: command.chest, memo: 'Counted after the game' }
    countChest.run(state, counting, { ...table, log: (words) => table.note(String(words)) }, past)
  }
  if (ship.crew.hands < hands && quality === undefined) promptGm(ship, 'casualties', table.rules)
  table.log(say`Updated ${ship} from her card.`)
})
