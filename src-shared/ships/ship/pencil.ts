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

/** What a player keeps up in pencil on her card. */
export const pencilFields = {
  hp: z.record(reference, count).optional(),
  /** As her card counts them: the unnamed hands and the named people together. */
  crew: count.optional(),
  hands: count.optional(),
  quality: z.int().optional(),
  morale: z.int().optional(),
}

type Pencil = z.output<Fields<typeof pencilFields>>

/** Her sheet has boxes for these too. */
const sheetFields = {
  chest: balance.optional(),
  /** How many of each item are aboard now. */
  cargo: z.record(reference, z.int().min(0).max(LIMITS.units)).optional(),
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

/** What is added cost her nothing, and what is taken out takes its part of the lot's cost. */
function setCargo(state: State, ship: Ship, given: string, quantity: number, table: Table): void {
  const aboard = ship.stores.map(({ itemId, name, lb }) => ({ id: itemId, name, lb }))
  const item = match(aboard, given) ?? findItem(state, table.rules, given)
  const before = stockOf(ship, item.id)
  if (quantity === before) return
  if (quantity < before) unstow(ship, item, before - quantity, 'the count needs')
  else stow(ship, { itemId: item.id, name: item.name, lb: item.lb, quantity: quantity - before, cost: 0 })
  table.note(`${item.name}: ${figure(before)} to ${figure(quantity)}.`)
}

/** What happened at the table outranks the rules: no threshold, cost or dice. */
export function takePencil(ship: Ship, pencil: Pencil, table: Table): void {
  for (const [component, hp] of Object.entries(pencil.hp ?? {})) setHp(ship, component, hp, table)
  setCrewFigures(ship, { ...pencil, hands: handsIn(ship, pencil, table.rules) }, table)
}

export const setComponent = rule({ ship: reference, component: reference, hp: count }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  table.log(say`Set ${ship}'s ${setHp(ship, command.component, command.hp, table)} to ${figure(command.hp)} HP.`)
})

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
  table.log(say`Brought ${ship} up to date from her card.`)
})
