import * as z from 'zod'
import { checked } from '../../basics/checked'
import { count, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { unpaidWages } from '../../company/ownership/promises'
import type { Past } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { UpkeepCharge } from '../../records/corrections'
import type { LogLine } from '../../records/log'
import type { State } from '../../records/state'
import { setHands } from '../../ships/crew/hands'
import { move } from '../../ships/ledger/accounts'
import { entriesOfLine } from '../../ships/ledger/dated-entries'
import { findShip } from '../../ships/ship/ships'
import { upkeepCharged, upkeepKey } from './mistake'
import { say } from '../../basics/text/say'

/** "30 sailors for 14 days" */
export function chargeWords({ days, handDays }: UpkeepCharge): string {
  const hands = counted(Math.round(handDays / days), 'sailor')
  return `${handDays % days === 0 ? '' : 'about '}${hands} for ${counted(days, 'day')}`
}

/** With `still`, today's number of sailors is corrected as well. */
const Changes = z.strictObject({ ship: reference, hands: count, still: z.boolean().default(false) })

/** Charges an advance's upkeep again for the sailors that she really had, and records only the difference. */
export function amendUpkeep(state: State, line: LogLine, changes: unknown, table: Table, past: Past): void {
  const { hands, still, ...given } = checked(
    Changes,
    changes,
    'To amend upkeep, "changes" names a "ship" and her "hands"',
  )
  const ship = findShip(state, given.ship)
  const { lineId, ...charge } =
    upkeepCharged(past, line).find(({ shipId }) => shipId === ship.id) ??
    refuse(`${ship.name} paid no upkeep for sailors in those days.`)
  const tooMany = charge.handDays - hands * charge.days
  if (tooMany === 0) refuse(`${ship.name} was charged for ${counted(hands, 'sailor')} already.`)
  const promise = unpaidWages(state, ship)
  const unpromised = Math.max(0, Math.min(tooMany * charge.wage, charge.promised, promise?.owed ?? 0))
  if (promise) promise.owed -= unpromised
  if (unpromised > 0) table.note(`${formatMoney(unpromised)} is taken off the wages owed to her crew.`)

  const memo = `Corrected to ${counted(hands, 'sailor')} for ${counted(charge.days, 'day')}`
  const charged = entriesOfLine(past.ledger, line.id).filter(({ from, shipId }) => (shipId ?? from) === ship.id)
  for (const [category, refund] of [
    ['wages', tooMany * charge.wage - unpromised],
    ['food', tooMany * charge.food],
  ] as const) {
    const mistaken = charged.find((entry) => entry.category === category)
    if (mistaken && past.state.corrected[`entry-${mistaken.id}`])
      refuse(`Her ${category} for those days have already been corrected in the ledger.`)
    const ends = refund > 0 ? { from: null, to: ship.id, reverses: mistaken?.id } : { from: ship.id, to: null }
    move(state, table, { ...ends, day: mistaken?.day ?? line.day, amount: Math.abs(refund), category, memo })
  }
  const each = formatMoney(charge.wage + charge.food)
  table.note(
    `She paid for ${figure(charge.handDays)} days of work, not ${figure(hands * charge.days)}, at ${each} each.`,
  )
  if (still) {
    table.note(`${ship.name}'s sailors: ${figure(ship.crew.hands)} to ${figure(hands)}.`)
    setHands(ship, hands)
  }
  state.corrected[upkeepKey(lineId, ship.id)] = past.log.length + 1
  table.file({
    corrects: line.id,
    upkeep: [{ ...charge, handDays: hands * charge.days, promised: charge.promised - unpromised }],
  })
  const sum = formatMoney(Math.abs(tooMany) * (charge.wage + charge.food))
  table.log(say`Amended ${ship}'s upkeep to ${counted(hands, 'sailor')}: ${sum} ${tooMany > 0 ? 'less' : 'more'}.`)
}
