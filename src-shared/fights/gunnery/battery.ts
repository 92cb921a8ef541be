import { feet } from '../../basics/text/measures'
import { counted } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { stockOf } from '../../ships/cargo/hold'
import { hasCrashed } from '../../ships/ship/falling'
import { manningOf } from '../../ships/ship/manning'
import { partsOf } from '../../ships/ship/parts'
import type { Fight } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { ARC_CENTRES, ARCS, bearingBetween, bears, rangeBetween, whereWords, type Arc } from '../encounters/ranges'
import { powderAboard } from './ammunition'
import { armsOf, type Arm, type Mounted, type Shot } from './arms'
import { actionsInFight, actionsTaken, firing, MOVE } from '../encounters/ship-actions'

export interface Gun extends Mounted {
  /** Why it cannot fire, to follow its name; null if it can. */
  fault: string | null
}

export interface Laying {
  shot?: Shot | undefined
  /** Without a map, the side that the GM says is toward the target. */
  side?: Arc | undefined
  /** The ids of the only weapons to try. */
  only?: readonly string[] | undefined
  /** She keeps one of her actions for moving. */
  meansToMove?: boolean
}

/** Each sailor at the guns gives one action a round. Only the velocity style counts them. */
function gunActionsLeft(fight: Fight, one: Combatant, ship: Ship): number {
  if (fight.encounter.style !== 'velocity' || !ship.design.crew) return Infinity
  const { aboard } = manningOf(ship, fight.rules)
  return Math.max(0, Math.min(aboard, one.gunners ?? aboard) - one.spent.gunActions)
}

export function actionsToFire(one: Combatant, { id }: Arm): number {
  return (one.loading[id] ?? 0) + 1
}

export function reachFault({ longRange, minimumRange }: Arm, range: number): string | null {
  if (range > longRange) return `reaches only ${feet(longRange)}`
  return minimumRange > 0 && range <= minimumRange ? `cannot hit within ${feet(minimumRange)}` : null
}

/** The side with the most weapons. */
export function strongestSide(arms: readonly Mounted[]): Arc {
  const counts = ARCS.map((arc) => arms.filter(({ arm }) => arm.facing === arc).length)
  return ARCS[counts.indexOf(Math.max(...counts))]!
}

/** Her weapons against a target, each with the reason why it cannot fire. Earlier weapons use up sailors and shot first. */
export function batteryOf(
  fight: Fight,
  one: Combatant,
  ship: Ship,
  target: Combatant,
  { shot = 'ball', side, only, meansToMove }: Laying = {},
): Gun[] {
  const { rules, encounter } = fight
  const all = armsOf(ship, shot, rules)
  const arms = only ? all.filter(({ arm }) => only.includes(arm.id)) : all
  const range = rangeBetween(fight, one, target)
  const offBow = encounter.hasMap
    ? bearingBetween(fight, one, target) - one.heading
    : ARC_CENTRES[side ?? strongestSide(arms)]
  const { weaponFactor } = manningOf(ship, rules)
  const served =
    weaponFactor === 1
      ? Infinity
      : Math.floor(partsOf(ship).filter(({ kind }) => kind === 'weapon').length * weaponFactor)
  const { fired } = one.spent
  const isDown = hasCrashed(ship)
  const allowed = actionsInFight(fight, one, ship)
  const taken = allowed === null ? null : new Set([...actionsTaken(one, ship), ...(meansToMove ? [MOVE] : [])])
  const drawn: Record<string, number> = {}
  let [shots, actions, powder] = [served - fired.length, gunActionsLeft(fight, one, ship), powderAboard(ship, rules)]

  function faultOf({ part, arm }: Mounted): string | null {
    if (!works(ship, part)) return 'is destroyed'
    if (isDown) return 'cannot fire, because the ship has crashed'
    if (fired.includes(arm.id)) return 'has fired this round'
    if (!bears(arm.facing, offBow, rules)) return `cannot aim ${whereWords(offBow)}`
    const reach = reachFault(arm, range)
    if (reach) return reach
    if (taken && allowed && !taken.has(firing(part)) && taken.size >= allowed)
      return `needs an action, and her crew gives her only ${counted(allowed, 'action')} a turn`
    if (shots <= 0)
      return served === 0
        ? 'has nobody to fire it'
        : `has nobody to fire it: a short-handed crew can fire only ${counted(served, 'weapon')}`
    const needed = actionsToFire(one, arm)
    if (needed > actions) return `needs ${counted(needed, 'action')} to fire, and her gunners have ${actions} left`
    if (arm.item && stockOf(ship, arm.item) <= (drawn[arm.item] ?? 0))
      return `has no ${rules.items[arm.item]!.name} left`
    if (arm.powderLb > powder) return 'has no powder left'
    taken?.add(firing(part))
    if (arm.item) drawn[arm.item] = (drawn[arm.item] ?? 0) + 1
    ;[shots, actions, powder] = [shots - 1, actions - needed, powder - arm.powderLb]
    return null
  }

  return arms.map((mounted) => ({ part: mounted.part, arm: mounted.arm, fault: faultOf(mounted) }))
}

/** As her turn ends, the sailors who have not acted load what they can. */
export function reload(fight: Fight, one: Combatant, ship: Ship): void {
  const waiting = Object.entries(one.loading)
  if (waiting.length === 0) return
  let actions = gunActionsLeft(fight, one, ship)
  const left: Combatant['loading'] = {}
  for (const [id, needed] of waiting) {
    const given = Math.min(needed, actions)
    actions -= given
    if (given < needed) left[id] = needed - given
  }
  one.loading = left
}
