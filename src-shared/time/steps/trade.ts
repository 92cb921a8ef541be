import { formatMoney, gp, sum } from '../../basics/money/money'
import { counted } from '../../basics/text/words'
import { isComplicationOver, rollComplication } from '../../company/managed/complications'
import type { Table } from '../../engine/table'
import type { Management } from '../../records/managed'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { managementOf } from '../../ships/crew/managed'
import { earn, pay } from '../../ships/ledger/accounts'
import { damagedParts, hpLost, isWrecked, setDamage } from '../../ships/ship/damage'
import type { Day, Tally } from '../day'

const PROFIT: Tally = (total, months) => `Trading for ${counted(months, 'month')} earned ${formatMoney(total)}.`
const LOSS: Tally = (total, months) => `Trading at a loss for ${counted(months, 'month')} cost ${formatMoney(total)}.`
const MENDED: Tally = (total) => `Her hired crew repaired ${total} HP of damage.`

/** The log gets one line for all of the dice. */
function rollTakings(ship: Ship, kind: 'profit' | 'loss', day: Day): number[] {
  const { rolls, dice } = day.table.rules.managed[kind]
  const shown = Array.from({ length: rolls }, (_, place) =>
    Math.max(0, day.table.roll({ name: 'profit', dice, purpose: `${ship.name}'s ${kind}, ${place + 1} of ${rolls}` })),
  )
  day.aloud.note(`${ship.name}'s ${kind}: ${shown.join(' + ')} is ${formatMoney(gp(sum(shown)))}.`)
  return shown
}

function mend(ship: Ship, day: Day): void {
  const hp = hpLost(ship)
  for (const part of damagedParts(ship)) setDamage(ship, part, 0)
  if (hp > 0) day.count(ship, MENDED, hp)
}

function takeProfit(ship: Ship, management: Management, day: Day): void {
  const table: Table = day.aloud
  const shown = rollTakings(ship, 'profit', day)
  const isTroubled = !management.complication && shown.some((die) => die <= table.rules.managed.profit.troubleAt)
  const trouble = isTroubled ? rollComplication(ship, table) : null
  if (!trouble || !isComplicationOver(trouble.complication)) {
    const profit = gp(sum(shown))
    earn(ship, table, profit, 'trade', 'Profit under a hired captain')
    management.earned += profit
    day.count(ship, PROFIT, profit)
  }
  if (!trouble) return
  management.complication = trouble.complication
  day.alarm(ship, trouble.story)
}

function takeLoss(ship: Ship, management: Management, day: Day): void {
  const loss = gp(sum(rollTakings(ship, 'loss', day)))
  pay(ship, day.table, loss, 'trading loss', management.complication!.name)
  management.earned -= loss
  day.count(ship, LOSS, loss)
}

function endMonth(ship: Ship, management: Management, day: Day): void {
  if (management.complication && isComplicationOver(management.complication)) management.complication = null
  const lasting = management.complication
  const effect = lasting?.effect ?? 'none'
  if (effect !== 'away') mend(ship, day)
  if (effect === 'loss') takeLoss(ship, management, day)
  if (effect === 'none') takeProfit(ship, management, day)
  if (lasting?.monthsLeft != null && --lasting.monthsLeft === 0) {
    management.complication = null
    day.report(
      ship,
      effect === 'away'
        ? 'She has come home, and trades again.'
        : `${lasting.name} has ended, and she trades as usual.`,
      'good',
    )
  }
}

/** A wreck neither recruits nor trades: her days wait until she is repaired. */
function atWork(ship: Ship, rules: Rules): Management | null {
  const management = managementOf(ship, rules)
  return management && !isWrecked(ship) ? management : null
}

export function tradeForADay(ship: Ship, day: Day): void {
  const management = atWork(ship, day.table.rules)
  if (!management || --management.daysLeft > 0) return
  management.daysLeft = day.table.rules.managed.daysInMonth
  if (!management.isRecruiting) return endMonth(ship, management, day)
  management.isRecruiting = false
  ship.crew.hands ||= ship.design.crew ?? 0
  day.report(ship, 'Her captain and crew are recruited, and she begins to trade.', 'good')
}

export function managedDue(ship: Ship, rules: Rules): { inDays: number; text: string }[] {
  const management = atWork(ship, rules)
  if (!management) return []
  const { daysLeft, isRecruiting, complication } = management
  if (complication?.effect !== 'away')
    return [{ inDays: daysLeft, text: isRecruiting ? 'recruiting ends' : 'her month of trading ends' }]
  if (complication.monthsLeft === null) return []
  return [{ inDays: daysLeft + (complication.monthsLeft - 1) * rules.managed.daysInMonth, text: 'she comes home' }]
}
