import { average, readDice } from '../../basics/dice/dice'
import { formatMoney, type Copper } from '../../basics/money/money'
import { counted, figure } from '../../basics/text/words'
import { isOn, type Rules } from '../../rulebooks/rules'
import { dockyardPrice } from '../../shipyard/repairs/dockyard-bill'

export interface RepairBill {
  amount: Copper
  why: string
}

/** At list price: a dockyard's, or without Tairos what a port's labour averages. */
export function repairBill(hp: number, rules: Rules): RepairBill {
  const { dockyard, portLabour } = rules.repairs
  if (isOn(rules, 'dockyards'))
    return {
      amount: dockyardPrice(hp, null, rules),
      why: `${figure(hp)} HP lost in this encounter, at ${formatMoney(dockyard.pricePerHp)} per HP in a dockyard`,
    }
  const hours = Math.ceil(hp / Math.max(1, average(readDice(portLabour.restore))))
  return {
    amount: hours * portLabour.pricePerHour,
    why: `${figure(hp)} HP lost in this encounter, repaired at ${portLabour.restore} an hour: ${counted(hours, 'hour')} at ${formatMoney(portLabour.pricePerHour)}`,
  }
}
