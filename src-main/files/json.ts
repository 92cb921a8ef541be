import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { figure, quoted } from '@shared/basics/text/words'

const QUOTE = 34
const BACKSLASH = 92
const OPEN_LIST = 91
const CLOSE_LIST = 93
const OPEN_SET = 123
const CLOSE_SET = 125

/** Measured on the bytes, so that a hostile file is refused before anything is built from it. */
function isTooDeep(bytes: Uint8Array): boolean {
  let depth = 0
  for (let at = 0; at < bytes.length; at++) {
    const char = bytes[at]
    if (char === QUOTE) {
      while (++at < bytes.length) {
        const inside = bytes[at]
        if (inside === QUOTE) break
        if (inside === BACKSLASH) at++
      }
    } else if (char === OPEN_LIST || char === OPEN_SET) {
      if (++depth > LIMITS.jsonDepth) return true
    } else if (char === CLOSE_LIST || char === CLOSE_SET) depth--
  }
  return false
}

/** V8 gives either a position, or the stray character with up to ten more on each side. */
function faultPosition(text: string, message: string): number {
  const stray = /^Unexpected token '(.+?)', (\.\.\.)?"(.*)"(\.\.\.)? is not valid JSON$/s.exec(message)
  if (stray) return text.indexOf(stray[3]!) + (stray[2] ? 10 : stray[3]!.indexOf(stray[1]!))
  if (message.startsWith('Unexpected end')) return text.length
  return Number(/at position (\d+)/.exec(message)?.[1] ?? 0)
}

function whereItBreaks(text: string, message: string): string {
  const position = faultPosition(text, message)
  const lines = text.slice(0, position).split('\n')
  const rest = text.slice(position).trimStart()
  if (rest === '') return `it ends too early, at line ${figure(lines.length)}`
  const found = quoted(/^.{1,20}/su.exec(rest)![0].split(/\p{Cc}/u)[0]!)
  return `it goes wrong at line ${figure(lines.length)}, column ${figure(lines.at(-1)!.length + 1)}, near ${found}`
}

/** A caller that has the text's bytes passes them, to save encoding it again. */
export function parseJson(text: string, name: string, verdict = 'is not valid JSON', bytes?: Uint8Array): unknown {
  if (text.trim() === '') refuse(`${name} is empty.`)
  if (isTooDeep(bytes ?? Buffer.from(text)))
    refuse(`${name} is nested deeper than the limit of ${LIMITS.jsonDepth} levels.`)
  try {
    return JSON.parse(text)
  } catch (error) {
    refuse(`${name} ${verdict}: ${whereItBreaks(text, (error as Error).message)}.`)
  }
}
