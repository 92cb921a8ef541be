import { formatDay } from '@shared/basics/calendar/calendar'
import { formatMoney } from '@shared/basics/money/money'
import type { Parties } from '@shared/records/ownership'
import { accountName } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'

/** With `dueId`, a dialog changes that one. A new one starts as the holder's. */
export interface DueProps {
  dueId?: string | undefined
  holderId?: string | undefined
}

export function partiesForm(due: Parties | undefined, holderId: string | undefined): { from: string; to: string } {
  const { state } = useCampaign()
  const nameOf = (id: string | null | undefined): string => (id ? accountName(state, id) : (due?.outsider ?? ''))
  return { from: nameOf(due ? due.from : holderId), to: nameOf(due?.to) }
}

export const typedMoney = (amount: number | undefined): string => (amount ? formatMoney(amount) : '')

export function typedDay(day: number | null | undefined): string {
  return typeof day === 'number' ? formatDay(useCampaign().state.calendar, day) : ''
}
