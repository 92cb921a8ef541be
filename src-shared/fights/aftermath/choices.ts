import { Combatant } from '../../records/encounters'
import { shipOf, type Fight } from '../encounters/fight'
import { absence, isOurs } from '../encounters/standing'
import { lossesOf } from './reckoning'
import { repairBill, type RepairBill } from './repair-bill'
import { hasSurvivors } from './rescue'
import { isBeaten } from './victors'

export type AftermathChoice = 'prize' | 'plunder' | 'rescue' | 'keep' | 'sell' | 'split' | 'repair'

/** The cost of repairing what a ship of the campaign lost in this encounter; null if there is nothing to repair. */
export function billFor(fight: Fight, one: Combatant): RepairBill | null {
  const ship = one.body.kind === 'ship' && !isGoneForGood(fight, one) ? shipOf(fight, one) : null
  const bill = ship && repairBill(lossesOf(one, ship).hp, fight.rules)
  return bill?.amount ? bill : null
}

/** A ship that escaped is still afloat somewhere. */
function isGoneForGood(fight: Fight, one: Combatant): boolean {
  return absence(fight, { ...one, exit: null }) !== null
}

/** What can be done with a ship afterwards. */
export function choicesFor(fight: Fight, one: Combatant): Set<AftermathChoice> {
  const isHere = shipOf(fight, one) !== null && !absence(fight, one)
  const isStranger = one.body.kind === 'stranger'
  const open: Record<AftermathChoice, boolean> = {
    prize: isHere && !isOurs(one),
    plunder: isHere && !isOurs(one) && isStranger && isBeaten(fight, one),
    rescue: hasSurvivors(fight, one),
    keep: isStranger && !isGoneForGood(fight, one),
    sell: isHere && one.captorId !== null,
    split: isHere && shipOf(fight, one)!.plunder > 0 && shipOf(fight, one)!.holdings.length > 0,
    repair: isOurs(one) && billFor(fight, one) !== null,
  }
  return new Set((Object.keys(open) as AftermathChoice[]).filter((choice) => open[choice]))
}
