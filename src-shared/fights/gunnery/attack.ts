import { formatDice, readDice } from '../../basics/dice/dice'
import { edgeFrom, reasonWords, type Reasons } from '../../basics/dice/edges'
import { LIMITS } from '../../basics/limits'
import { sum } from '../../basics/money/money'
import { counted, figure, signed } from '../../basics/text/words'
import { SIZES } from '../../records/designs'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { SpecialShot } from '../../rulebooks/encounters'
import { loseHands } from '../../ships/crew/hands'
import { crewMorale } from '../../ships/crew/quality'
import { defencesAgainst } from '../../ships/designs/defences'
import { defencesOf } from '../../ships/ship/parts'
import { askArmour } from '../encounters/armour'
import { addEffect, dropEffects } from '../encounters/effects'
import { shipOf, type Play } from '../encounters/fight'
import { hurt } from '../encounters/harm'
import { isHit } from '../encounters/rolls'
import { isOurs } from '../encounters/standing'
import { afterHit } from '../modifications/on-hit'
import type { AimedTarget } from './aim'
import { sizeOfPart, type Arm } from './arms'

/** The totals of one or more attacks. */
export interface AttackLosses {
  shots: number
  hits: number
  damage: number
  hands: number
}

export const noToll = (): AttackLosses => ({ shots: 0, hits: 0, damage: 0, hands: 0 })

export interface AttackRoll {
  natural: number
  total: number
  isHit: boolean
  isCritical: boolean
}

/** In a volley the window does not stop for each die, though any can be typed beforehand. */
export interface Manner {
  isQuiet: boolean
}

export function rollToHit(
  play: Play,
  one: Combatant,
  arm: Arm,
  mark: AimedTarget,
  why: Reasons,
  { isQuiet }: Manner,
): AttackRoll {
  const purpose = `${arm.name} at ${mark.name}`
  const ac = mark.ac ?? askArmour(play, mark.target)
  const natural = play.table.roll({ name: 'attack', dice: '1d20', purpose, edge: edgeFrom(why), isQuiet })
  const ship = shipOf(play, one)
  const bonus = arm.toHit + (ship ? crewMorale(ship, play.rules) : 0)
  const total = natural + bonus
  const roll = { natural, total, isHit: isHit({ natural, total }, ac), isCritical: natural === 20 }
  const words = reasonWords(why)
  play.table.note(
    `${arm.name}: ${natural} ${signed(bonus)} is ${total} against AC ${ac}, ${roll.isCritical ? 'a critical hit' : roll.isHit ? 'a hit' : 'a miss'}.${words && ` ${words}.`}`,
  )
  one.hidden = null
  dropEffects(play, ({ kind, onId, partId }) =>
    onId === one.id
      ? kind === 'terrified' || (kind === 'fire-at-will' && partId === arm.id)
      : kind === 'weak-spot' && onId === mark.target.id && isOurs(one) !== isOurs(mark.target),
  )
  return roll
}

function doubled(formula: string): string {
  const { pools, bonus } = readDice(formula)
  const most = Math.floor(LIMITS.diceInRoll / Math.max(1, pools.length))
  return formatDice({ pools: pools.map(({ count, sides }) => ({ count: Math.min(most, count * 2), sides })), bonus })
}

/** Sailors are commoners. The attack hits one, and special shot also hits those nearby. */
function sweepDeck(play: Play, ship: Ship, amount: number, special: SpecialShot | null): number {
  const { hp, near } = play.rules.encounters.gunnery.hands
  const quietly = (name: string, dice: string): number =>
    play.table.roll({ name, dice, purpose: 'Shot at the crew', isQuiet: true })
  let fallen = amount >= hp ? 1 : 0
  if (special) {
    const { dc, damage, isHalvedOnSave } = special.splash
    const [caught, splash] = [Math.min(ship.crew.hands, quietly('near', near)), quietly('splash', damage)]
    const onSave = isHalvedOnSave ? Math.floor(splash / 2) : 0
    let falling = 0
    for (let hand = 0; hand < caught; hand++)
      if ((quietly('save', '1d20') + crewMorale(ship, play.rules) >= dc ? onSave : splash) >= hp) falling++
    play.table.note(
      `${counted(caught, 'sailor')} nearby rolled a DC ${dc} save against ${splash} damage (${damage}), and ${falling} fell.`,
    )
    fallen += falling
  }
  const lost = loseHands(ship, fallen, play.rules)
  play.table.note(`${ship.name} lost ${counted(lost, 'sailor')}, leaving ${figure(ship.crew.hands)}.`)
  return lost
}

