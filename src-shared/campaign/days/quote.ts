import { checked } from '../../basics/checked'
import { highest, lowest, readDice } from '../../basics/dice/dice'
import { formatMoney, signedMoney, sum, type Copper } from '../../basics/money/money'
import { capitalised } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import { trialTable } from '../../engine/trials'
import { workingCopy } from '../../engine/working-copy'
import { post, type Balances } from '../../records/balances'
import type { Campaign } from '../../records/campaign'
import { isUpkeep } from '../../records/corrections'
import { rulesOf, type Rules } from '../../rulebooks/rules'
import { accountName } from '../../ships/ledger/accounts'
import type { Stepwise } from '../../time/stepwise'
import { advance, runAdvance } from './advance'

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
  why: Record<keyof Sums | 'after', string>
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

/** "Food −30 gp, wages −1,104 gp" */
function itemised(sums: [category: string, amount: Copper][]): string {
  return capitalised(sums.map(([category, amount]) => `${category} ${signedMoney(amount)}`).join(', '))
}

function accountQuote({ state, balances }: Campaign, id: string, booked: Map<string, Balances>): AccountQuote {
  const sums = [...booked].flatMap(([category, moved]): [string, Copper][] =>
    moved.has(id) ? [[category, moved.get(id)!]] : [],
  )
  const [keeping, others] = [true, false].map((wanted) => sums.filter(([category]) => isUpkeep(category) === wanted))
  const [upkeep, other] = [keeping!, others!].map((some) => sum(some.map(([, amount]) => amount))) as [Copper, Copper]
  const before = balances.get(id) ?? 0
  return {
    id,
    name: accountName(state, id),
    upkeep,
    other,
    after: before + upkeep + other,
    isRough: sums.some(([category]) => DICED.has(category)),
    why: {
      upkeep: itemised(keeping!),
      other: itemised(others!),
      after: `${formatMoney(before)} today, ${signedMoney(upkeep + other)} over these days`,
    },
  }
}

/** What an advance would cost, found by running the days on a copy. It refuses what the command would. */
export function* quoteAdvance(campaign: Campaign, fields: object): Stepwise<AdvanceQuote> {
  const { state, balances } = campaign
  const moved: Balances = new Map()
  const byCategory = new Map<string, Balances>()
  const table: Table = {
    ...averagingTable(rulesOf(state)),
    balance: (id) => (balances.get(id) ?? 0) + (moved.get(id) ?? 0),
    book(booking) {
      if (booking.amount === 0) return
      if (!byCategory.has(booking.category)) byCategory.set(booking.category, new Map())
      post(byCategory.get(booking.category)!, booking)
      post(moved, booking)
    },
  }
  const copy = workingCopy(state)
  const chronicle = yield* runAdvance(copy, checked(advance.fields, fields, 'Advancing'), table)
  yield
  const quotesOf = (holders: object): AccountQuote[] =>
    Object.keys(holders).flatMap((id) => (moved.has(id) ? [accountQuote(campaign, id, byCategory)] : []))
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
