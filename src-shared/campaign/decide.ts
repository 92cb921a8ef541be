import { produceWithPatches, type Patch } from 'immer'
import { generatorFrom, seededState } from '../basics/dice/generator'
import { Objection, Refusal, type FieldFault } from '../basics/refusal'
import { counted } from '../basics/text/words'
import { answering, followedBy, Pause, type Answers, type Asking, type Question } from '../engine/answers'
import type { Past } from '../engine/rule'
import type { Table } from '../engine/table'
import type { Campaign } from '../records/campaign'
import { undoing, type Change } from '../records/change'
import type { Entry } from '../records/ledger'
import type { LogLine, Papers } from '../records/log'
import type { State } from '../records/state'
import { rulesOf } from '../rulebooks/rules'
import { bookkeeper } from '../ships/ledger/bookkeeper'
import type { Rolled } from './corrections/amendable'
import { traceOf, type Act } from './corrections/trace'
import { requireFreeShips, requireNoNewClash } from './free-ships'
import { readCommand } from './read-command'
import { Sentence, storedMentions, type Words } from '../basics/text/say'
import { subjectsOf } from './log/subjects'
import { isStoryCommand } from '../records/story'

export interface Decided {
  kind: 'change'
  change: Change
  undo: Change
  /** The state after the change. */
  state: State
  /** What the dice showed, by the name of each roll. */
  rolled?: Record<string, number[]>
}

export interface Refused {
  kind: 'refusal'
  message: string
  canOverrule?: true
  field?: FieldFault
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
  requireFreeShips(campaign.state, type, command)
  const generator = generatorFrom(dice)
  const logId = campaign.log.length + 1
  const entries: Entry[] = []
  let summary: Words = ''
  let papers: Papers | undefined
  let redone: Act | undefined
  const rolled: Rolled = {}

  const [state, patches, inverse] = produceWithPatches(campaign.state, (draft) => {
    const note = (detail: Words): void => void details.push(String(detail))
    const answeredBy = (given: Answers): ReturnType<typeof answering> =>
      answering(given, asking, generator, note, (name, shown) => (rolled[name] ??= []).push(shown))
    const table: Table = {
      rules: rulesOf(campaign.state),
      lineId: logId,
      ...answeredBy(answers),
      note,
      log: (line) => void (summary = line),
      file: (more) => void (papers = { ...papers, ...more }),
      ...bookkeeper(campaign, entries, () => draft.day),
    }
    const past: Past = {
      ...campaign,
      redo(input, earlier, then) {
        const again = readCommand(input)
        again.rule.run(earlier, again.command, { ...then, ...answeredBy(followedBy(again.answers, answers)) }, past)
      },
      traceAs: (input, before, after) => void (redone = { type: input.type, input, before, after }),
    }
    rule.run(draft, command, table, past)
    const diceAfter = generator.state()
    if (diceAfter.some((word, place) => word !== dice[place])) draft.dice = diceAfter
  })
  requireNoNewClash(campaign.state, state, type)

  const leftOut = details.splice(MOST_DETAILS).length
  if (leftOut > 0) details.push(`And ${counted(leftOut, 'more step')}.`)
  const ships = shipsTouched(state, patches, entries)
  const act = redone ?? { type, input: input as object, before: campaign.state, after: state }
  // A reversal is never itself reversed, so it needs no trace.
  const trace = papers?.corrects && !redone ? undefined : traceOf(act, rolled, entries.length > 0, state.day)
  // Passing days changes every ship, and their news has its own mentions in the digest.
  const subjects = papers?.digest ? [] : subjectsOf(campaign.state, state, patches, entries, papers)
  const line: LogLine = {
    ...{ id: logId, day: state.day, type, summary: String(summary), details, ships },
    ...storedMentions(summary, new Sentence('', subjects)),
    ...(isStoryCommand(type) && { isStory: true }),
    ...(papers && { papers }),
    ...(trace && { trace }),
  }
  const change = { patches, ledger: entries, log: [line] }
  return { kind: 'change', change, undo: undoing(change, inverse), state, rolled }
}

function decideWith(campaign: Campaign, input: unknown, asking: Asking, dice: readonly number[]): Decision {
  const details: string[] = []
  try {
    return run(campaign, input, asking, dice, details)
  } catch (error) {
    if (error instanceof Objection) return { kind: 'refusal', message: error.message, canOverrule: true }
    if (error instanceof Refusal)
      return { kind: 'refusal', message: error.message, ...(error.field && { field: error.field }) }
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

export interface Previewed extends Decided {
  /** Dice had a say, so the real outcome may differ. Otherwise it will be just this. */
  isEstimate: boolean
}

/**
 * Decides a command for a preview on screen. It rolls other dice, so that it never gives away the campaign's next roll.
 * Each seed gives another way that they might fall.
 */
export function preview(campaign: Campaign, command: unknown, seed = 0): Previewed | Refused {
  const decision = decideWith(campaign, command, NEVER_ASK, seededState(seed)) as Decided | Refused
  return decision.kind === 'refusal'
    ? decision
    : { ...decision, isEstimate: decision.state.dice !== campaign.state.dice }
}
