import * as z from 'zod'
import { EDGE_RULINGS, ruled, type EdgeRuling } from '../../basics/dice/edges'
import { oneOf, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { counted, ended } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { requireOn } from '../../rulebooks/rules'
import { findPart } from '../../ships/ship/parts'
import { nameOf, requireShip, shipOf, type Play } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { fallWords } from '../encounters/harm'
import { findTarget, mayStrike, orderRule } from '../encounters/order-rule'
import { ARCS } from '../encounters/ranges'
import { healthOf } from '../encounters/standing'
import { attackReasons, markObjection, markOf, type AimedTarget } from './aim'
import { spendShot } from './ammunition'
import { armsOf, SHOTS, type Arm } from './arms'
import { attack, noToll, attackLossWords } from './attack'
import { actionsToFire, batteryOf, type Gun } from './battery'

/** What firing costs her, hit or miss. */
export function discharge(play: Play, one: Combatant, ship: Ship, arm: Arm): void {
  spendShot(ship, arm, play.rules)
  one.spent.fired.push(arm.id)
  one.shots++
  if (play.encounter.style !== 'velocity') return
  one.spent.gunActions += actionsToFire(one, arm)
  if (arm.actions > 1) one.loading[arm.id] = arm.actions - 1
}

export function isFinished(play: Play, { target, part, isCrew }: AimedTarget): boolean {
  const ship = shipOf(play, target)
  if (!ship) return healthOf(play, target)?.hp === 0
  return isCrew ? ship.crew.hands === 0 : !works(ship, part!)
}

/** Each weapon rolls for itself. Once the target is at 0 HP, the rest do not fire. */
export function volley(
  play: Play,
  one: Combatant,
  ship: Ship,
  guns: readonly Gun[],
  mark: AimedTarget,
  edge?: EdgeRuling,
): string {
  const toll = noToll()
  const manner = { isQuiet: play.isUnattended ?? guns.length > 1 }
  for (const { arm } of guns) {
    if (toll.shots > 0 && isFinished(play, mark)) break
    discharge(play, one, ship, arm)
    attack(play, one, arm, mark, ruled(attackReasons(play, one, arm, mark), edge), toll, manner)
  }
  const special = guns.find(({ arm }) => arm.special)?.arm.special
  const what = `${toll.shots === 1 ? guns[0]!.arm.name : counted(toll.shots, 'weapon')}${special ? ` with ${special.name.toLowerCase()}` : ''}`
  return `${ship.name} fired ${what} at ${mark.name}: ${attackLossWords(toll, mark)}.${fallWords(play, mark.target)}`
}

export const aimFields = {
  target: reference.describe(
    'The ship or creature to attack. If a character\'s AC is not known, give it as the choice `ac`, as in `"choices": {"ac": ["16"]}`, or 10 is used.',
  ),
  component: reference.optional().describe('The component to aim at, or `crew`. The default is the hull.'),
  edge: oneOf(EDGE_RULINGS).optional().describe("The GM's ruling on advantage. By default the rules decide."),
}
export const layingFields = {
  shot: oneOf(SHOTS).default('ball').describe('The kind of shot. Only heavy cannon fire anything but `ball`.'),
  side: oneOf(ARCS)
    .optional()
    .describe('With no map, the side that faces the target. By default it is the side with the most weapons.'),
}

export const faultWords = ({ arm, fault }: Gun): string => ended(`${arm.name} ${fault}`)

/** With no weapons named it is a broadside: all that can fire, do. */
export const fireOrder = orderRule(
  {
    ...aimFields,
    ...layingFields,
    weapons: z
      .array(reference)
      .min(1)
      .max(LIMITS.componentsInDesign)
      .optional()
      .describe('The weapons to fire. By default it is a broadside: every weapon that can fire.'),
  },
  (play, one, { weapons, shot, side, ...order }) => {
    const ship = requireShip(play, one, 'fire a broadside')
    if (shot !== 'ball') requireOn(play.rules, 'special-shot', 'Special shot')
    const arms = armsOf(ship, shot, play.rules)
    if (arms.length === 0) refuse(`${ship.name} has no weapons that deal damage.`)
    const only = weapons?.map((weapon) => {
      const { id, name } = findPart(ship, weapon)
      return arms.some(({ arm }) => arm.id === id)
        ? id
        : refuse(`${ship.name}'s ${name} is not a weapon that deals damage.`)
    })
    const mark = markOf(play, one, findTarget(play, one, order.target), order.component)
    const battery = batteryOf(play, one, ship, mark.target, { shot, side, only })
    if (shot !== 'ball' && !battery.some(({ arm }) => arm.special))
      refuse(`Only heavy cannon fire ${play.rules.encounters.shot[shot].name.toLowerCase()}.`)
    mayStrike(play, one)
    play.table.heed(markObjection(play, one, mark))

    const ready = battery.filter(({ fault }) => fault === null)
    if (only) for (const gun of battery) play.table.heed(gun.fault && faultWords(gun))
    else if (ready.length === 0)
      play.table.heed(
        `None of ${ship.name}'s weapons can fire at ${nameOf(play, mark.target)}. ${faultWords(battery[0]!)}`,
      )
    return volley(play, one, ship, only || ready.length === 0 ? battery : ready, mark, order.edge)
  },
)
