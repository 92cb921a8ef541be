import { joined, reasons } from '../../basics/dice/edges'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { isWrecked } from '../../ships/ship/damage'
import { requireInitiative } from '../encounters/order-rule'
import { attackReasons, markObjection, markOf } from '../gunnery/aim'
import { armsOf } from '../gunnery/arms'
import { landBlow, noToll, rollToHit } from '../gunnery/attack'
import { batteryOf } from '../gunnery/battery'
import { discharge, faultWords } from '../gunnery/fire'
import { foeOf, type Act } from './act'

/** One attack roll for all her heavy cannon. */
export function orderedBroadside(act: Act): string {
  const { play, one, ship, action, shot = 'ball', side } = act
  const mark = markOf(play, one, foeOf(act), act.component)
  const only = armsOf(ship, shot, play.rules).flatMap(({ arm }) => (arm.calibre === 'heavy' ? [arm.id] : []))
  if (only.length === 0) refuse(`${ship.name} has no heavy cannon.`)
  requireInitiative(play)
  play.table.heed(markObjection(play, one, mark))
  const battery = batteryOf(play, one, ship, mark.target, { shot, side, only })
  const ready = battery.filter(({ fault }) => fault === null)
  play.table.heed(ready.length === 0 && `None of her heavy cannon can fire: ${faultWords(battery[0]!)}`)
  const guns = ready.length > 0 ? ready : battery
  const first = { ...guns[0]!.arm, name: 'The broadside' }
  const why = joined(
    reasons(['an ordered broadside'], [isWrecked(ship) && 'she is sinking']),
    attackReasons(play, one, first, mark),
  )
  const roll = rollToHit(play, one, first, mark, why, { isQuiet: false })
  const toll = noToll()
  for (const { arm } of guns) {
    discharge(play, one, ship, arm)
    landBlow(play, arm, mark, toll, roll, { isQuiet: guns.length > 1 }, roll.isHit ? 100 : action.missPercent)
  }
  const harm = mark.isCrew ? `${counted(toll.hands, 'hand')} fell` : `dealt ${figure(toll.damage)} damage`
  return `${counted(guns.length, 'gun')} ${roll.isHit ? 'hit' : 'missed'} ${mark.name}, and ${harm}`
}
