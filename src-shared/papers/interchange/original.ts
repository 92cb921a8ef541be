import { LIMITS } from '../../basics/limits'
import { clipped } from '../../basics/text/words'
import type { Design } from '../../records/designs'
import type { Finding } from './found'

// The review shows a ship's part of the file beside what was read from it.

const SHORTEST_MATCH = 8
const OPENING = 24

/** Ids, pictures and the like, which tell a GM nothing about her. */
const BOOKKEEPING =
  /^(?:_id|_key|_stats|id|img|sort|folder|ownership|permission|prototypeToken|token|foundryFlags|harbormaster)$/

function outlineLines(value: unknown, label: string, indent: string): string[] {
  if (value == null || value === '' || value === false) return []
  if (typeof value !== 'object') return [`${indent}${label} ${String(value)}`]
  const isList = Array.isArray(value)
  if (isList && value.every((item) => typeof item !== 'object' && String(item).length < 30))
    return outlineLines(value.join(', '), label, indent)
  const inner = Object.entries(value)
    .filter(([key]) => !BOOKKEEPING.test(key))
    .flatMap(([key, item]) => outlineLines(item, isList ? '-' : `${key}:`, label ? `${indent}  ` : ''))
  if (inner.length === 0 || label === '') return inner
  return label === '-' ? [`${indent}- ${inner[0]!.trimStart()}`, ...inner.slice(1)] : [`${indent}${label}`, ...inner]
}

/** JSON or YAML as indented lines, without its empty fields. */
export function outlineOf(data: unknown): string {
  return clipped(outlineLines(data, '', '').join('\n'), LIMITS.textLength)
}

/** Markup and punctuation differ between a file's line and the words that a finding quotes from it. */
const lettersOf = (text: string): string =>
  text.toLowerCase().replace(/\]\([^()]{0,300}\)|\{@\w+|<[^<>]{0,80}>|[^\p{L}\d]/gu, '')

/** Each line of the source, marked if a doubtful finding quotes it. */
export function sourceLines(original: string, findings: readonly Finding[]): { text: string; isDoubtful: boolean }[] {
  const quoted = findings
    .filter(({ kind }) => kind === 'odd')
    .flatMap(({ original }) => original.split('\n').map(lettersOf))
  const quotes = quoted.filter((quote) => quote.length >= SHORTEST_MATCH)
  return original.split('\n').map((text) => {
    const letters = lettersOf(text)
    const isIn = (quote: string): boolean =>
      letters.includes(quote.slice(0, OPENING)) || (letters.length >= OPENING && quote.includes(letters))
    return { text, isDoubtful: quotes.some(isIn) }
  })
}

/** The component that a finding is about, if any, and the name of the stat: "Sails speed" gives Sails and "speed". */
export function subjectOf(
  { figure }: Pick<Finding, 'figure'>,
  { components }: Design,
): { part?: string; stat: string } {
  const [part] = components
    .map(({ name }) => name)
    .filter((name) => `${figure} `.startsWith(`${name} `))
    .sort((a, b) => b.length - a.length)
  return { part, stat: figure.slice(part?.length ?? 0).trim() }
}
