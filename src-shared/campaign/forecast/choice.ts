import { find } from '../../basics/lookup'
import { sum } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import type { Campaign } from '../../records/campaign'
import { applyChange } from '../../records/change'
import { preview } from '../decide'
import { ventureOf, type Venture } from './forecast'

/** One way to make the passage: a voyage, after any commands at all have been tried on a copy of the campaign. */
export interface ForecastChoice {
  voyage: string
  commands?: readonly unknown[]
  asPrepared?: boolean
}

/** The campaign itself is not changed, and its dice are not read. */
export function ventureFor(campaign: Campaign, { voyage, commands = [], asPrepared = true }: ForecastChoice): Venture {
  const copy: Campaign = { ...campaign, ledger: [], log: [], balances: new Map(campaign.balances) }
  for (const command of commands) {
    const decision = preview(copy, command)
    if (decision.kind === 'refusal') refuse(decision.message)
    applyChange(copy, decision.change, decision.state)
  }
  const outlay = sum(copy.ledger.map(({ from, to, amount }) => (to === null ? amount : from === null ? -amount : 0)))
  return ventureOf(copy.state, find(copy.state.voyages, voyage, 'voyage'), { outlay, asPrepared })
}
