import { name, prose, reference } from '../campaign/fields'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import { formatMoney } from '../money/money'
import { amount } from '../money/read-money'
import { accountName, findAccount } from './accounts'

function plainCategory(from: string | null, to: string | null): string {
  if (from === null) return 'income'
  return to === null ? 'costs' : 'transfer'
}

export const addEntry = rule(
  { from: reference.nullish(), to: reference.nullish(), amount, memo: prose.default(''), category: name.optional() },
  (state, command, table) => {
    const from = command.from ? findAccount(state, command.from) : null
    const to = command.to ? findAccount(state, command.to) : null
    if (from === to) {
      refuse(
        from === null
          ? 'An entry needs a ship or an owner to come "from" or go "to".'
          : `${accountName(state, from)} cannot pay itself.`,
      )
    }
    const { amount, memo, category = plainCategory(from, to) } = command
    table.book({ from, to, amount, category, memo })
    const money = formatMoney(amount)
    const payment =
      from === null ? `${accountName(state, to!)} took in ${money}` : `${accountName(state, from)} paid ${money}`
    table.log(
      `${payment}${from !== null && to !== null ? ` to ${accountName(state, to)}` : ''}${memo ? `: ${memo}` : '.'}`,
    )
  },
)
