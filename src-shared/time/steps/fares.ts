import { formatMoney } from '../../basics/money/money'
import { counted } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { faresOf } from '../../ships/crew/fares'
import { whyNoAccounts } from '../../ships/crew/upkeep'
import { earnDaily } from '../../ships/ledger/accounts'
import { portOf } from '../../ships/ports/ports'
import { isWrecked } from '../../ships/ship/damage'
import type { Day, Tally } from '../day'

const FARES: Tally = (total, days) => `Fares for ${counted(days, 'day')} came to ${formatMoney(total)}.`
const PAYING = (total: number, days: number): string =>
  `${total % days === 0 ? '' : 'about '}${counted(Math.round(total / days), 'passenger')}`

/** Passengers pay for each day that begins at sea. */
export function collectFares(ship: Ship, day: Day): void {
  const { state, table } = day
  const { total, cabins, hammocks } = faresOf(ship, table.rules)
  if (total === 0 || portOf(state, ship) || isWrecked(ship) || whyNoAccounts(ship, table.rules)) return
  earnDaily(ship, table, total, 'fares', { key: 'passengers', count: cabins + hammocks, memo: PAYING })
  day.count(ship, FARES, total)
}
