import { formatDay } from '../../basics/calendar/calendar'
import { plain } from '../../basics/lookup'
import { formatMoney, type Copper } from '../../basics/money/money'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Parties, Promised } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { move } from '../../ships/ledger/accounts'
import { CREW, partyName } from './parties'
import { withCapital, storedMentions, recalled, say, Sentence, type Words } from '../../basics/text/say'

export function isOpen(promise: Promised): boolean {
  return promise.owed > 0 || promise.percent > 0
}

export function openPromises(state: Pick<State, 'promises'>): Promised[] {
  return Object.values(plain(state.promises)).filter(isOpen)
}

export function makePromise(
  state: State,
  { memo = '', ...terms }: Parties & Partial<Omit<Promised, 'id' | 'memo'>> & { memo?: Words },
): Promised {
  const id = newId(state, 'promise')
  const blank = { owed: 0, percent: 0, isStanding: false, dueDay: null, nextPort: null, category: 'promise' }
  return (state.promises[id] = { ...blank, ...terms, memo: String(memo), ...storedMentions(memo), id })
}

export function atNextPort(ship: Ship): Promised['nextPort'] {
  return { shipId: ship.id, landfalls: ship.landfalls }
}

export function unpaidWages(state: State, ship: Ship): Promised | undefined {
  const found = openPromises(state).find(
    ({ from, outsider, category }) => from === ship.id && outsider === CREW && category === 'wages',
  )
  return found && state.promises[found.id]
}

/** Wages that her chest could not pay. They add up in one promise, which is due at once. */
export function promiseWages(state: State, ship: Ship, amount: Copper): void {
  if (amount === 0) return
  const terms = { from: ship.id, to: null, outsider: CREW, category: 'wages', memo: 'Unpaid wages', dueDay: state.day }
  const promise = unpaidWages(state, ship) ?? makePromise(state, terms)
  promise.owed += amount
}

export function isDue(state: Pick<State, 'day' | 'ships'>, { dueDay, nextPort }: Promised): boolean {
  if (nextPort) return state.ships[nextPort.shipId]!.landfalls > nextPort.landfalls
  return dueDay !== null && dueDay <= state.day
}

/** "due at Gull's next port"; empty for one with no set time. */
export function dueWords(state: State, { dueDay, nextPort }: Promised): string {
  if (nextPort) return `due at ${state.ships[nextPort.shipId]!.name}'s next port`
  return dueDay === null ? '' : `due ${formatDay(state.calendar, dueDay)}`
}

/** "120 gp", or "10% of the next prize". */
export function promisedWords({ owed, percent, isStanding }: Promised): string {
  return percent > 0 ? `${figure(percent)}% of ${isStanding ? 'every' : 'the next'} prize` : formatMoney(owed)
}

/** "Gull owes the crew 120 gp" */
export function promiseWords(state: Pick<State, 'ships' | 'owners'>, promise: Promised): Sentence {
  const [debtor, payee] = [partyName(state, promise, 'from'), partyName(state, promise, 'to')]
  return say`${promise.from === null ? withCapital(debtor) : debtor} owes ${payee} ${promisedWords(promise)}`
}

export function payPromise(state: State, promise: Promised, amount: Copper, table: Table): void {
  const { from, to, category, outsider } = promise
  const memo = [promise.memo || 'As promised', outsider && `${to === null ? 'to' : 'from'} ${outsider}`]
  move(state, table, {
    from,
    to,
    amount,
    category,
    debtId: promise.id,
    memo: recalled(memo.filter(Boolean).join(', '), promise),
    isForGm: promise.isForGm,
  })
  promise.owed = Math.max(0, promise.owed - amount)
}
