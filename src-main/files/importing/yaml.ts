import { Composer, CST, Lexer, LineCounter, Parser } from 'yaml'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { figure } from '@shared/basics/text/words'
import { requireSize } from '../read-file'

/** The library looks for each alias's anchor from the top of the file. */
const MOST_ALIASES = 200

function refuseDepth(name: string): never {
  refuse(`${name} is nested deeper than the limit of ${LIMITS.jsonDepth} levels.`)
}

/** Nesting is measured as the text is read, so that a hostile file is refused before anything is built from it. */
function* tokensOf(text: string, name: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine)
  let aliases = 0
  lines.addNewLine(0)
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme)
    if (parser.stack.length > LIMITS.jsonDepth + 2) refuseDepth(name)
    if (CST.tokenType(lexeme) === 'alias' && ++aliases > MOST_ALIASES)
      refuse(`${name} has more than the limit of ${MOST_ALIASES} YAML aliases.`)
  }
  yield* parser.end()
}

/** An alias repeats what it names, or even holds itself, so the limits are measured again on the result. */
function requireLimits(data: unknown, name: string): void {
  let size = 0
  const measure = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 1 : 1
    if (size > LIMITS.importBytes) refuseExpansion(name)
    if (typeof value !== 'object' || value === null) return
    if (depth > LIMITS.jsonDepth) refuseDepth(name)
    for (const [key, inner] of Object.entries(value)) {
      size += key.length + 8
      measure(inner, depth + 1)
    }
  }
  measure(data, 1)
}

function refuseExpansion(name: string): never {
  refuse(`The aliases in ${name} expand to more than the limit of ${LIMITS.importBytes / 1e6} MB.`)
}

/** Plain data, as JSON would give it. Several documents in one file come as a list. */
export function parseYaml(text: string, name: string): unknown {
  requireSize(`${name}, which is YAML,`, text.length, LIMITS.yamlBytes)
  const lines = new LineCounter()
  // Checking for repeated keys takes time with the square of their number. As in JSON, the last one counts.
  const composer = new Composer({
    uniqueKeys: false,
    stringKeys: true,
    schema: 'core',
    resolveKnownTags: false,
    merge: true,
  })
  const documents = [...composer.compose(tokensOf(text.replace(/\r\n?/g, '\n'), name, lines))].map((document) => {
    const [fault] = document.errors
    if (fault) {
      const { line, col } = lines.linePos(fault.pos[0])
      refuse(`${name} is not valid YAML: it goes wrong at line ${figure(line)}, column ${figure(col)}.`)
    }
    try {
      return document.toJS({ maxAliasCount: 10_000 }) as unknown
    } catch (error) {
      const { message } = error as Error
      if (message.startsWith('Excessive alias count')) refuseExpansion(name)
      if (error instanceof RangeError) refuseDepth(name)
      refuse(`${name} is not valid YAML. ${message}.`)
    }
  })
  const filled = documents.filter((data) => data != null)
  requireLimits(filled, name)
  return filled.length === 1 ? filled[0] : filled
}
