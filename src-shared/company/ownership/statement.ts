import { formatDay } from '../../basics/calendar/calendar'
import { active } from '../../basics/lookup'
import { formatMoney, sum, type Copper } from '../../basics/money/money'
import type { Campaign } from '../../records/campaign'
import { accountName } from '../../ships/ledger/accounts'
import { flowOf } from '../../ships/ledger/flows'
import { ledgerIndexOf } from '../../ships/ledger/ledger-index'
import { duesOf, type DueRow } from './dues-list'
import { allShares, holdingOf } from './shares'
import { stakesIn, type Stake } from './worth'

export interface Statement {
  name: string
  date: string
  putIn: Copper
  takenOut: Copper
  /** What they have taken out minus what they have put in. */
  balance: Copper
  byCategory: { category: string; putIn: Copper; takenOut: Copper }[]
  holdings: (Stake & { shipId: string; ship: string; allShares: number })[]
  sharesWorth: Copper
  /** The balance and the shares together: how far ahead they are. */
  standing: Copper
  dues: DueRow[]
  why: Record<'balance' | 'sharesWorth', string>
}

export function statementOf({ state, ledger, balances }: Campaign, ownerId: string): Statement {
  const categories = new Map<string, Statement['byCategory'][number]>()
  for (const entry of ledgerIndexOf(ledger).entriesOf(ownerId)) {
    const { category } = entry
    const line = categories.get(category) ?? { category, putIn: 0, takenOut: 0 }
    const flow = flowOf(entry, (account) => account === ownerId)
    line.putIn += flow.out
    line.takenOut += flow.in
    categories.set(category, line)
  }
  const byCategory = [...categories.values()].filter(({ putIn, takenOut }) => putIn !== 0 || takenOut !== 0)
  const holdings = active(state.ships)
    .filter((ship) => holdingOf(ship, ownerId))
    .map((ship) => ({
      ...stakesIn(state, balances, ship).find((stake) => stake.ownerId === ownerId)!,
      shipId: ship.id,
      ship: ship.name,
      allShares: allShares(ship.holdings),
    }))
  const [balance, sharesWorth] = [balances.get(ownerId) ?? 0, sum(holdings.map(({ worth }) => worth))]
  const putIn = sum(byCategory.map((line) => line.putIn))
  const takenOut = sum(byCategory.map((line) => line.takenOut))
  return {
    name: accountName(state, ownerId),
    date: formatDay(state.calendar, state.day),
    putIn,
    takenOut,
    balance,
    byCategory,
    holdings,
    sharesWorth,
    standing: balance + sharesWorth,
    dues: duesOf(state, ownerId),
    why: {
      balance: `${formatMoney(takenOut)} taken out, minus ${formatMoney(putIn)} put in`,
      sharesWorth: holdings.map(({ ship, worth }) => `${formatMoney(worth)} in ${ship}`).join(', '),
    },
  }
}
