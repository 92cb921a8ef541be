import type * as z from 'zod'
import { refuse, type FieldFault } from './refusal'
import { figure, listed, quoted } from './text/words'

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
}

function shown(input: unknown): string {
  if (typeof input === 'string') return quoted(input)
  if (Array.isArray(input)) return 'a list'
  return input !== null && typeof input === 'object' ? KINDS.object! : String(input)
}

function bound(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [word, limit] =
    issue.code === 'too_big' ? ['at most', Number(issue.maximum)] : ['at least', Number(issue.minimum)]
  if (issue.origin === 'string') return limit === 1 ? 'cannot be empty' : `can have ${word} ${figure(limit)} characters`
  if (issue.origin === 'array') return limit === 1 ? 'cannot be empty' : `can hold ${word} ${figure(limit)}`
  if (Math.abs(limit) === Number.MAX_SAFE_INTEGER) return `cannot be as large as ${shown(issue.input)}`
  return `must be ${issue.inclusive === false ? 'more than' : word} ${figure(limit)}, not ${shown(issue.input)}`
}

/** What is wrong with one field, as the rest of a sentence that starts with the field's name. */
function problemOf(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined && issue.code !== 'custom') return ' is missing.'
  switch (issue.code) {
    case 'invalid_type':
      return ` must be ${KINDS[issue.expected] ?? issue.expected}, not ${shown(issue.input)}.`
    case 'too_big':
    case 'too_small':
      return ` ${bound(issue)}.`
    case 'invalid_value':
      return ` must be ${listed(issue.values.map(String), 'or')}, not ${shown(issue.input)}.`
    case 'unrecognized_keys':
      return ` has no field called ${listed(issue.keys.slice(0, 3).map(quoted), 'or')}.`
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? ` must be ${listed(issue.options.map(String), 'or')}.`
        : `: ${issue.message}`
    case 'invalid_key':
      return problemOf(issue.issues[0]!)
    default:
      return `: ${issue.message}`
  }
}

/** A form sends an empty field as null or NaN, which the GM never typed. */
function fieldFault(issue: z.core.$ZodIssue): FieldFault {
  const { input } = issue
  const path = issue.path.map((step) => (typeof step === 'number' ? step : String(step)))
  if (Number.isNaN(input)) return { path, problem: ' must be a number.' }
  if (input === null && issue.code !== 'custom') return { path, problem: ' is missing.' }
  const isTyped = typeof input === 'string' || typeof input === 'number'
  return { path, problem: problemOf(issue), ...(isTyped && { given: input }) }
}

/** Checks data against a schema, and refuses in plain words rather than Zod's. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  subject?: string,
  { jitless = false } = {},
): z.output<Schema> {
  const result = schema.safeParse(data, { reportInput: true, jitless })
  if (result.success) return result.data
  const issue = result.error.issues[0]!
  const [opening, problem] = [subject ? `${subject}: ` : '', problemOf(issue)]
  if (issue.path.length === 0) refuse(opening + (problem.startsWith(':') ? issue.message : `It${problem}`))
  return refuse(`${opening}"${issue.path.join('.')}"${problem}`, fieldFault(issue))
}
