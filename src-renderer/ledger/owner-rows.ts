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
