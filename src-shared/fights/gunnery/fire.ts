import * as z from 'zod'
import { EDGE_RULINGS, ruled, type EdgeRuling } from '../../basics/dice/edges'
import { oneOf, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { counted, ended } from '../../basics/text/words'
import { CreatureAttack } from '../../records/creatures'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { requireOn } from '../../rulebooks/rules'
import { findPart } from '../../ships/ship/parts'
import { effectOn, endEffect } from '../encounters/effects'
import { creatureOf, nameOf, requireShip, shipOf, type Play } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { fallWords } from '../encounters/harm'
import { findTarget, mayStrike, orderRule } from '../encounters/order-rule'
import { ARCS } from '../encounters/ranges'
import { healthOf } from '../encounters/standing'
import { attackReasons, markObjection, markOf, type AimedTarget } from './aim'
import { spendShot } from './ammunition'
import { armsOf, creatureArm, SHOTS, type Arm } from './arms'
import { attack, noToll, attackLossWords } from './attack'
import { actionsToFire, batteryOf, reachFault, type Gun } from './battery'

/** What firing costs her, hit or miss. */
export function discharge(play: Play, one: Combatant, ship: Ship, arm: Arm): void {
  spendShot(ship, arm, play.rules)
  one.spent.fired.push(arm.id)
  one.shots++
  if (play.encounter.style !== 'velocity') return
  one.spent.gunActions += actionsToFire(one, arm)
  if (arm.actions > 1) one.loading[arm.id] = arm.actions - 1
}

function isFinished(play: Play, { target, part, isCrew }: AimedTarget): boolean {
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

const aimFields = {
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

export function maul(play: Play, one: Combatant, strike: CreatureAttack, mark: AimedTarget, edge?: EdgeRuling): string {
  const arm = creatureArm(nameOf(play, one), strike)
  const toll = noToll()
  while (toll.shots < strike.times && (toll.shots === 0 || !isFinished(play, mark))) {
    attack(play, one, arm, mark, ruled(attackReasons(play, one, arm, mark), edge), toll, {
      isQuiet: play.isUnattended ?? strike.times > 1,
    })
    one.spent.fired.push(arm.id)
  }
  return `${arm.name} attacked ${mark.name}: ${attackLossWords(toll, mark)}.${fallWords(play, mark.target)}`
}

/** A monster's or a character's attack: its usual one, unless another is given. */
export const attackOrder = orderRule(
  {
    ...aimFields,
    attack: CreatureAttack.optional().describe(
      'An attack to use instead of its usual one. `reach` is in feet, and `times` is the number of attacks.',
    ),
  },
  (play, one, order) => {
    const name = nameOf(play, one)
    const creature = creatureOf(one) ?? refuse(`${name} is not a creature. A ship fires her weapons instead.`)
    const strike =
      order.attack ??
      creature.attacks[0] ??
      refuse(`${name} has no usual attack. Give its bonus to hit and its damage.`)
    const mark = markOf(play, one, findTarget(play, one, order.target), order.component)
    const isOrdered = play.encounter.turnId !== one.id && effectOn(play, one, 'ordered') !== undefined
    if (isOrdered) endEffect(play, one, 'ordered')
    else {
      mayStrike(play, one)
      play.table.heed(!order.attack && one.spent.fired.length > 0 && `${name} has attacked this turn.`)
    }
    play.table.heed(markObjection(play, one, mark))
    const fault = reachFault(creatureArm(name, strike), mark.range)
    play.table.heed(fault && `${nameOf(play, mark.target)} is ${mark.range} ft. away, and ${name} ${fault}`)
    return maul(play, one, isOrdered ? { ...strike, times: 1 } : strike, mark, order.edge)
  },
)
