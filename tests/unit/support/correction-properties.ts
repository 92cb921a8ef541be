import { expect } from 'vitest'
import { sum } from '@shared/basics/money/money'
import { isSame } from '@shared/basics/same'
import { changesTo } from '@shared/campaign/corrections/amendable'
import { mistakeAt } from '@shared/campaign/corrections/mistake'
import { decide, preview } from '@shared/campaign/decide'
import { checkChange } from '@shared/campaign/integrity'
import { flowOf } from '@shared/ships/ledger/flows'
import { correctedEntries } from '@shared/ships/ledger/corrected'
import type { Campaign } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { KINDS } from '@shared/records/state'

/** A campaign's rows grow in place, so take one of these before a command to keep it as it was. */
export function snapshot(campaign: Campaign): Campaign {
  return { ...campaign, ledger: [...campaign.ledger], log: [...campaign.log], balances: new Map(campaign.balances) }
}

function played(campaign: Campaign, command: object): Campaign | string {
  const decision = decide(campaign, command)
  if (decision.kind === 'refusal') return decision.message
  checkChange(decision.state, decision.change)
  const next = snapshot(campaign)
  // Through JSON, as the journal and the window get it.
  applyChange(next, JSON.parse(JSON.stringify(decision.change)))
  return next
}

/** The preview is the outcome, unless dice had to be rolled for it. */
function corrected(campaign: Campaign, correction: object): Campaign {
  const outcome = played(campaign, correction)
  if (typeof outcome === 'string') throw new Error(`${JSON.stringify(correction)} was refused: ${outcome}`)
  const shown = preview(campaign, correction)
  if (String(outcome.state.dice) === String(campaign.state.dice)) {
    expect(shown.kind === 'change' && isSame(shown.state, outcome.state), 'the previewed state').toBe(true)
    expect(shown.kind === 'change' && shown.change.ledger).toEqual(outcome.ledger.slice(campaign.ledger.length))
    expect(shown.kind === 'change' && shown.change.log).toEqual(outcome.log.slice(-1))
  }
  return outcome
}

/** Ids that were given out after `start` are numbered afresh, since a mistake uses some up. */
function renumbered(facts: object, start: Campaign, { state }: Campaign): unknown {
  const numbers = new Map<string, string>()
  const text = JSON.stringify(facts, withoutStrangersIds).replace(/\b([a-z]+)-(\d+)\b/g, (id, kind, number) => {
    if (Number(number) < start.state.nextId || Number(number) >= state.nextId) return id
    if (kind === 'owner') return `owner ${encodeURIComponent(state.owners[id].name)}`
    if (!numbers.has(id)) numbers.set(id, `${kind} ${numbers.size}`)
    return numbers.get(id)!
  })
  return JSON.parse(text)
}

const content = ([, thing]): string => JSON.stringify([thing.name, thing.from, thing.to, thing.memo, thing.owed])
const byContent = (a, b): number => content(a).localeCompare(content(b))

/** A stranger who was made a prize by mistake comes back with a new id. */
const withoutStrangersIds = (_key, value) =>
  value?.kind === 'stranger' ? { ...value, ship: { ...value.ship, id: undefined } } : value

/**
 * The state, where it differs from the other's, and the story that the statements and an export tell. Deeds are part of
 * the state. It leaves out what no correction takes back: the dice, the id counter, a new owner's account, and the
 * record of a new thing that is deleted.
 */
function factsOf(campaign: Campaign, other: Campaign, start: Campaign): unknown {
  const { dice: _dice, nextId: _nextId, corrected: _corrected, ...state } = campaign.state
  for (const kind of KINDS) {
    const counts = ([id, thing]) =>
      id in start.state[kind] ? !isSame(thing, other.state[kind][id]) : kind !== 'owners' && !thing.archived
    Object.assign(state, { [kind]: Object.fromEntries(Object.entries(state[kind]).filter(counts).sort(byContent)) })
  }
  const booked = campaign.ledger.slice(start.ledger.length)
  const statements = Object.keys(start.state.owners).map((id) => {
    const flows = booked.map((entry) => flowOf(entry, (account) => account === id))
    return { putIn: sum(flows.map((flow) => flow.out)), takenOut: sum(flows.map((flow) => flow.in)) }
  })
  const entries = correctedEntries(booked).map(({ day, from, to, amount, category, memo }) => [
    day,
    from,
    to,
    amount,
    category,
    memo,
  ])
  const balances = Object.fromEntries([...campaign.balances].filter(([, balance]) => balance !== 0))
  return renumbered({ state, statements, entries, balances }, start, campaign)
}

function expectSame(got: Campaign, wanted: Campaign, start: Campaign, when: string): void {
  expect(factsOf(got, wanted, start), when).toEqual(factsOf(wanted, got, start))
}

/** Whether the latest line can be reversed. A correction's own line is checked through the command that it corrects. */
export function isCorrectable(after: Campaign): boolean {
  return !after.log.at(-1)!.papers?.corrects && !mistakeAt(after, after.log.length).obstacle
}

function checkReversalRestores(before: Campaign, after: Campaign): void {
  const reversed = corrected(after, { type: 'log.reverse', line: -1 })
  expectSame(reversed, before, before, 'after reversing it at once')
}

function checkEmptyAmendment(before: Campaign, after: Campaign): void {
  const { command } = mistakeAt(after, after.log.length)
  if (!command) return
  const same = corrected(after, { type: 'log.amend', line: -1, changes: changesTo(command, command) })
  const rolledAfresh = String(same.state.dice) !== String(after.state.dice)
  if (!rolledAfresh) expectSame(same, after, before, 'after amending nothing')
}

/** Amends the latest line to `right`, a command of its type, and returns whether the two could be compared. */
export function checkAmendment(before: Campaign, after: Campaign, right: { type: string }): boolean {
  const { command } = mistakeAt(after, after.log.length)
  const direct = played(before, right)
  if (command?.type !== right.type || typeof direct === 'string') return false
  const rolls = direct.log.at(-1)!.trace?.command?.rolls
  if (!rolls && String(direct.state.dice) !== String(before.state.dice)) return false
  const answers = { rolls, choices: null, overrule: null, insist: null }
  const changes = changesTo(command, { ...answers, ...right, rolls })
  const amended = corrected(after, { type: 'log.amend', line: -1, changes })
  expectSame(amended, direct, before, `after amending it to ${JSON.stringify(right)}`)
  return true
}

/** The same command with another amount, where it has one. */
function nudged(command: { type: string }): { type: string }[] {
  const others = { amount: 7, quantity: 2, price: 7, paid: 7, times: 2 }
  return Object.entries(others).flatMap(([key, value]) => (key in command ? [{ ...command, [key]: value }] : []))
}

/**
 * Every property of corrections, for a command that has just been accepted. `before` must be a `snapshot`. Neither
 * campaign is changed. Returns whether the command was one that can be corrected.
 */
export function checkCorrections(before: Campaign, command: { type: string }, after: Campaign): boolean {
  if (!isCorrectable(after)) return false
  try {
    checkReversalRestores(before, after)
    checkEmptyAmendment(before, after)
    for (const right of nudged(command)) checkAmendment(before, after, right)
  } catch (error) {
    ;(error as Error).message = `${JSON.stringify(command)}: ${(error as Error).message}`
    throw error
  }
  return true
}
