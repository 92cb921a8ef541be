import * as z from 'zod'
import { checked } from '../campaign/faults'
import { oneOf, reference } from '../campaign/fields'
import { pick } from '../campaign/lookup'
import { rule } from '../campaign/rule'
import { price } from '../money/read-money'
import { BOOK_IDS, BOOKS } from '../rulebooks/books'
import { allSettings, formatValue } from './settings'

/** A null value goes back to the book. Either way it applies from now on, and rewrites nothing. */
const setHouseRule = rule(
  { rule: reference, value: z.union([z.number(), z.string(), z.boolean()]).nullable() },
  (state, command, table) => {
    const settings = allSettings().map((setting) => ({ id: setting.path, name: setting.path, setting }))
    const { setting } = pick(settings, command.rule, 'house rule')
    const name = `${setting.group}, ${setting.label}`
    const value =
      command.value === null
        ? setting.bookValue
        : checked(setting.kind === 'money' ? price : setting.values, command.value, name)
    const isBooks = value === setting.bookValue
    if (isBooks) delete state.houseRules[setting.path]
    else state.houseRules[setting.path] = value
    const book = formatValue(setting, setting.bookValue)
    table.log(
      isBooks
        ? `${name} is back to the book's ${book}.`
        : `House rule: ${name} is ${formatValue(setting, value)}, not ${book}.`,
    )
  },
)

const setRulebook = rule({ book: oneOf(BOOK_IDS), on: z.boolean() }, (state, { book, on }, table) => {
  state.booksOff = BOOK_IDS.filter((id) => (id === book ? !on : state.booksOff.includes(id)))
  table.log(`Turned ${BOOKS[book].title} ${on ? 'on' : 'off'}.`)
})

export const houseRuleCommands = {
  'rule.set': setHouseRule,
  'rulebook.set': setRulebook,
}
