import type { Campaign } from '../campaign/campaign'
import { checked } from '../campaign/faults'
import type { Table } from '../campaign/table'
import { trialTable } from '../campaign/trial-table'
import { highest, lowest, readDice } from '../dice/dice'
import { accountName } from '../ledger/accounts'
import { post, type Balances } from '../ledger/balances'
import { sum, type Copper } from '../money/money'
import { rulesOf, type Rules } from '../rulebooks/rules'
import { advance, runAdvance } from './advance'
import { workingCopy } from './working-copy'

/** Each is signed: a cost is below zero. */
interface Sums {
  upkeep: Copper
  /** Repairs, trade, loans and recurring payments. */
  other: Copper
}

export interface AccountQuote extends Sums {
  id: string
  name: string
  after: Copper
  /** Dice have a say in it. */
  isRough: boolean
}

export interface AdvanceQuote {
  days: number
  lastDay: number
  /** The ships' chests, which `total` sums. */
  accounts: AccountQuote[]
  owners: AccountQuote[]
  total: Sums
  /** Wages that would be promised, not paid. */
  promised: Copper
}

const UPKEEP = new Set(['wages', 'food'])
const DICED = new Set(['trade', 'trading loss', 'repairs'])

/** A month's trade is quoted at its average, with no complication, and not at whatever one trial happened to roll. */
function averagingTable(rules: Rules): Table {
  const trial = trialTable(rules, 1)
  let rolls = 0
  return {
    ...trial,
    roll(roll) {
      if (roll.name !== 'profit') return trial.roll(roll)
      const dice = readDice(roll.dice)
      return Math.floor((lowest(dice) + highest(dice) + (rolls++ % 2)) / 2) + dice.bonus
    },
  }
}

/** What an advance would cost, found by running the days on a copy. It refuses what the command would. */
export function quoteAdvance({ state, balances }: Campaign, fields: object): AdvanceQuote {
  const upkeep: Balances = new Map()
  const other: Balances = new Map()
  const rough = new Set<string | null>()
  const table: Table = {
    ...averagingTable(rulesOf(state)),
    balance: (id) => (balances.get(id) ?? 0) + (upkeep.get(id) ?? 0) + (other.get(id) ?? 0),
    book(booking) {
      if (booking.amount === 0) return
      post(UPKEEP.has(booking.category) ? upkeep : other, booking)
      if (DICED.has(booking.category)) rough.add(booking.from ?? booking.to)
    },
  }
  const copy = workingCopy(state)
  const chronicle = runAdvance(copy, checked(advance.fields, fields, 'Advancing'), table)
  const quotesOf = (holders: object): AccountQuote[] =>
    Object.keys(holders)
      .filter((id) => upkeep.has(id) || other.has(id))
      .map((id) => ({
        id,
        name: accountName(state, id),
        upkeep: upkeep.get(id) ?? 0,
        other: other.get(id) ?? 0,
        after: table.balance(id),
        isRough: rough.has(id),
      }))
  const accounts = quotesOf(state.ships)
  return {
    days: copy.day - state.day,
    lastDay: copy.day,
    accounts,
    owners: quotesOf(state.owners).filter((owner) => owner.other !== 0),
    total: { upkeep: sum(accounts.map((one) => one.upkeep)), other: sum(accounts.map((one) => one.other)) },
    promised: sum([...chronicle.upkeep.values()].map(({ promised }) => promised)),
  }
}
