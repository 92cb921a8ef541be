import type * as z from 'zod'
import { refuse } from './refusal'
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

/** What is wrong with one field, and where the field is. */
function fault(issue: z.core.$ZodIssue): string {
  const place = issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'It'
  if (issue.input === undefined && issue.code !== 'custom') return `${place} is missing.`
  switch (issue.code) {
    case 'invalid_type':
      return `${place} must be ${KINDS[issue.expected] ?? issue.expected}, not ${shown(issue.input)}.`
    case 'too_big':
    case 'too_small':
      return `${place} ${bound(issue)}.`
    case 'invalid_value':
      return `${place} must be ${listed(issue.values.map(String), 'or')}, not ${shown(issue.input)}.`
    case 'unrecognized_keys':
      return `${place} has no field called ${listed(issue.keys.slice(0, 3).map(quoted), 'or')}.`
    case 'invalid_key':
      return fault({ ...issue.issues[0]!, path: issue.path })
    default:
      return issue.path.length > 0 ? `${place}: ${issue.message}` : issue.message
  }
}

/** Checks data against a schema, and refuses in plain words rather than Zod's. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  subject?: string,
  { jitless = false } = {},
): z.output<Schema> {
  const result = schema.safeParse(data, { reportInput: true, jitless })
  return result.success ? result.data : refuse(`${subject ? `${subject}: ` : ''}${fault(result.error.issues[0]!)}`)
}
