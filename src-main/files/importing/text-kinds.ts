import { hasStatLines } from '@shared/papers/interchange/text/stat-lines'

/** A sheet's title may be in brackets too, but then a word follows. JSON under a comment is told as bad JSON. */
const LIKE_JSON = /^\s*(?:(?:```|\/[/*]|#).*[\r\n]\s*)?(\{(?!\{)|\[(?!\[\p{L})\s*(?![\s\p{L}!]))/u
const LIKE_HTML = /^\s*(?:<!doctype html|<html\b|<meta\b|<body\b)/i

const YAML_LINE = /^(?:\s|#|---|\.\.\.|%YAML|-$|(?:- )?["']?[\w$.-]+["']?:(?:\s|$))/
const YAML_NESTING =
  /^ *(?:- )?["']?[a-z_]\w*["']?: *(?:[&!]\S+ *)?(?:#.*)?(?:\n *(?:#.*)?){1,9}(?: |- )["']?[\w$<]+["']?:\s/m
const FRONT_MATTER = /^\s*---\n[^]*?\n---\n/

/** A cell that is a number, with no more than a sign, a coin or brackets around it. */
const NUMBER_CELL =
  /(?:^|[,;\t|])[^\p{L}\d,;\t|]{0,5}\d[\d.' ]{0,20}(?: ?\p{L}{1,6})?[^\p{L}\d,;\t|]{0,4}(?:$|[,;\t|])/u

/** The start of a text is enough to tell YAML or a sheet. */
const SAMPLE = 50_000

const shareOf = (lines: string[], wanted: RegExp): number =>
  lines.filter((line) => wanted.test(line)).length / lines.length

/** Markdown may open with YAML, and a stat block's "Speed: 30" is YAML too, but neither goes on to nest its fields. */
function isYaml(start: string): boolean {
  const body = start.replace(FRONT_MATTER, '')
  return (
    !/^```/m.test(start) &&
    shareOf(filledLines(start), YAML_LINE) > 0.9 &&
    YAML_NESTING.test(body.trim() === '' ? start : body)
  )
}

/** YAML that was copied from a chat or a note comes in a code fence. Blank lines keep the numbers of the others. */
export function unfenced(text: string): string {
  return /^\s*```(?:ya?ml)?\s/i.test(text) ? text.replace(/```.*/, '').trimEnd().replace(/```$/, '') : text
}

const startOf = (text: string): string => text.trimStart().slice(0, SAMPLE).replace(/\r\n?/g, '\n')
const filledLines = (start: string): string[] => start.split('\n').filter((line) => line.trim() !== '')

export function isSheet(text: string, name: string): boolean {
  return shareOf(filledLines(startOf(text)), NUMBER_CELL) >= 0.25 || /\.[ct]sv$/i.test(name)
}

/** The name counts only where the content says nothing, as in a sheet that has no rows yet. */
export function textKind(text: string, name: string): 'json' | 'yaml' | 'html' | 'stat-blocks' | 'sheet' | undefined {
  const start = startOf(text)
  const lines = filledLines(start)
  if (LIKE_JSON.test(start.slice(0, 2000))) return 'json'
  if (LIKE_HTML.test(start)) return 'html'
  if (isYaml(unfenced(start))) return 'yaml'
  if (hasStatLines(text)) return 'stat-blocks'
  if (/\.ya?ml$/i.test(name)) return 'yaml'
  if (/\.json$/i.test(name) && !/[,;\t]/.test(lines[0]!)) return 'json'
  return isSheet(text, name) ? 'sheet' : undefined
}
