import type { Command } from '@shared/campaign/commands'
import { rollAnswers, type Answers } from '@shared/engine/answers'
import type { Change } from '@shared/records/change'
import { bridge, unproxied } from './bridge'
import { useCampaign } from './campaign'
import { refusalWords } from './refusal-words'
import { askDicePreference } from './preferences'
import { useQuestions } from './questions'
import { useToasts } from './toasts'

/** Neither is set if the GM backed out at a question. */
export interface Sent {
  change?: Change
  /** What the dice showed, by the name of each roll. */
  rolled?: Record<string, number[]>
  refusal?: string
}

/** Sends a command, again with each answer, until it is done or refused. The caller shows a refusal. */
export async function trySend(command: Command): Promise<Sent> {
  const questions = useQuestions()
  const answers: Required<Pick<Answers, 'rolls' | 'choices'>> = unproxied({
    rolls: command.rolls ?? {},
    choices: command.choices ?? {},
  })
  const asking = { rolls: askDicePreference().value, choices: true }
  try {
    for (;;) {
      const result = await bridge.send({ command: unproxied({ ...command, ...answers }), asking })
      if (!result.ok) return { refusal: result.message }
      const outcome = result.value
      if (outcome.kind === 'refusal') return { refusal: refusalWords(outcome) }
      if (outcome.kind === 'done') {
        useCampaign().apply(outcome)
        useToasts().tell(outcome.change.log.at(-1)!.summary, true)
        return { change: outcome.change, rolled: outcome.rolled }
      }
      const { name } = outcome.question
      const reply = await questions.put(outcome)
      if (reply.kind === 'cancel') {
        useToasts().tell('Cancelled. Nothing was changed, and the rolls were not used.')
        return {}
      }
      if (reply.kind === 'roll') (answers.rolls[name] ??= []).push(...rollAnswers(outcome.question, reply.shown))
      else if (reply.kind === 'choice') (answers.choices[name] ??= []).push(reply.option)
      else asking.rolls = false
    }
  } finally {
    questions.close()
  }
}

/** Sends a command from a button, which has no form to show a refusal in. */
export async function send(command: Command): Promise<Change | undefined> {
  const { change, refusal } = await trySend(command)
  if (refusal) useToasts().warn(refusal)
  return change
}

export async function step(direction: 'undo' | 'redo'): Promise<void> {
  const result = await bridge[direction]()
  if (!result.ok) return useToasts().warn(result.message)
  if (!result.value) return useToasts().tell(`There is nothing to ${direction}.`)
  const { history } = result.value
  useCampaign().apply(result.value)
  useToasts().tell(direction === 'undo' ? `Undone: ${history.redo}` : `Redone: ${history.undo}`)
}
