import * as z from 'zod'
import { highest, lowest, readDice, type Dice } from '../basics/dice/dice'
import type { Generator } from '../basics/dice/generator'
import { throwDice, type Roll } from '../basics/dice/roll'
import { Objection, refuse } from '../basics/refusal'
import { listed, quoted, signed } from '../basics/text/words'
import type { Choice, Table } from './table'

/** What any command may carry: results typed for its rolls, and answers to its choices, each used in order. */
export const Answers = z.object({
  rolls: z
    .record(z.string(), z.array(z.int().nullable()))
    .optional()
    .describe('What the dice showed, for each named roll, in order. Null lets the campaign roll.'),
  choices: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('The answers to each named question, in order.'),
  overrule: z.boolean().optional().describe('Do it even if the rules of play do not allow it.'),
  insist: z.boolean().optional().describe('The same as "overrule".'),
})
export type Answers = z.output<typeof Answers>

/** Which questions the caller can put to the GM. A script can put none. */
export const Asking = z.strictObject({ rolls: z.boolean(), choices: z.boolean() })
export type Asking = z.output<typeof Asking>

/** `unasked` counts the earlier rolls of that name that had no answer. Each needs a null, or it would take this one's. */
export type Question =
  ({ kind: 'roll'; lowest: number; highest: number; unasked?: number } & Roll) | ({ kind: 'choice' } & Choice)

/** What to add to a roll's typed results, so that `shown` goes to the roll that was asked about. */
export function rollAnswers(question: Question, shown: number | null): (number | null)[] {
  return [...Array<null>(question.kind === 'roll' ? (question.unasked ?? 0) : 0).fill(null), shown]
}

/** Stops a rule at a question. The command is sent again, from the start, with the answer. */
export class Pause extends Error {
  constructor(readonly question: Question) {
    super(`waiting for ${question.name}`)
  }
}

function inOrder<Answer>(given: Record<string, Answer[]> = {}): (name: string) => Answer | undefined {
  const queues = new Map(Object.entries(given).map(([name, answers]) => [name.toLowerCase(), answers.values()]))
  return (name) => queues.get(name)?.next().value
}

/** The rolling and asking half of a table. */
export function answering(
  answers: Answers,
  asking: Asking,
  generator: Generator,
  note: Table['note'],
  /** Hears what the dice showed, as it would be typed. */
  onShown: (name: string, shown: number) => void,
): Pick<Table, 'roll' | 'ask' | 'heed'> {
  const typedRoll = inOrder(answers.rolls)
  const givenChoice = inOrder(answers.choices)
  const unasked = new Map<string, number>()
  const formulas = new Map<string, Dice>()

  function roll(wanted: Roll): number {
    if (!formulas.has(wanted.dice)) formulas.set(wanted.dice, readDice(wanted.dice))
    const dice = formulas.get(wanted.dice)!
    if (dice.pools.length === 0) return dice.bonus
    const range = { lowest: lowest(dice), highest: highest(dice) }
    const typed = typedRoll(wanted.name)
    if (typed === undefined && asking.rolls) {
      const before = unasked.get(wanted.name) ?? 0
      if (!wanted.isQuiet)
        throw new Pause({ kind: 'roll', ...wanted, ...range, ...(before > 0 && { unasked: before }) })
      unasked.set(wanted.name, before + 1)
    }
    if (typed != null && (typed < range.lowest || typed > range.highest)) {
      refuse(
        `${wanted.dice} cannot show ${typed}: the "${wanted.name}" roll must be from ${range.lowest} to ${range.highest}.`,
      )
    }
    const shown = typed ?? throwDice(generator, dice, wanted.edge)
    onShown(wanted.name, shown)
    if (wanted.isQuiet) return shown + dice.bonus
    const manner = `${wanted.edge ? ` with ${wanted.edge}` : ''} showed ${shown}${typed == null ? '' : ', as typed'}`
    note(
      `${wanted.purpose}: ${wanted.dice}${manner}${dice.bonus ? `, ${signed(dice.bonus)} is ${shown + dice.bonus}` : ''}.`,
    )
    return shown + dice.bonus
  }

  function ask<Option extends string>(choice: Choice<Option>): Option {
    const given = givenChoice(choice.name)
    if (given === undefined && asking.choices) throw new Pause({ kind: 'choice', ...choice })
    const ids = choice.options.map((option) => option.id)
    const chosen =
      choice.options.find((option) => given === undefined || option.id === given.toLowerCase()) ??
      refuse(`The "${choice.name}" choice must be ${listed(ids, 'or')}, not ${quoted(given ?? '')}.`)
    note(`${choice.text} ${chosen.label}${given === undefined ? ' (the default)' : ''}.`)
    return chosen.id
  }

  function heed(objection: string | null | false, wayOut = ''): void {
    if (!objection) return
    if (!answers.overrule && !answers.insist) throw new Objection(`${objection} ${wayOut}`.trim())
    note(`Overruled: ${objection}`)
  }

  return { roll, ask, heed }
}

/** For a command within a command: its own answers come first, and then any that the GM has given since. */
export function followedBy(first: Answers, then: Answers): Answers {
  function joined<Answer>(
    early: Record<string, Answer[]> = {},
    late: Record<string, Answer[]> = {},
  ): Record<string, Answer[]> {
    const names = Object.keys({ ...early, ...late })
    return Object.fromEntries(names.map((name) => [name, [early[name] ?? [], late[name] ?? []].flat() as Answer[]]))
  }
  return { ...first, rolls: joined(first.rolls, then.rolls), choices: joined(first.choices, then.choices) }
}
