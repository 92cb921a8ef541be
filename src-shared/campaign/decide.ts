import { produceWithPatches, type Patch } from 'immer'
import { generatorFrom, seededState } from '../dice/generator'
import { post, type Balances } from '../ledger/balances'
import type { Entry } from '../ledger/schema'
import { formatMoney } from '../money/money'
import { rulesOf } from '../rulebooks/rules'
import { counted } from '../text/words'
import { answering, Pause, type Asking, type Question } from './answers'
import type { Campaign } from './campaign'
import { undoing, type Change } from './change'
import { LIMITS } from './limits'
import type { Papers } from './log'
import { readCommand } from './read-command'
import { Refusal, refuse } from './refusal'
import type { State } from './state'
import type { Table } from './table'

export interface Decided {
  kind: 'change'
  change: Change
  undo: Change
  /** The state after the change. */
  state: State
}

export interface Refused {
  kind: 'refusal'
  message: string
}

export interface Asked {
  kind: 'question'
  question: Question
  /** The latest of the working, so that the GM sees how the earlier rolls fell. */
  soFar: string[]
}

export type Decision = Decided | Refused | Asked

const NEVER_ASK: Asking = { rolls: false, choices: false }

/** A long repair rolls thousands of dice; the log keeps this many steps of one change. */
const MOST_DETAILS = 2000

function shipsTouched(state: State, patches: Patch[], entries: Entry[]): string[] {
  const changed = patches.flatMap(({ path }) => (path[0] === 'ships' ? [String(path[1])] : []))
  const paying = entries.flatMap(({ from, to, shipId }) => [from ?? '', to ?? '', shipId ?? ''])
  return [...new Set([...changed, ...paying])].filter((id) => Object.hasOwn(state.ships, id))
}

function run(campaign: Campaign, input: unknown, asking: Asking, dice: readonly number[], details: string[]): Decided {
  const { type, rule, command, answers } = readCommand(input)
  const generator = generatorFrom(dice)
  const logId = campaign.log.length + 1
  const entries: Entry[] = []
  const booked: Balances = new Map()
  let summary = ''
  let papers: Papers | undefined

  const [state, patches, inverse] = produceWithPatches(campaign.state, (draft) => {
    const note = (detail: string): void => void details.push(detail)
    const table: Table = {
      rules: rulesOf(campaign.state),
      ...answering(answers, asking, generator, note),
      note,
      log: (line) => void (summary = line),
      file: (more) => void (papers = { ...papers, ...more }),
      balance: (account) => (campaign.balances.get(account) ?? 0) + (booked.get(account) ?? 0),
      book({ day = draft.day, from, to, amount, category, memo, shipId, reverses }) {
        if (amount === 0) return
        if (amount > LIMITS.amount)
          refuse(`That comes to more than the limit of ${formatMoney(LIMITS.amount)} in one entry.`)
        if (!Number.isSafeInteger(amount) || amount < 0) throw new RangeError(`cannot book ${amount} copper`)
        const id = campaign.ledger.length + entries.length + 1
        const entry: Entry = { id, day, from, to, amount, category, memo, logId }
        if (shipId) entry.shipId = shipId
        if (reverses) entry.reverses = reverses
        entries.push(entry)
        post(booked, entry)
        if ([from, to].some((account) => account !== null && !Number.isSafeInteger(table.balance(account)))) {
          refuse('That would make a balance too large to count to the copper.')
        }
      },
    }
    rule.run(draft, command, table)
    const diceAfter = generator.state()
    if (diceAfter.some((word, place) => word !== dice[place])) draft.dice = diceAfter
  })

  const leftOut = details.splice(MOST_DETAILS).length
  if (leftOut > 0) details.push(`And ${counted(leftOut, 'more step')}.`)
  const ships = shipsTouched(state, patches, entries)
  const line = { id: logId, day: state.day, type, summary, details, ships, ...(papers && { papers }) }
  const change = { patches, ledger: entries, log: [line] }
  return { kind: 'change', change, undo: undoing(change, inverse), state }
}

function decideWith(campaign: Campaign, input: unknown, asking: Asking, dice: readonly number[]): Decision {
  const details: string[] = []
  try {
    return run(campaign, input, asking, dice, details)
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refusal', message: error.message }
    if (error instanceof Pause) return { kind: 'question', question: error.question, soFar: details.slice(-8) }
    throw error
  }
}

/** Works out what a command would do, without doing it. */
export function decide(campaign: Campaign, command: unknown): Decided | Refused
export function decide(campaign: Campaign, command: unknown, asking: Asking): Decision
export function decide(campaign: Campaign, command: unknown, asking = NEVER_ASK): Decision {
  return decideWith(campaign, command, asking, campaign.state.dice)
}

const PREVIEW_DICE = seededState(0)

/** The same for a quote on screen. It rolls other dice, so that it never gives away the campaign's next roll. */
export function preview(campaign: Campaign, command: unknown): Decided | Refused {
  return decideWith(campaign, command, NEVER_ASK, PREVIEW_DICE) as Decided | Refused
}
