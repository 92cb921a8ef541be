import { folded, quoted } from '../text/words'
import { Answers } from './answers'
import { COMMANDS } from './commands'
import { checked } from './faults'
import { suggestion } from './lookup'
import { refuse } from './refusal'
import type { Rule } from './rule'

interface ReadCommand {
  type: string
  rule: Rule
  command: Record<string, unknown>
  answers: Answers
}

const RULES = new Map<string, Rule>(Object.entries(COMMANDS))

/** Checks a command from a script or from the window; neither is trusted. */
export function readCommand(input: unknown): ReadCommand {
  if (input === null || typeof input !== 'object' || !('type' in input) || typeof input.type !== 'string') {
    refuse('A command needs a "type", as in {"type": "port.add", "name": "Saltwick"}.')
  }
  const { type: _type, rolls, choices, ...fields } = input as Record<string, unknown>
  const type = folded(input.type)
  const rule =
    RULES.get(type) ?? refuse(`There is no command called ${quoted(type)}.${suggestion([...RULES.keys()], type)}`)
  const answers = rolls === undefined && choices === undefined ? {} : checked(Answers, { rolls, choices })
  return { type, rule, command: checked(rule.fields, fields), answers }
}
