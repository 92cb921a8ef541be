import { joined, NO_REASONS, reasons, ruled, type EdgeRuling, type Reasons } from '../../basics/dice/edges'
import { feet } from '../../basics/text/measures'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { requireOn } from '../../rulebooks/rules'
import { atTheHelm, pilotOf, rigReasons } from '../../ships/crew/pilot'
import { dealDamage } from '../../ships/ship/damage'
import { hullOf } from '../../ships/ship/parts'
import { workingRam } from '../encounters/fitness'
import { isHit, rollFor, winsContest, type Attempt } from '../encounters/rolls'
import { jolt } from './jolt'
import type { Struck } from './struck'

export interface Charge {
  velocity: number
  /** Against the other pilot instead of her AC. */
  contested?: boolean | undefined
  violent?: boolean | undefined
  edge?: EdgeRuling | undefined
  /** What else the state of play adds. */
  why?: Reasons
}

function strikesHome(state: Pick<State, 'people'>, ship: Ship, target: Struck, charge: Charge, table: Table): boolean {
  const pilot = pilotOf(state, ship, atTheHelm('dex'), table.rules)
  const attack: Attempt = {
    name: 'attack',
    purpose: `${ship.name} rams ${target.name}, ${charge.contested ? 'contested' : `AC ${target.ac}`}`,
    modifier: pilot.plainModifier,
    why: ruled(joined(reasons([target.hampered]), charge.why ?? NO_REASONS), charge.edge),
  }
  if (!charge.contested) return isHit(rollFor(table, attack), target.ac)
  return winsContest(table, attack, {
    name: 'contest',
    purpose: `${target.name} dodges`,
    modifier: target.ship
      ? pilotOf(state, target.ship, atTheHelm('dex'), table.rules).modifier
      : (target.dexterity ?? 0),
    why: target.ship ? rigReasons(target.ship) : NO_REASONS,
  })
}

export function ram(
  state: Pick<State, 'people'>,
  ship: Ship,
  target: Struck,
  charge: Charge,
  table: Table,
): { isHit: boolean; summary: string } {
  requireOn(table.rules, 'ramming', 'Ramming')
  if (!strikesHome(state, ship, target, charge, table))
    return { isHit: false, summary: `${ship.name} tried to ram ${target.name}, and missed.` }
  const { dice, ownPercent } = table.rules.encounters.ramming[workingRam(ship) ? 'withRam' : 'bare']
  const each = table.roll({ name: 'damage', dice, purpose: 'Damage for each foot of velocity' })
  const amount = Math.max(0, charge.velocity * each)
  const own = Math.floor((amount * ownPercent) / 100)
  table.note(
    `${feet(charge.velocity)} × ${each} is ${figure(amount)} to ${target.name}, and ${ownPercent}% of that is ${figure(own)} to ${ship.name}.`,
  )
  const dealt = target.take(amount)
  const taken = dealDamage(ship, hullOf(ship), { amount: own, type: 'bludgeoning' }, table)
  if (target.ship) jolt(target.ship, charge.violent ?? false, table)
  return {
    isHit: true,
    summary: `${ship.name} rammed ${target.name} for ${figure(dealt)} damage, and took ${figure(taken)}.`,
  }
}
