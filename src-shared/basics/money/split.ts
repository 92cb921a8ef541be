import { sum, type Copper } from './money'

export interface Claim {
  shares: number
  /** Odd coppers had from earlier splits; whoever has had the fewest wins a tie. */
  oddCoppers: number
}

export interface Portion {
  amount: Copper
  hasOddCopper: boolean
}

/** Largest-remainder split: the portions always sum to the whole. A debt splits as the same sum would. */
export function split(whole: Copper, claims: readonly Claim[]): Portion[] {
  const allShares = BigInt(sum(claims.map((claim) => claim.shares)))
  const parts = claims.map((claim, place) => {
    const exact = BigInt(Math.abs(whole)) * BigInt(claim.shares)
    return { place, had: claim.oddCoppers, floor: Number(exact / allShares), remainder: Number(exact % allShares) }
  })
  const left = Math.abs(whole) - sum(parts.map((part) => part.floor))
  const inLine = parts.toSorted((a, b) => b.remainder - a.remainder || a.had - b.had || a.place - b.place)
  const lucky = new Set(inLine.slice(0, left))
  return parts.map((part) => ({
    amount: Math.sign(whole) * (part.floor + Number(lucky.has(part))) || 0,
    hasOddCopper: lucky.has(part),
  }))
}
