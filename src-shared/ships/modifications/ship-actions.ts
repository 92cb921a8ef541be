import { pick, plain } from '../../basics/lookup'
import { LIMITS } from '../../basics/limits'
import { clamp } from '../../basics/numbers'
import type { Table } from '../../engine/table'
import type { EffectOf } from '../../records/modification-effects'
import type { Fitting } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import { damageOn } from '../ship/damage'
import { ROUNDS_IN, roundsWords } from './durations'
import { partsInSlot } from './slots'

/** An action that a modification gives a ship. */
export interface ShipAction extends EffectOf<'action'> {
  id: string
  fitting: Fitting
  /** The rounds until it can be used again; 0 if it is ready. */
  wait: number
}

export function shipActionsOf(ship: Ship): ShipAction[] {
  return plain(ship.fittings).flatMap((fitting) =>
    fitting.effects.flatMap((effect, place) => {
      if (effect.kind !== 'action') return []
      const id = `${fitting.id}-${place + 1}`
      return { ...effect, id, fitting, wait: ship.recharging[id] ?? 0 }
    }),
  )
}

/** Of two with one name, a ready one is meant. */
export function findShipAction(ship: Ship, reference: string): ShipAction {
  const readyFirst = shipActionsOf(ship).sort((a, b) => a.wait - b.wait)
  return pick(readyFirst, reference, `action of ${ship.name}'s modifications`)
}

/** Why it cannot be used now, or null if it can. */
export function actionObjection(ship: Ship, { name, wait, fitting: { slot, weaponId } }: ShipAction): string | null {
  if (wait > 0) return `${name} is recharging. It is ready in ${roundsWords(wait)}.`
  const parts = slot ? partsInSlot(ship, slot, weaponId) : []
  const isBroken = parts.length > 0 && parts.every((part) => damageOn(ship, part) === part.hp)
  return isBroken ? `${name} does not work with ${ship.name}'s ${parts[0]!.name} at 0 HP.` : null
}

/** Rolls a time that is given in dice. A plain number needs no roll. */
export function rollTime(table: Table, name: string, dice: string, purpose: string): number {
  return dice.includes('d') ? table.roll({ name, dice, purpose }) : Number(dice)
}

export function startRecharge(ship: Ship, { id, name, recharge }: ShipAction, table: Table): void {
  if (!recharge) return
  const units = rollTime(table, 'recharge', recharge.dice, `The ${recharge.unit}s until ${name} recharges`)
  ship.recharging[id] = clamp(units * ROUNDS_IN[recharge.unit], 1, LIMITS.figure)
  table.note(`${name} is ready again in ${roundsWords(ship.recharging[id])}.`)
}

/** Lets time pass for her recharges. Returns the actions that became ready. */
export function recharge(ship: Ship, rounds: number): ShipAction[] {
  const waits = Object.entries(plain(ship.recharging))
  if (waits.length === 0) return []
  const ready = shipActionsOf(ship).filter(({ wait }) => wait > 0 && wait <= rounds)
  ship.recharging = Object.fromEntries(waits.flatMap(([id, wait]) => (wait > rounds ? [[id, wait - rounds]] : [])))
  return ready
}
