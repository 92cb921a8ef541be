import type { OlderFile } from '../migrations'

interface OldLoan {
  id: string
  from: string | null
  to: string | null
  outsider: string
}

interface OldEntry extends Pick<OldLoan, 'from' | 'to'> {
  category: string
  memo: string
  shipId?: string
  debtId?: string
  logId: number
}

interface OldFile {
  state: { loans?: Record<string, OldLoan> }
  ledger: OldEntry[]
  log: { trace?: { spansDays?: true } }[]
}

/** Finds the loan that each instalment of an advance paid. One that could be for two loans is given neither. */
export function linkInstalments(older: OlderFile): void {
  const { state, ledger, log } = older as unknown as OldFile
  const loans = Object.values(state.loans ?? {})
  for (const entry of ledger) {
    const isPayment = /^(loan|interest)$/.test(entry.category) && entry.memo.includes("'s loan from ")
    if (!isPayment || !log[entry.logId - 1]?.trace?.spansDays) continue
    const paid = loans.filter(
      (loan) =>
        (['from', 'to'] as const).every((side) => loan[side] === entry[side] || loan[side] === entry.shipId) &&
        entry.memo.includes(loan.outsider),
    )
    if (paid.length === 1) entry.debtId = paid[0]!.id
  }
}
