import * as z from 'zod'
import { ruled, type EdgeRuling } from '../../basics/dice/edges'
import { reference } from '../../basics/fields'
import { pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { ended, signed } from '../../basics/text/words'
import { CreatureAttack } from '../../records/creatures'
import type { Combatant } from '../../records/encounters'
import { effectOn, endEffect } from '../encounters/effects'
import { creatureOf, nameOf, type Play } from '../encounters/fight'
import { fallWords } from '../encounters/harm'
import { findTarget, mayStrike, orderRule } from '../encounters/order-rule'
import { attackReasons, markObjection, markOf, type AimedTarget } from '../gunnery/aim'
import type { Arm } from '../gunnery/arms'
import { attackLossWords, landBlow, noToll, rollToHit } from '../gunnery/attack'
import { reachFault } from '../gunnery/battery'
import { aimFields, isFinished } from '../gunnery/fire'
import type { Tallied } from './tally'

export const longestReach = ({ reach, range, longRange }: CreatureAttack): number =>
  Math.max(reach, range ?? 0, longRange ?? 0)

const isNamed = ({ name }: CreatureAttack): boolean => name !== CreatureAttack.shape.name.parse(undefined)

function armOf(attacker: string, strike: CreatureAttack): Arm {
  const { name, toHit, damage, damageType, reach, range } = strike
  return {
    ...{ id: name, name: isNamed(strike) ? `${attacker}'s ${name}` : attacker, toHit, damage, damageType },
    ...{ range: Math.max(reach, range ?? 0), longRange: longestReach(strike), minimumRange: 0 },
    ...{ facing: 'all-round', actions: 1, calibre: null, special: null, item: null, powderLb: 0 },
  }
}

/** "+3, 1d6+1 slashing, reach 5 ft." */
export function attackSummary({ toHit, damage, damageType, extra, reach, range, longRange }: CreatureAttack): string {
  return [
    signed(toHit),
    `${damage} ${damageType}${extra ? ` and ${extra.damage} ${extra.damageType}` : ''}`,
    reach > 0 && `reach ${feet(reach)}`,
    range !== null && `range ${longRange ? `${range}/${feet(longRange)}` : feet(range)}`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** How many more times it can make this attack in this turn. */
export function attacksLeft(one: Combatant, { name, times }: CreatureAttack): number {
  const { fired } = one.spent
  const ofThis = times - fired.filter((id) => id === name).length
  return Math.max(0, Math.min(ofThis, Math.max(times, creatureOf(one)!.attacksPerTurn) - fired.length))
}

interface Terms {
  times: number
  isQuiet: boolean
  edge?: EdgeRuling | undefined
  tally?: Tallied[] | undefined
}

/** It stops early if the target drops. */
function makeAttacks(play: Play, one: Combatant, strike: CreatureAttack, mark: AimedTarget, terms: Terms): string {
  const name = nameOf(play, one)
  const arm = armOf(name, strike)
  const toll = noToll()
  while (toll.shots < terms.times && (toll.shots === 0 || !isFinished(play, mark))) {
    const roll = rollToHit(play, one, arm, mark, ruled(attackReasons(play, one, arm, mark), terms.edge), terms)
    one.spent.fired.push(arm.id)
    toll.shots++
    if (!roll.isHit) continue
    toll.hits++
    landBlow(play, arm, mark, toll, roll, terms)
    // One blow cannot fell two sailors.
    if (strike.extra && !mark.isCrew) landBlow(play, { ...arm, ...strike.extra }, mark, toll, roll, terms)
  }
  if (toll.hits > 0 && strike.note) play.table.note(ended(`${arm.name}: ${strike.note}`))
  terms.tally?.push({ one, mark, toll })
  const using = isNamed(strike) ? ` with ${strike.name}` : ''
  return `${name} attacked ${mark.name}${using}: ${attackLossWords(toll, mark)}.${fallWords(play, mark.target)}`
}

/** Spends what is left of its turn on one target. Melee attacks come before ranged ones, in the order of its stat block. */
export function attackUntilDown(play: Play, one: Combatant, mark: AimedTarget, tally?: Tallied[]): string[] {
  const usable = creatureOf(one)!.attacks.filter((strike) => mark.range <= longestReach(strike))
  const isMelee = ({ reach }: CreatureAttack): boolean => reach > 0 && mark.range <= reach
  return [...usable.filter(isMelee), ...usable.filter((strike) => !isMelee(strike))].flatMap((strike) => {
    const times = attacksLeft(one, strike)
    return times > 0 && !isFinished(play, mark)
      ? [makeAttacks(play, one, strike, mark, { times, isQuiet: true, tally })]
      : []
  })
}

export const attackOrder = orderRule(
  {
    ...aimFields,
    using: reference.optional().describe('The name of one of its attacks. By default it is the first.'),
    once: z.boolean().optional().describe('Makes one attack. By default it makes as many as it has left this turn.'),
    attack: CreatureAttack.optional().describe(
      'An attack to use instead of its own. `reach` is in feet, and `times` is the number of attacks.',
    ),
  },
  (play, one, order) => {
    const name = nameOf(play, one)
    const creature = creatureOf(one) ?? refuse(`${name} is not a creature. A ship fires her weapons instead.`)
    const own = creature.attacks.map((attack, place) => ({ id: `attack-${place + 1}`, name: attack.name, attack }))
    const strike =
      order.attack ??
      (order.using === undefined ? own[0] : pick(own, order.using, `attack of ${name}`))?.attack ??
      refuse(`${name} has no usual attack. Give its bonus to hit and its damage.`)
    const mark = markOf(play, one, findTarget(play, one, order.target), order.component)
    const left = order.attack ? strike.times : attacksLeft(one, strike)
    const isOrdered = play.encounter.turnId !== one.id && effectOn(play, one, 'ordered') !== undefined
    if (isOrdered) endEffect(play, one, 'ordered')
    else {
      mayStrike(play, one)
      play.table.heed(left === 0 && `${name} has attacked this turn.`)
    }
    play.table.heed(markObjection(play, one, mark))
    const fault = reachFault(armOf(name, strike), mark.range)
    play.table.heed(fault && `${nameOf(play, mark.target)} is ${mark.range} ft. away, and ${name} ${fault}`)
    const times = isOrdered || order.once ? 1 : left || strike.times
    // A creature of the bestiary is the GM's own, so the window does not stop for its dice.
    const isQuiet = times > 1 || creature.species !== null
    return makeAttacks(play, one, strike, mark, { times, isQuiet, edge: order.edge })
  },
)
