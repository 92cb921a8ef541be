import { name, oneOf, positiveCount, reference } from '../../basics/fields'
import { formatMoney, gp } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { described, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { SETBACKS, type Complication, type Management } from '../../records/managed'
import type { Ship } from '../../records/ships'
import { requireOn, type Rules } from '../../rulebooks/rules'
import { managementOf } from '../../ships/crew/managed'
import { requireObedient } from '../../ships/crew/mutiny'
import { pay } from '../../ships/ledger/accounts'
import { isWrecked, requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { complicationWords } from './complications'
import { say } from '../../basics/text/say'

function recruit(ship: Ship, table: Table): string {
  const { days, price, dice } = table.rules.managed.recruiting
  const more = table.roll({ name: 'recruit', dice, purpose: `Gold pieces to recruit for ${ship.name}` })
  const cost = Math.max(0, price + gp(more))
  pay(ship, table, cost, 'recruiting', 'Recruiting a captain and crew')
  ship.management = { isRecruiting: true, isRecalled: false, daysLeft: days, complication: null, earned: 0 }
  return `${ship.name} is recruiting for ${counted(days, 'day')}, at a cost of ${formatMoney(cost)}.`
}

function resume(ship: Ship, management: Management): string {
  management.isRecalled = false
  if (!management.isRecruiting) ship.crew.hands ||= ship.design.crew ?? 0
  const rest = management.isRecruiting ? 'recruiting' : 'her month'
  return `${ship.name} is back under her hired captain, with ${counted(management.daysLeft, 'day')} of ${rest} left.`
}

const manage = rule({ ship: reference }, (state, command, table) => {
  requireOn(table.rules, 'managed-ships', 'Managing a ship')
  const ship = findShip(state, command.ship)
  requireAfloat(ship)
  requireObedient(ship)
  if (managementOf(ship, table.rules)) refuse(`${ship.name} is already managed.`)
  if (isWrecked(ship)) refuse(`${ship.name} is wrecked, and cannot trade. Repair her hull first.`)
  if (ship.service === 'carried') refuse(`${ship.name} is carried as a boat. Return her to service first.`)
  ship.service = 'in-service'
  table.log(ship.management ? resume(ship, ship.management) : recruit(ship, table))
})

function requireManaged(ship: Ship, rules: Rules): Management {
  requireOn(rules, 'managed-ships', 'Managing a ship')
  return managementOf(ship, rules) ?? refuse(`${ship.name} is not trading under a hired captain.`)
}

const recall = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const management = requireManaged(ship, table.rules)
  const { complication } = management
  if (complication?.effect === 'away')
    refuse(`${ship.name} is away (${complication.name}), and cannot be recalled until that ends.`)
  management.isRecalled = true
  table.log(say`Recalled ${ship}. She stops earning profit, and pays upkeep again.`)
})

/** A ship that comes home begins a new month, as she traded on none of the old one. */
function replaceComplication(management: Management, complication: Complication | null, rules: Rules): void {
  const comesHome = management.complication?.effect === 'away' && complication?.effect !== 'away'
  if (comesHome) management.daysLeft = rules.managed.daysInMonth
  management.complication = complication
}

const complicate = rule(
  {
    ship: reference,
    name,
    effect: oneOf(SETBACKS)
      .default('no-profit')
      .describe('What it does each month: no profit, a loss, she is away, or nothing.'),
    months: positiveCount.nullish().describe('How many months it lasts. If it is left out, it lasts until you end it.'),
  },
  (state, { name, effect, months, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const management = requireManaged(ship, table.rules)
    if (management.isRecruiting) refuse(`${ship.name} is still recruiting, and has not begun to trade.`)
    const complication = { name, effect, monthsLeft: months ?? null }
    replaceComplication(management, complication, table.rules)
    table.log(say`A complication for ${ship}: ${name}. ${complicationWords(complication)}`)
  },
)

const endComplication = rule({ ship: reference }, (state, command, table) => {
  const { name, management } = findShip(state, command.ship)
  if (!management?.complication) refuse(`${name} has no complication to end.`)
  table.log(`Ended ${name}'s complication: ${management.complication.name}.`)
  replaceComplication(management, null, table.rules)
})

export const managedCommands = {
  'ship.manage': described(
    'Recruits a captain and crew to trade with a ship, or sends a recalled ship back to trade. Roll: `recruit`. As days pass: `profit` (five a month), `complication` and `months`.',
    manage,
  ),
  'ship.recall': described('Recalls a managed ship. She stops earning profit, and pays upkeep again.', recall),
  'complication.set': described(
    'Gives a managed ship a complication of your own. It replaces any that she has.',
    complicate,
  ),
  'complication.end': described("Ends a managed ship's complication.", endComplication),
}
