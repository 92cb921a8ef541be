import * as z from 'zod'
import { count, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { rule, type Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import { promptGm } from '../crew/prompts'
import { lastingQuality } from '../crew/quality'
import { setCrewFigures } from '../crew/set-crew'
import { damageOn, requireHp, setDamage } from './damage'
import { findPart } from './parts'
import { findShip } from './ships'
import { say } from '../../basics/text/say'

/** What a player keeps up in pencil on her card. */
export const pencilFields = {
  hp: z.record(reference, count).optional(),
  hands: count.optional(),
  quality: z.int().optional(),
  morale: z.int().optional(),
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

/** What happened at the table outranks the rules: no threshold, cost or dice. */
export function takePencil(ship: Ship, pencil: z.output<Fields<typeof pencilFields>>, table: Table): void {
  for (const [component, hp] of Object.entries(pencil.hp ?? {})) setHp(ship, component, hp, table)
  setCrewFigures(ship, pencil, table)
}

export const setComponent = rule({ ship: reference, component: reference, hp: count }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  table.log(say`Set ${ship}'s ${setHp(ship, command.component, command.hp, table)} to ${figure(command.hp)} HP.`)
})

export const tallyShip = rule({ ship: reference, ...pencilFields }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const { hands } = ship.crew
  const { quality } = command
  // Her card shows quality with its timed effects, and those stay apart from the lasting score.
  const lasting = quality === undefined ? undefined : lastingQuality(ship, quality, table.rules)
  takePencil(ship, { ...command, quality: lasting }, table)
  if (ship.crew.hands < hands && quality === undefined) promptGm(ship, 'casualties', table.rules)
  table.log(say`Brought ${ship} up to date from her card.`)
})
