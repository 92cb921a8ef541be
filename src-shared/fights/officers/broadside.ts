import { joined, reasons } from '../../basics/dice/edges'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import { isWrecked } from '../../ships/ship/damage'
import { combatant, everyone } from '../encounters/fight'
import { fallWords } from '../encounters/harm'
import { requireInitiative } from '../encounters/order-rule'
import { rangeBetween } from '../encounters/ranges'
import { isHit } from '../encounters/rolls'
import { isFighting, isFoe } from '../encounters/standing'
import { attackReasons, markObjection, markOf, type AimedTarget } from '../gunnery/aim'
import { armsOf } from '../gunnery/arms'
import { landBlow, noToll, rollToHit, type AttackRoll } from '../gunnery/attack'
import { batteryOf, type Gun } from '../gunnery/battery'
import { discharge, faultWords } from '../gunnery/fire'
import { foeOf, type Act } from './act'

/** The guns that fire at one target. */
interface Salvo {
  mark: AimedTarget
  guns: Gun[]
}

/** The other foes that are close enough, nearest first. */
function otherMarks({ play, one, action }: Act, chosen: Combatant): AimedTarget[] {
  return everyone(play)
    .filter((other) => other.id !== chosen.id && isFoe(one, other) && isFighting(play, other))
    .filter((other) => rangeBetween(play, one, other) <= (action.range ?? Infinity))
    .map(({ id }) => markOf(play, one, combatant(play, id)))
    .filter((mark) => !markObjection(play, one, mark))
    .sort((a, b) => a.range - b.range)
}

/** Each heavy cannon fires at the chosen target if it can, and otherwise at the nearest foe that it faces. */
function fireSalvos(act: Act, chosen: AimedTarget): Salvo[] {
  const { play, one, ship, shot = 'ball' } = act
  let only = armsOf(ship, shot, play.rules).flatMap(({ arm }) => (arm.calibre === 'heavy' ? [arm.id] : []))
  if (only.length === 0) refuse(`${ship.name} has no heavy cannon.`)
  requireInitiative(play)
  play.table.heed(markObjection(play, one, chosen))
  const fire = (mark: AimedTarget, guns: Gun[]): Salvo[] => {
    for (const { arm } of guns) discharge(play, one, ship, arm)
    only = only.filter((id) => !guns.some(({ arm }) => arm.id === id))
    return guns.length > 0 ? [{ mark, guns }] : []
  }
  const against = (mark: AimedTarget): Gun[] =>
    batteryOf(play, one, ship, mark.target, { shot, only, side: mark === chosen ? act.side : undefined })
  const salvos = [chosen, ...otherMarks(act, chosen.target)].flatMap((mark) =>
    fire(
      mark,
      against(mark).filter(({ fault }) => fault === null),
    ),
  )
  if (salvos.length > 0) return salvos
  const battery = against(chosen)
  play.table.heed(`None of her heavy cannon can fire: ${faultWords(battery[0]!)}`)
  return fire(chosen, battery)
}

function land({ play, action }: Act, { mark, guns }: Salvo, rolled: AttackRoll): string {
  // Only the chosen target can be a character of unknown AC, and the roll was made against that.
  const roll = { ...rolled, isHit: mark.ac === null ? rolled.isHit : isHit(rolled, mark.ac) }
  const toll = noToll()
  for (const { arm } of guns)
    landBlow(play, arm, mark, toll, roll, { isQuiet: guns.length > 1 }, roll.isHit ? 100 : action.missPercent)
  const harm = mark.isCrew ? `${counted(toll.hands, 'hand')} fell` : `dealt ${figure(toll.damage)} damage`
  return `${counted(guns.length, 'gun')} ${roll.isHit ? 'hit' : 'missed'} ${mark.name}, and ${harm}`
}

/** One attack roll for all her heavy cannon, against the AC of each one's target. */
export function orderedBroadside(act: Act): string {
  const { play, one, ship } = act
  const salvos = fireSalvos(act, markOf(play, one, foeOf(act), act.component))
  const { mark, guns } = salvos[0]!
  const first = { ...guns[0]!.arm, name: 'The broadside' }
  const why = joined(
    reasons(['an ordered broadside'], [isWrecked(ship) && 'she is sinking']),
    attackReasons(play, one, first, mark),
  )
  const roll = rollToHit(play, one, first, mark, why, { isQuiet: false })
  const results = salvos.map((salvo) => land(act, salvo, roll))
  const falls = salvos.map((salvo) => fallWords(play, salvo.mark.target))
  return `${results.join('; ')}.${falls.join('')}`.slice(0, -1)
}