/** `percent` is the share of the damage that lands, for the one kind of miss that still deals damage. */
export function landBlow(
  play: Play,
  arm: Arm,
  mark: AimedTarget,
  toll: AttackLosses,
  blow: AttackRoll,
  { isQuiet }: Manner,
  percent = 100,
): void {
  const { table } = play
  const { special } = arm
  const ship = shipOf(play, mark.target)
  const steps: string[] = []
  const roll = (name: string, formula: string): number => {
    const dice = blow.isCritical ? doubled(formula) : formula
    const total = table.roll({ name, dice, purpose: `${arm.name}'s damage`, isQuiet })
    steps.push(`${dice} is ${total}`)
    return total
  }
  const isBigObject =
    ship && mark.part && SIZES.indexOf(sizeOfPart(ship, mark.part, play.rules)) >= SIZES.indexOf('Large')
  const rolled = roll('damage', arm.damage) + (special?.toObjects && isBigObject ? roll('extra', special.toObjects) : 0)
  const amount = Math.max(0, Math.floor((rolled * percent) / 100))
  table.note(
    `${steps.join(', and ')}${percent === 100 ? '' : `, of which ${percent}% counts`}: ${figure(amount)} ${arm.damageType ?? 'damage'}.`,
  )

  const extra = (arm.extraDamage ?? []).map(({ dice, damageType: type }) => {
    const more = Math.max(0, Math.floor((roll('extra', dice) * percent) / 100))
    table.note(`${steps.at(-1)}: ${figure(more)} more ${type}.`)
    return { amount: more, type }
  })
  const total = amount + sum(extra.map((more) => more.amount))
  if (ship && mark.isCrew) return void (toll.hands += sweepDeck(play, ship, total, special))
  toll.damage += hurt(play, mark.target, mark.part, { amount, type: arm.damageType, extra })
  if (!special) return
  const { feet, dc, damage, words, isHalvedOnSave } = special.splash
  table.note(
    `Creatures within ${feet} ft. of it make a DC ${dc} Dexterity save against ${damage} ${words} damage (${isHalvedOnSave ? 'half' : 'none'} on a success).`,
  )
  if (
    special.ignites &&
    blow.isHit &&
    ship &&
    mark.part &&
    !defencesAgainst('fire', defencesOf(ship), mark.part).includes('immune')
  ) {
    addEffect(play, { kind: 'burning', onId: mark.target.id, partId: mark.part.id })
    table.note(`${mark.name} is on fire.`)
  }
}

export function attack(
  play: Play,
  one: Combatant,
  arm: Arm,
  mark: AimedTarget,
  why: Reasons,
  toll: AttackLosses,
  manner: Manner,
): void {
  const roll = rollToHit(play, one, arm, mark, why, manner)
  toll.shots++
  if (!roll.isHit) return
  toll.hits++
  landBlow(play, arm, mark, toll, roll, manner)
  afterHit(play, one, arm, mark, manner)
}

/** "3 of 6 hit, for 81 damage" */
export function attackLossWords({ shots, hits, damage, hands }: AttackLosses, { isCrew }: AimedTarget): string {
  const score = shots === 1 ? (hits === 1 ? 'a hit' : 'a miss') : `${hits || 'none'} of ${shots} hit`
  if (hits === 0 && damage === 0 && hands === 0) return score
  return `${score}, ${isCrew ? `and ${counted(hands, 'sailor')} fell` : `for ${figure(damage)} damage`}`
}
