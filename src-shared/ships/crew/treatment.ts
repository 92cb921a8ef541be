import * as z from 'zod'
import { oneOf, positiveCount, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { capitalised, counted, signed, spelledOut } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { CAUSES, type Cause } from '../../records/crew'
import type { Ship } from '../../records/ships'
import { requireOn, type Rules } from '../../rulebooks/rules'
import { pay } from '../ledger/accounts'
import { findShip } from '../ship/ships'
import { setHands } from './hands'
import { dropPrompts, promptGm, PROMPTS } from './prompts'
import { shiftScore } from './quality'
import { requireAboard } from './transfer'
import { ratesOf } from './upkeep'
import { say } from '../../basics/text/say'

const shift = z
  .int()
  .min(-200)
  .max(200)
  .optional()
  .describe(
    'The change in quality (after casualties) or morale. If it is left out, the question waits for `crew.answer`.',
  )

/** Returns a sentence for the log, with its leading space, or nothing. */
function weigh(ship: Ship, cause: Cause, by: number | undefined, { rules }: Table): string {
  if (by === undefined) {
    promptGm(ship, cause, rules)
    return ''
  }
  const { score } = PROMPTS[cause]
  dropPrompts(ship, (other) => other === cause)
  const moved = shiftScore(ship, score, by, rules)
  return ` ${capitalised(score)} ${moved === 0 ? 'stays at' : moved > 0 ? 'rises to' : 'falls to'} ${signed(ship.crew[score])}.`
}

export const answerPrompt = rule(
  {
    ship: reference,
    cause: oneOf(CAUSES).describe('What the question is about.'),
    shift: shift.describe('The change in the score. By default it is 1, up or down to suit the cause.'),
  },
  (state, { cause, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const outcome = weigh(ship, cause, command.shift ?? PROMPTS[cause].by, table)
    table.log(say`Answered the question about the ${spelledOut(cause)} aboard ${ship}.${outcome}`)
  },
)

export const takeCasualties = rule(
  { ship: reference, count: positiveCount.describe('How many sailors were lost.'), shift },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    requireAboard(ship, 'sailor', command.count)
    setHands(ship, ship.crew.hands - command.count)
    table.log(say`${ship} lost ${counted(command.count, 'sailor')}.${weigh(ship, 'casualties', command.shift, table)}`)
  },
)

export const treatCrew = rule(
  {
    ship: reference,
    treat: oneOf(['gift', 'feast', 'shore-leave']).describe('What the crew gets.'),
    cost: price.default(0).describe('What it costs, from her chest.'),
    shift,
  },
  (state, { treat, cost, ...command }, table) => {
    requireOn(table.rules, 'morale', 'Morale')
    const ship = findShip(state, command.ship)
    const what = treat === 'shore-leave' ? 'shore leave' : `a ${treat}`
    if (ship.crew.hands === 0) refuse(`${ship.name} has no sailors to give ${what} to.`)
    pay(ship, table, cost, 'crew', `${capitalised(what)} for the crew`)
    const paid = cost > 0 ? `, for ${formatMoney(cost)}` : ''
    table.log(say`${ship}'s crew had ${what}${paid}.${weigh(ship, treat, command.shift, table)}`)
  },
)

/** Better food counts as a pay rise too. */
export function payChange(before: Pick<Ship, 'crew'>, after: Pick<Ship, 'crew'>, rules: Rules): Cause | null {
  const [was, now] = [ratesOf(before, rules), ratesOf(after, rules)]
  const rise = now.wage + now.food - was.wage - was.food
  if (rise === 0) return null
  return rise > 0 ? 'pay-rise' : 'pay-cut'
}

export const setPay = rule(
  {
    ship: reference,
    wage: price.nullish().describe('The daily wage of one sailor. `null` uses the house rules.'),
    food: price.nullish().describe("The daily cost of one sailor's food. `null` uses the house rules."),
    whenShort: oneOf(['debt', 'promise'])
      .optional()
      .describe('What happens if her chest cannot pay: she goes into debt, or the wages become a promise to the crew.'),
    shift,
  },
  (state, { wage, food, whenShort, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const before = { crew: { ...ship.crew } }
    assignGiven(ship.crew, { wage, food, whenShort })
    const now = ratesOf(ship, table.rules)
    const cause = payChange(before, ship, table.rules)
    if (cause) dropPrompts(ship, (other) => other.startsWith('pay-'))
    const outcome = cause ? weigh(ship, cause, command.shift, table) : ''
    if (whenShort)
      table.note(
        `If her chest cannot pay, ${whenShort === 'debt' ? 'she goes into debt' : 'the wages are owed to the crew'}.`,
      )
    table.log(
      say`${ship} pays each sailor ${formatMoney(now.wage)} a day, and ${formatMoney(now.food)} for food.${outcome}`,
    )
  },
)
