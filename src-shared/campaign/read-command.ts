import { checked } from '../basics/checked'
import { suggestion } from '../basics/lookup'
import { refuse } from '../basics/refusal'
import { folded, quoted } from '../basics/text/words'
import { Answers } from '../engine/answers'
import type { Rule } from '../engine/rule'
import { COMMANDS } from './commands'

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
  const { type: _type, rolls, choices, overrule, insist, ...fields } = input as Record<string, unknown>
  const type = folded(input.type)
  const rule =
    RULES.get(type) ?? refuse(`There is no command called ${quoted(type)}.${suggestion([...RULES.keys()], type)}`)
  const answers = checked(Answers, { rolls, choices, overrule, insist })
  return { type, rule, command: checked(rule.fields, fields), answers }
}
