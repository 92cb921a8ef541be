import { match } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'
import type { Parties } from '../../records/ownership'
import type { State } from '../../records/state'
import { holderOf, accountName, findHolder } from '../../ships/ledger/accounts'
import { accountHolders } from '../../ships/ship/ships'
import { say, Sentence } from '../../basics/text/say'

export const CREW = 'the crew'

type Holders = Pick<State, 'ships' | 'owners'>

/** One side must be a ship or an owner. Any other name is kept as an outsider. */
export function partiesCalled(state: State, from: string | null | undefined, to: string | null | undefined): Parties {
  const holders = accountHolders(state)
  const [payer, payee] = [from, to].map((given) => (given ? (match(holders, given)?.id ?? null) : null))
  if (!payer && !payee)
    findHolder(state, from ?? to ?? refuse('Name the ship or owner that pays ("from") or is paid ("to").'))
  if (payer === payee) refuse(`${accountName(state, payer!)} cannot both pay and be paid.`)
  const outsider = (payer ? (payee ? '' : to) : from) ?? ''
  return { from: payer!, to: payee!, outsider: /^(the |her )?crew$/.test(folded(outsider)) ? CREW : outsider }
}

export function partyName(state: Holders, parties: Parties, side: 'from' | 'to'): Sentence {
  const id = parties[side]
  return say`${id === null ? parties.outsider || 'someone outside' : holderOf(state, id)}`
}

/** Nothing falls due to or from a ship or owner while she is deleted. */
export function arePresent(state: Holders, { from, to }: Parties): boolean {
  return [from, to].every((id) => id === null || !(state.ships[id] ?? state.owners[id])!.archived)
}

export function concerns({ from, to }: Parties, holderId: string): boolean {
  return from === holderId || to === holderId
}

/** The ship that it is about, if either side is one. */
export function shipIdOf(state: Holders, { from, to }: Parties): string | null {
  return [from, to].find((id) => id !== null && Object.hasOwn(state.ships, id)) ?? null
}
