import { capitalised, figure } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'
import { stockOf, unstow } from '../../ships/cargo/hold'
import { armsOf, SHOTS, type Arm, type Shot } from './arms'

export const KEG = 'gunpowder-keg'

export function powderAboard(ship: Ship, rules: Rules): number {
  return ship.loosePowderLb + stockOf(ship, KEG) * rules.items[KEG]!.lb
}

/** Takes one from her hold, if she has one: an overruled order spends only what there is. */
export function takeOne(ship: Ship, itemId: string, rules: Rules): boolean {
  if (stockOf(ship, itemId) === 0) return false
  unstow(ship, { id: itemId, name: rules.items[itemId]!.name }, 1, 'a shot needs')
  return true
}

/** Powder comes from the keg that is open, and then from the next. */
export function spendShot(ship: Ship, { item, powderLb }: Arm, rules: Rules): void {
  if (item) takeOne(ship, item, rules)
  if (powderLb === 0) return
  const kegLb = rules.items[KEG]!.lb
  while (ship.loosePowderLb < powderLb && kegLb > 0 && takeOne(ship, KEG, rules)) ship.loosePowderLb += kegLb
  ship.loosePowderLb = Math.max(0, Math.round((ship.loosePowderLb - powderLb) * 1000) / 1000)
}

/** Special shot is offered to heavy cannon, with how much of it she has. */
export function shotsOnOffer(ship: Ship, rules: Rules): { value: Shot; label: string }[] {
  const takesSpecial =
    isOn(rules, 'special-shot') && armsOf(ship, 'ball', rules).some(({ arm }) => arm.calibre === 'heavy')
  return SHOTS.filter((shot) => shot === 'ball' || takesSpecial).map((value) => ({
    value,
    label:
      value === 'ball' ? 'Ball' : `${capitalised(value)} (${figure(stockOf(ship, rules.encounters.shot[value].item))})`,
  }))
}
