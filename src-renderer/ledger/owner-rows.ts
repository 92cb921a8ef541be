import { groupedBy } from '@shared/basics/grouped'

export interface OwnerRow {
  name: string
  shares: number | null
}

export const blankOwner = (): OwnerRow => ({ name: '', shares: 1 })

/** Rows with no name are skipped, and a name typed twice has its shares added up. */
export function sharesFrom(rows: readonly OwnerRow[]): Record<string, number> {
  const shares = new Map<string, number>()
  for (const row of rows) {
    const name = row.name.trim()
    if (name) shares.set(name, (shares.get(name) ?? 0) + (row.shares ?? 1))
  }
  return Object.fromEntries(shares)
}

export interface StakeRow {
  name: string
  amount: string
}

export const blankStake = (): StakeRow => ({ name: '', amount: '' })

/** A name typed twice has its stakes added up, as "100 gp + 50 gp". */
export function stakesFrom(rows: readonly StakeRow[]): Record<string, string> {
  const stakes = groupedBy(rows, ({ name }) => name.trim())
  const withCoin = ({ amount }: StakeRow): string => (/\p{L}/u.test(amount) ? amount : `${amount} gp`)
  return Object.fromEntries([...stakes].map(([name, theirs]) => [name, theirs.map(withCoin).join(' + ')]))
}
