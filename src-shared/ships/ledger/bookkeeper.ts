import { LIMITS } from '../../basics/limits'
import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import type { Table } from '../../engine/table'
import { post, type Balances } from '../../records/balances'
import type { Campaign } from '../../records/campaign'
import type { Entry } from '../../records/ledger'
import { recalled, storedMentions } from '../../basics/text/say'

/** The money half of a table. It writes one change's entries into `entries`, and leaves the campaign as it is. */
export function bookkeeper(campaign: Campaign, entries: Entry[], today: () => number): Pick<Table, 'book' | 'balance'> {
  const logId = campaign.log.length + 1
  const booked: Balances = new Map()
  const balance: Table['balance'] = (account) => (campaign.balances.get(account) ?? 0) + (booked.get(account) ?? 0)
  return {
    balance,
    book({ day = today(), from, to, amount, category, memo, mentions, isForGm, shipId, debtId, reverses }) {
      if (amount === 0) return
      if (amount > LIMITS.amount) refuse(`That is more than the limit of ${formatMoney(LIMITS.amount)} in one entry.`)
      if (!Number.isSafeInteger(amount) || amount < 0) throw new RangeError(`cannot book ${amount} copper`)
      const id = campaign.ledger.length + entries.length + 1
      const entry: Entry = {
        id,
        day,
        from,
        to,
        amount,
        category,
        memo: String(memo),
        ...storedMentions(memo, recalled('', { mentions })),
        logId,
      }
      if (isForGm) entry.isForGm = isForGm
      if (shipId) entry.shipId = shipId
      if (debtId) entry.debtId = debtId
      if (reverses) entry.reverses = reverses
      entries.push(entry)
      post(booked, entry)
      if ([from, to].some((account) => account !== null && !Number.isSafeInteger(balance(account)))) {
        refuse('That would make a balance too large to store exactly.')
      }
    },
  }
}
