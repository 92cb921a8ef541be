import * as z from 'zod'
import { checked } from '../basics/checked'
import { reference } from '../basics/fields'
import { pick } from '../basics/lookup'
import { price } from '../basics/money/read-money'
import { readFigure } from '../basics/text/words'
import type { State } from '../records/state'
import { requireInOrder } from '../rulebooks/house-rules/order'
import type { Setting } from '../rulebooks/house-rules/setting'
import { allSettings, formatValue, type Value } from '../rulebooks/house-rules/settings'
import { numbersOf } from '../rulebooks/in-use'
import { described, rule } from './rule'
import { rulebookCommands } from './rulebook-commands'
import type { Table } from './table'

/** What a GM may type for it: money in any coin, and a number as a field holds it. */
function typedAs({ kind, values }: Setting): z.ZodType<Value> {
  if (kind === 'money') return price
  if (kind === 'dice' || kind === 'switch') return values
  return z.preprocess((given) => (typeof given === 'string' ? (readFigure(given) ?? given) : given), values)
}

/** A null value goes back to the book. Returns the rule's path, for the caller to check against the others. */
export function changeHouseRule(state: State, which: string, given: Value | null, table: Table): string {
  const settings = allSettings().map((setting) => ({ id: setting.path, name: setting.path, setting }))
  const { setting } = pick(settings, which, 'house rule')
  const name = `${setting.group}, ${setting.label}`
  const usual = numbersOf({ ...state, houseRules: {} })[setting.path] ?? setting.bookValue
  const value = given === null ? usual : checked(typedAs(setting), given, name)
  const isBooks = value === usual
  if (isBooks) delete state.houseRules[setting.path]
  else state.houseRules[setting.path] = value
  const book = formatValue(setting, usual)
  table.log(
    isBooks
      ? `${name} is back to the default, ${book}.`
      : `House rule: ${name} is ${formatValue(setting, value)}, not ${book}.`,
  )
  return setting.path
}

/** It applies from now on, and rewrites nothing. */
const setHouseRule = rule(
  {
    rule: reference.describe(
      "The rule's path, such as `repairs.dockyard.pricePerHp` or `weapons.ballista.damage`. A wrong path is refused with the nearest ones.",
    ),
    value: z
      .union([z.number(), z.string(), z.boolean()])
      .nullable()
      .describe("The new number, amount, dice or switch. Null goes back to the rulebook's value."),
  },
  (state, command, table) => requireInOrder(state, changeHouseRule(state, command.rule, command.value, table)),
)

export const houseRuleCommands = {
  'rule.set': described(
    'Sets a house rule. It applies from now on, and changes nothing that has already happened.',
    setHouseRule,
  ),
  ...rulebookCommands,
}
