import * as z from 'zod'
import { reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { pick } from '../../basics/lookup'
import { formatMoney, type Copper } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { clamp } from '../../basics/numbers'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { loading } from '../../ships/cargo/load'
import { pay } from '../../ships/ledger/accounts'
import { timeWords } from '../../ships/modifications/action-words'
import { findModification, type ListedModification } from '../../ships/modifications/catalogue'
import { choiceFields, fit, fittingFor, fittingName, refitting } from '../../ships/modifications/fitting'
import { rollTime } from '../../ships/modifications/ship-actions'
import { portPrice, priceAt, requirePort } from '../../ships/ports/ports'
import { findShip } from '../../ships/ship/ships'
import { startBuild } from './build'
import { say } from '../../basics/text/say'

const DAYS_IN = { day: 1, week: 7 }

/** With no fitting time, it is a day for each success that the crew would need, or else one. */
function dockyardTime({ fittingTime, build }: ListedModification): NonNullable<ListedModification['fittingTime']> {
  return fittingTime ?? { dice: String(build?.successes ?? 1), unit: 'day' }
}

/** "3 days", "1d4 weeks" */
export function dockyardTimeWords(modification: ListedModification): string {
  return timeWords(dockyardTime(modification))
}

function rollDays(modification: ListedModification, table: Table): number {
  const { dice, unit } = dockyardTime(modification)
  const days = rollTime(table, 'time', dice, `The ${unit}s to fit ${modification.name}`) * DAYS_IN[unit]
  return clamp(days, 1, LIMITS.figure)
}

function agreedPrice({ name, price: lowest, highestPrice }: ListedModification, given: Copper | undefined): Copper {
  if (given !== undefined && highestPrice !== null && (given < lowest || given > highestPrice)) {
    refuse(`${name} costs from ${formatMoney(lowest)} to ${formatMoney(highestPrice)}, not ${formatMoney(given)}.`)
  }
  return given ?? lowest
}

export const installModification = rule(
  {
    ship: reference,
    mod: reference,
    ...choiceFields,
    price: price.optional().describe("The list price, before the port's price factor."),
    paid: price.optional().describe('The total that she pays, if another price was agreed.'),
    free: z.boolean().optional().describe('Adds it at no charge, even at sea.'),
    later: z.boolean().optional().describe('Pays now, and fits it as her days in port pass.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const modification = findModification(state, table.rules, command.mod)
    const offered = fittingFor(state, ship, modification, command)
    const value = agreedPrice(modification, command.price)
    const port = command.free ? null : requirePort(state, ship, 'a dockyard')
    const fitting = { ...offered, value, paid: port ? (command.paid ?? priceAt(port, value).price) : 0 }
    const isJob = port !== null && command.later === true
    const days = isJob ? rollDays(modification, table) : 0
    const restarts = modification.fittingTime && { restarts: true }
    if (isJob) startBuild(ship, fitting, { worker: 'dockyard', successesNeeded: days, dc: 0, ...restarts }, table)
    else loading(ship, table, () => fit(ship, fitting, table))
    const name = fittingName(ship, fitting)
    if (!port) return table.log(say`${ship} has ${name}, at no charge.`)

    const cost = command.paid ?? portPrice(port, fitting.value, table)
    pay(ship, table, cost, 'modifications', say`${name} at ${port}`)
    const work = say`${ship} with ${name}, for ${formatMoney(cost)}`
    if (isJob && restarts) table.note('If she leaves port, the time starts again, but she does not pay again.')
    if (isJob) return table.log(say`The dockyard at ${port} will fit ${work}, over ${counted(days, 'day')} in port.`)
    table.note(`That is ${dockyardTimeWords(modification)} of work, done at once. The date has not changed.`)
    table.log(say`The dockyard at ${port} fitted ${work}.`)
  },
)

export const removeModification = rule(
  {
    ship: reference,
    mod: reference.describe(
      'The modification, or the id of one fitting. If she has it more than once, the latest is removed.',
    ),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    const fitted = ship.fittings.toReversed().flatMap((fitting) => [
      { id: fitting.id, name: fittingName(ship, fitting), fitting },
      { id: fitting.modificationId, name: fitting.name, fitting },
    ])
    const { fitting } = pick(fitted, command.mod, `modification on ${ship.name}`)
    table.log(say`Removed ${fittingName(ship, fitting)} from ${ship}, with no refund.`)
    refitting(ship, table, () => (ship.fittings = ship.fittings.filter((other) => other.id !== fitting.id)))
  },
)
